'use strict';

/**
 * A stand-in for a part of Jest that this library lacks.
 * @param {string} name
 * @param {string} [advice]
 * @returns {() => never}
 */
module.exports =
  (name, advice = '') =>
  () => {
    throw new Error(`${name} is a Jest feature that jsb test does not support. ${advice}`.trimEnd());
  };
