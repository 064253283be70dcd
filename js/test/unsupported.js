'use strict';

/**
 * A stand-in for a part of Jest or Playwright that this library lacks.
 * @param {string} name
 * @param {string} [advice]
 * @param {string} [origin]
 * @returns {() => never}
 */
module.exports =
  (name, advice = '', origin = 'Jest') =>
  () => {
    throw new Error(`${name} is a ${origin} feature that jsb test does not support. ${advice}`.trimEnd());
  };
