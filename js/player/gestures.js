'use strict';
// What a player does, as lists of input events. Whoever plays a list runs one frame after each event, so a list that
// has been kept can be played again after a new boot.

const { runningEngine } = require('../creator/index.js');

/** @typedef {import('../creator/engine').Point} Point */
/** @typedef {import('../device/input.js').InputEvent} InputEvent */

/** @type {Record<string, number | undefined>} */
const KEY_CODES = {
  back: 6,
  backspace: 8,
  tab: 9,
  enter: 13,
  escape: 27,
  ' ': 32,
  space: 32,
  left: 37,
  up: 38,
  right: 39,
  down: 40,
};

/** @param {string | number} key A key code, a letter, a digit, or a name from the DOM or from the engine. */
function keyCodeOf(key) {
  if (typeof key === 'number') return key;
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase().charCodeAt(0);
  const name = String(key)
    .toLowerCase()
    .replace(/^arrow/, '');
  const engine = runningEngine();
  const code = KEY_CODES[name] ?? engine?.keyCode(key) ?? engine?.keyCode(name);
  if (typeof code === 'number') return code;
  throw new TypeError(`game.press does not know the key "${key}". Give a name from cc.macro.KEY, or a key code.`);
}

/** @type {(from: Point, to: Point, moves: number) => InputEvent[]} */
function swipe(from, to, moves) {
  /** @type {InputEvent[]} */
  const events = [{ type: 'touchStart', ...from }];
  for (let move = 1; move <= moves; move++) {
    const share = move / moves;
    events.push({ type: 'touchMove', x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
  return [...events, { type: 'touchEnd', ...to }];
}

/** @param {Point} point */
const tap = (point) => swipe(point, point, 0);

/** @type {(key: string | number) => InputEvent[]} */
const press = (key) => /** @type {const} */ (['keyDown', 'keyUp']).map((type) => ({ type, keyCode: keyCodeOf(key) }));

/** Replaces the text of the open edit box, and confirms it. @type {(text: string) => InputEvent[]} */
const type = (text) =>
  /** @type {const} */ (['input', 'confirm', 'complete']).map((stage) => ({ type: 'text', stage, text }));

module.exports = { press, swipe, tap, type };
