'use strict';
// Values that stand for a whole kind of values in an equality.

const { equals, isObject, kindOf, ownKeys } = require('./equality.js');
const { messages } = require('./result.js');

class AsymmetricMatcher {
  /**
   * @param {string} name
   * @param {unknown[]} sample
   * @param {(value: any) => boolean | null} matches Null refuses a value under `expect.not` as well.
   * @param {boolean} isNot
   */
  constructor(name, sample, matches, isNot) {
    this.name = isNot ? `not.${name}` : name;
    this.sample = sample;
    Object.defineProperty(this, 'asymmetricMatch', {
      value: (/** @type {unknown} */ value) => matches(value) === !isNot,
    });
  }

  toAsymmetricMatcher() {
    const shown = this.sample.map((value) => (typeof value === 'function' ? value.name : messages().show(value)));
    return `expect.${this.name}(${shown.join(', ')})`;
  }
}

/**
 * @param {unknown} isValid
 * @param {string} message
 */
function demandSample(isValid, message) {
  if (!isValid) throw new TypeError(message);
}

/** The classes whose name, in lower case, is what `typeof` says of their values. */
const TYPEOF_CLASSES = ['String', 'Number', 'Boolean', 'BigInt', 'Symbol', 'Function'];

/** Each takes the sample and gives the test. @type {Record<string, (...sample: any[]) => (value: any) => boolean | null>} */
const TESTS = {
  anything: () => (value) => value !== null && value !== undefined,

  any(type) {
    demandSample(
      typeof type === 'function',
      'expect.any needs a constructor. Use expect.anything() to match any value.',
    );
    if (type === Object) return (value) => typeof value === 'object';
    if (type === Array) return Array.isArray;
    const typeOf = TYPEOF_CLASSES.includes(type.name) && type.name.toLowerCase();
    return (value) => value instanceof type || typeof value === typeOf;
  },

  arrayContaining(items) {
    demandSample(Array.isArray(items), 'expect.arrayContaining needs an array.');
    return (value) =>
      items.every((/** @type {unknown} */ item) => Array.isArray(value) && value.some((other) => equals(other, item)));
  },

  arrayOf: (item) => (value) => Array.isArray(value) && value.every((each) => equals(each, item)),

  objectContaining(sample) {
    demandSample(isObject(sample), 'expect.objectContaining needs an object.');
    return (value) =>
      ownKeys(sample).every((key) => Boolean(value) && key in Object(value) && equals(value[key], sample[key]));
  },

  stringContaining(text) {
    demandSample(typeof text === 'string', 'expect.stringContaining needs a string.');
    return (value) => kindOf(value) === 'String' && value.includes(text);
  },

  stringMatching(pattern) {
    demandSample(
      ['String', 'RegExp'].includes(kindOf(pattern)),
      'expect.stringMatching needs a string or a regular expression.',
    );
    return (value) => kindOf(value) === 'String' && new RegExp(pattern).test(value);
  },

  closeTo(number, digits = 2) {
    demandSample(typeof number === 'number' && typeof digits === 'number', 'expect.closeTo needs numbers.');
    return (value) =>
      typeof value === 'number' ? require('./value-matchers.js').toBeCloseTo(value, number, digits).pass : null;
  },
};

module.exports = { AsymmetricMatcher, TESTS };
