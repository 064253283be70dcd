'use strict';
// Copying and encoding, as the web's globals do it.

const host = require('../host.js');

const bytes = () => host.require('third-party/buffer.js').Buffer;

/** @param {unknown} isValid */
function requireCharacters(isValid) {
  if (!isValid) throw Object.assign(new Error('Invalid character'), { name: 'InvalidCharacterError' });
}

module.exports = {
  /** @param {unknown} value */
  structuredClone: (value) => host.rare.structuredClone(value),

  /** @param {string} text */
  btoa(text) {
    requireCharacters(!/[\u0100-\uffff]/.test(text));
    return bytes().from(String(text), 'latin1').toString('base64');
  },

  /** @param {string} text */
  atob(text) {
    const digits = String(text).replace(/\s|=+\s*$/g, '');
    requireCharacters(/^[a-z\d+/]*$/i.test(digits) && digits.length % 4 !== 1);
    return bytes().from(digits, 'base64').toString('latin1');
  },
};
