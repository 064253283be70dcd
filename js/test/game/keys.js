'use strict';

const host = require('../host.js');

/** @type {Record<string, number | undefined>} */
const CODES = {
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

/**
 * @param {string | number} key A key code, a letter, a digit, or a name from the DOM or from cc.macro.KEY.
 * @returns {number}
 */
module.exports = function keyCode(key) {
  if (typeof key === 'number') return key;
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase().charCodeAt(0);
  const name = String(key)
    .toLowerCase()
    .replace(/^arrow/, '');
  const engineCodes = host.global.cc?.macro?.KEY ?? {};
  const code = CODES[name] ?? engineCodes[key] ?? engineCodes[name];
  if (typeof code !== 'number')
    throw new TypeError(`game.press does not know the key "${key}". Give a name from cc.macro.KEY, or a key code.`);
  return code;
};
