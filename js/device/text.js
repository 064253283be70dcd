'use strict';
// Text widths. A font from the package is measured by FreeType. A system font is never looked for on this machine,
// since the result would then differ from one machine to the next: Arial's widths stand in for all of them.
// A line in a script that needs shaping is measured by HarfBuzz, with the fonts that jsb carries.

const { warn } = require('native:log');
const media = require('native:media');

const FIRST_PRINTABLE = 0x20;
const AVERAGE_WIDTH = 0.556;

/** Arial's advances for printable ASCII, in thousandths of the font size. Arial is Creator's default font. */
const ARIAL = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
  556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833,
  722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556,
  556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
  260, 334, 584,
];

const INVISIBLE = /[\p{Cc}\p{Cf}\p{Mn}\p{Me}]/u;
const FULL_WIDTH = /[\u2e80-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{1f000}-\u{3ffff}]/u;
/** From Armenian to Georgian, from Ethiopic to the last Indic scripts, and the ready-made forms of Hebrew and Arabic. */
const SHAPED = /[\u0530-\u10ff\u1200-\u1cff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {Map<string, {name: string, metrics: import('native:media').Font, file: string}>} The package's fonts, by family. */
const fonts = new Map();

const unquote = (/** @type {string} */ text) => text.trim().replace(/^(["'])(.*)\1$/, '$2');

/**
 * @param {string} character
 * @returns {number} In units of the font size.
 */
function systemAdvance(character) {
  const ascii = ARIAL[character.charCodeAt(0) - FIRST_PRINTABLE];
  if (ascii) return ascii / 1000;
  if (INVISIBLE.test(character)) return 0;
  return FULL_WIDTH.test(character) ? 1 : (media.systemAdvance(Number(character.codePointAt(0))) ?? AVERAGE_WIDTH);
}

/** @param {string} cssFont Such as `bold 20px Arial`. */
function parseFont(cssFont) {
  const [, size = '10', families = ''] = /(?:^|\s)(\d+(?:\.\d+)?)px(.*)/.exec(cssFont) ?? [];
  const font = [families, ...families.split(',')].map((family) => fonts.get(unquote(family))).find(Boolean);
  return { size: parseFloat(size), font };
}

/** What the painter needs to know of a font. @param {string} cssFont */
function describeFont(cssFont) {
  const { size, font } = parseFont(cssFont);
  const [words] = cssFont.split('px');
  return { size, fontFile: font?.file, isBold: /bold/i.test(words), isItalic: /italic|oblique/i.test(words) };
}

/** The characters that the native side lays out. Joiners and marks of direction matter only to shaping. @param {string} text */
function describeLine(text) {
  const isShaped = SHAPED.test(text);
  const kept = text.replace(isShaped ? /[\p{Cc}\uFE00-\uFE0F]/gu : /[\p{Cc}\p{Cf}\uFE00-\uFE0F]/gu, '');
  return { text: Uint32Array.from(kept, (character) => Number(character.codePointAt(0))), isShaped };
}

/** @type {(text: string, cssFont: string) => number} */
function textWidth(text, cssFont) {
  const { size, font } = parseFont(cssFont);
  if (SHAPED.test(text)) return media.shapedWidth(describeLine(text).text, font?.name) * size;
  let width = 0;
  let previous = 0;
  for (const character of text) {
    const codePoint = /** @type {number} */ (character.codePointAt(0));
    // As on a phone, a character that the font lacks comes from a system font.
    width += font?.metrics.advance(previous, codePoint) ?? systemAdvance(character);
    previous = codePoint;
  }
  return width * size;
}

/**
 * A phone takes what a font lacks from its system fonts, which have no agreed glyphs for private use, such as an icon
 * font's, and none for half of a surrogate pair.
 * @type {(character: string, cssFont: string) => boolean}
 */
const hasGlyph = (character, cssFont) =>
  !/[\p{Co}\p{Cs}]/u.test(character) ||
  typeof parseFont(cssFont).font?.metrics.advance(0, Number(character.codePointAt(0))) === 'number';

/**
 * @param {string} family
 * @param {string} source A path, bare or as `url('path')`.
 * @returns {string | null} The family, or null if the file is no font.
 */
function loadFont(family, source) {
  const path = unquote(String(source).replace(/^url\((.*)\)$/, '$1'));
  const name = unquote(String(family));
  try {
    fonts.set(name, { name, metrics: media.openFont(name, path), file: media.fullPathOf(path) });
    return family;
  } catch (error) {
    warn(`jsb.loadFont: ${/** @type {Error} */ (error).message}`);
    return null;
  }
}

module.exports = { describeFont, describeLine, hasGlyph, loadFont, textWidth };
