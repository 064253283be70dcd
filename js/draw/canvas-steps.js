'use strict';
// Turns the calls that a canvas has recorded into steps for the painter.

const { describeFont, describeLine, textWidth } = require('../device/text.js');

/** How far below a line's y its baseline lies, in ems of Arial. @type {Record<string, number>} */
const BASELINES = { top: 0.905, hanging: 0.905, middle: 0.347, bottom: -0.212, ideographic: -0.212 };
/** @type {Record<string, number>} */
const ALIGNMENTS = { center: 0.5, right: 1, end: 1 };
/** @type {Record<string, number[]>} */
const NAMED_COLORS = {
  white: [255, 255, 255],
  red: [255, 0, 0],
  green: [0, 128, 0],
  blue: [0, 0, 255],
  transparent: [0, 0, 0, 0],
};

/** @param {string} css */
function channelsOf(css) {
  if (css.startsWith('rgb')) return Array.from(css.match(/[\d.]+(e-\d+)?/g) ?? [], Number);
  if (!css.startsWith('#')) return NAMED_COLORS[css] ?? [];
  const digits = css.length < 7 ? css.replace(/\w/g, '$&$&') : css;
  return Array.from(digits.match(/\w\w/g) ?? [], (pair, at) => parseInt(pair, 16) / (at === 3 ? 255 : 1));
}

/** @param {unknown} css */
function pixelOf(css) {
  const [red = 0, green = 0, blue = 0, alpha = 1] = channelsOf(String(css).trim().toLowerCase());
  return new Uint32Array(new Uint8ClampedArray([red, green, blue, alpha * 255]).buffer)[0];
}

/** @type {(call: import('../device/canvas.js').Call) => import('./list').CanvasStep[]} */
exports.stepsOf = function stepsOf({ color, x, y, width = 0, height = 0, text, ...writing }) {
  if (text === undefined) return [{ color: pixelOf(color), x, y, width, height }];
  const { font = '', align = '', baseline = '', strokeWidth, shadow } = writing;
  const { size, ...face } = describeFont(font);
  const measured = textWidth(text, font);
  const step = {
    ...face,
    ...describeLine(text),
    color: pixelOf(color),
    x: x - measured * (ALIGNMENTS[align] ?? 0),
    y: y + size * (BASELINES[baseline] ?? 0),
    width: measured,
    height: size,
    strokeWidth,
  };
  if (step.text.length === 0) return [];
  return shadow
    ? [{ ...step, color: pixelOf(shadow.color), x: step.x + shadow.x, y: step.y + shadow.y }, step]
    : [step];
};
