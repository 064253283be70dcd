'use strict';
// What a tester would raise about the text on the screen as it is now.

const { runningEngine } = require('../creator/index.js');
const { activeFrom, pathOf } = require('./nodes.js');
const { boxOf, whyUnseen, windowBox } = require('./reach.js');

/**
 * @typedef {import('../creator/engine').Lettering} Lettering
 *
 * @typedef {object} Blemish
 * @property {keyof CHECKS} kind
 * @property {string} path
 * @property {string} message A sentence, which names the node.
 * @property {import('../creator/engine').Box} box The node's, as shares of the screen from its top left.
 */

const LONGEST_QUOTE = 60;
/** Only a Latin letter joins a word, since Chinese has no spaces and a value often touches a digit. */
const RAW_VALUE = /(?<!\p{sc=Latin})(?:(undefined|NaN|null)\1*)(?!\p{sc=Latin})|\[object [A-Z]\w*\]/gu;
/** `null` is also a word of English and German, so it counts only with no more words than a caption has. */
const MOST_WORDS_WITH_NULL = 2;
const INKLESS = /[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
/** In font sizes. Less than this is mostly the blank around the letters, or a difference between phones' fonts. */
const LEAST_LOSS = 0.5;
/** A line may break after each of these. */
const WORDS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|\s|[\p{L}\p{N}\p{M}]+|./gu;

/** @param {string} text */
function quote(text) {
  const letters = [...text.trim()];
  const quoted = JSON.stringify(letters.slice(0, LONGEST_QUOTE).join('') + (letters.length > LONGEST_QUOTE ? '…' : ''));
  // The reader's fonts lack these too.
  return quoted.replace(/\p{Co}/gu, (letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`);
}

/** @param {Lettering} lettering */
function rawValue({ text }) {
  const isProse = () => Number(text.match(/\p{sc=Latin}+/gu)?.length) > MOST_WORDS_WITH_NULL;
  const [value] = text.match(RAW_VALUE)?.filter((word) => word !== 'null' || !isProse()) ?? [];
  return value && `shows ${value}${value === text.trim() ? '' : `, in ${quote(text)}`}`;
}

/** @param {Lettering} lettering */
function missingLetters({ text, font }) {
  const missing = [...new Set(text)].filter((letter) => !INKLESS.test(letter) && !font.shows(letter));
  const fontName = font.name ? `its font ${quote(font.name)}` : 'its font';
  return missing.length > 0 && `shows ${quote(text)}, but ${fontName} lacks ${quote(missing.join(''))}`;
}

/** The width of each line. It breaks wherever any engine may, so it never finds more lines than the engine does.
 * @type {(paragraph: string, font: Lettering['font'], room: number) => number[]} */
function wrap(paragraph, font, room) {
  const widths = [0];
  for (const word of paragraph.match(WORDS) ?? []) {
    const whole = font.widthOf(word);
    const pieces = whole > room ? [...word] : [word];
    // Letters that join or stack take less room together than apart.
    const share = Math.min(whole / pieces.reduce((sum, piece) => sum + font.widthOf(piece), 0) || 1, 1);
    for (const piece of pieces) {
      const [used, width] = [widths[widths.length - 1], font.widthOf(piece) * share];
      if (used > 0 && used + width > room && piece.trim()) widths.push(width);
      else widths[widths.length - 1] += width;
    }
  }
  return widths;
}

/** @param {Lettering} lettering */
function cutOff({ text, font, frame }) {
  if (!frame || frame.width <= 0 || frame.height <= 0) return false;
  const { width, height, lineHeight, wraps, left, above } = frame;
  const lines = text
    .split('\n')
    .map((paragraph) => paragraph.trim())
    .flatMap((paragraph) => (wraps ? wrap(paragraph, font, width) : [font.widthOf(paragraph)]));
  const leastLoss = font.size * LEAST_LOSS;
  const top = (height - (lines.length - 1) * lineHeight - font.size) * above;
  const lost = lines.filter((lineWidth, index) => {
    const y = top + index * lineHeight;
    return lineWidth > 0 && Math.max(-y, y + font.size - height) > leastLoss;
  });
  if (lost.length > 0 && lines.length > 1)
    return `cuts off ${lost.length} of the ${lines.length} lines of ${quote(text)}`;
  const isTooWide = !wraps && lines.some((lineWidth) => (lineWidth - width) * Math.max(left, 1 - left) > leastLoss);
  return (isTooWide || lost.length > 0) && `is too ${isTooWide ? 'narrow' : 'low'} for ${quote(text)}`;
}

/** Each gives the rest of a sentence about the node, if it finds something. */
const CHECKS = { 'raw value': rawValue, 'missing letter': missingLetters, 'cut off': cutOff };

/** @param {import('../creator/engine').Box} box */
function asShares({ x, y, width, height }) {
  const screen = windowBox();
  return { x: x / screen.width, y: y / screen.height, width: width / screen.width, height: height / screen.height };
}

/** @returns {Blemish[]} */
exports.findBlemishes = function findBlemishes() {
  const engine = runningEngine();
  if (!engine) return [];
  return activeFrom(engine, engine.scene()).flatMap((node) => {
    const lettering = engine.lettering(node);
    if (!lettering?.text) return [];
    return /** @type {Blemish['kind'][]} */ (Object.keys(CHECKS)).flatMap((kind) => {
      const finding = CHECKS[kind](lettering);
      if (!finding || whyUnseen(node)) return [];
      const path = pathOf(engine, node);
      return { kind, path, message: `"${path}" ${finding}`, box: asShares(boxOf(node)) };
    });
  });
};
