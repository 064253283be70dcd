'use strict';
// The names of keys.

const { runningEngine } = require('../creator/index.js');

/** @type {Record<string, number | undefined>} */
const KEY_CODES = {
  back: 6,
  backspace: 8,
  tab: 9,
  enter: 13,
  shift: 16,
  control: 17,
  alt: 18,
  escape: 27,
  ' ': 32,
  space: 32,
  left: 37,
  up: 38,
  right: 39,
  down: 40,
  meta: 91,
};

/** @param {string | number} key A key code, a letter, a digit, or a name from the DOM or from the engine. */
exports.keyCodeOf = function keyCodeOf(key) {
  if (typeof key === 'number' && Number.isInteger(key)) return key;
  const name = String(key)
    .toLowerCase()
    .replace(/^arrow|^(key|digit)(?=.$)/, '');
  if (/^[a-z0-9]$/.test(name)) return name.toUpperCase().charCodeAt(0);
  const engine = runningEngine();
  const code = KEY_CODES[name] ?? engine?.keyCode(String(key)) ?? engine?.keyCode(name);
  if (typeof code === 'number') return code;
  throw new TypeError(`jsb does not know the key "${key}". Give a name from cc.macro.KEY, or a key code.`);
};
