'use strict';
// How the labels, rich texts and edit boxes of Creator 2 and 3 set their text.

const { hasGlyph, textWidth } = require('../device/text.js');

/** @typedef {import('./engine').Lettering} Lettering */

const CLAMP = 1;
const PASSWORD = 0;
/** The engine makes no larger canvas for a label, and leaves out what does not fit on it. */
const LARGEST_CANVAS = 2048;
const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

/** @param {string} markup */
const withoutTags = (markup) =>
  markup
    .replace(/<br\s*\/?>/g, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(lt|gt|amp|quot|apos);/g, (_all, /** @type {keyof ENTITIES} */ name) => ENTITIES[name]);

/** A character atlas is a bitmap font too. @type {(part: any) => Lettering['font']} */
function fontOf({ font, fontSize, spacingX = 0, useSystemFont }) {
  const table = font?.fntConfig ?? font?._fntConfig;
  if (table?.fontDefDictionary) {
    const glyphOf = (/** @type {string} */ letter) => table.fontDefDictionary[letter.charCodeAt(0)];
    const scale = fontSize / table.fontSize;
    const advanceOf = (/** @type {string} */ letter) =>
      glyphOf(letter) ? glyphOf(letter).xAdvance * scale + spacingX : 0;
    return {
      name: String(font.name),
      size: fontSize,
      shows: (letter) => Boolean(glyphOf(letter)),
      widthOf: (text) => [...text].reduce((sum, letter) => sum + advanceOf(letter), 0),
    };
  }
  const family = !useSystemFont && font?._nativeAsset;
  const cssFont = `${fontSize}px ${family || 'Arial'}`;
  return {
    name: family ? String(font.name) : undefined,
    size: fontSize,
    shows: (letter) => hasGlyph(letter, cssFont),
    widthOf: (text) => textWidth(text, cssFont),
  };
}

/** @type {(label: any) => Lettering['frame']} */
function frameOf(label) {
  const { width, height } = label.node._uiProps?.uiTransformComp ?? label.node;
  const lineHeight = label.lineHeight || label.fontSize;
  if (label.overflow === CLAMP) {
    const shares = { left: label.horizontalAlign / 2, above: label.verticalAlign / 2 };
    return { width, height, lineHeight, wraps: label.enableWrapText, ...shares };
  }
  const canvas = label._assemblerData?.canvas ?? {};
  if (canvas.width !== LARGEST_CANVAS && canvas.height !== LARGEST_CANVAS) return undefined;
  // A sharper screen may have enlarged the canvas alone, and what has shrunk to fit is not lost.
  if (label.actualFontSize < label.fontSize || Math.max(width, height) <= LARGEST_CANVAS) return undefined;
  const kept = { width: Math.min(width, LARGEST_CANVAS), height: Math.min(height, LARGEST_CANVAS) };
  return { ...kept, lineHeight, wraps: width <= LARGEST_CANVAS, left: 0, above: 0 };
}

/** @type {(node: any, componentOf: (node: any, className: string) => any) => Lettering | undefined} */
exports.letteringOf = function letteringOf(node, componentOf) {
  const [label, richText, box] = ['Label', 'RichText', 'EditBox'].map((name) => componentOf(node, name));
  const part = label ?? richText ?? box;
  if (!part || part.enabled === false || part.color?.a === 0) return undefined;
  const text = String(part.string ?? '');
  if (richText === part) return { text: withoutTags(text), font: fontOf(part) };
  if (box === part) {
    return box.inputFlag === PASSWORD ? undefined : { text, font: fontOf(box.textLabel ?? box._textLabel ?? box) };
  }
  // Those two show their text through labels of their own, and what is typed is meant to outgrow its box.
  const owner = node.parent && componentOf(node.parent, 'EditBox');
  if (node.name === 'RICHTEXT_CHILD' || label === (owner?.textLabel ?? owner?._textLabel)) return undefined;
  return { text, font: fontOf(label), frame: frameOf(label) };
};
