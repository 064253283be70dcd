'use strict';
// Matchers on what a string, a collection or an object holds.

const { equals, isObject } = require('./equality.js');
const { compared, demand, diffed, messages, noted } = require('./result.js');

/** @param {unknown} received */
const demandPresent = (received) =>
  demand(received !== null && received !== undefined, 'received value must not be null or undefined', received);

/**
 * `a.b[0]` gives a, b and 0.
 * @param {string} path
 */
const splitPath = (path) =>
  path
    .replace(/\[([^\]]*)\]/g, '.$1')
    .split('.')
    .slice(path.startsWith('[') ? 1 : 0);

/**
 * Follows `keys` as far as they lead.
 * @param {any} value
 * @param {any[]} keys
 */
function follow(value, keys) {
  let found = 0;
  for (const key of keys) {
    if (value == null || (value[key] === undefined && !(key in Object(value)))) break;
    value = value[key];
    found++;
  }
  return { found, value };
}

/** @type {import('./result.js').Matchers} */
module.exports = {
  toContain(received, expected) {
    demandPresent(received);
    if (typeof received !== 'string')
      return compared(Array.from(received).indexOf(expected) >= 0, received, expected, 'Expected item');
    demand(typeof expected === 'string', 'expected value must be a string when the received value is one', expected);
    return compared(received.includes(expected), received, expected, 'Expected substring');
  },

  toContainEqual(received, expected) {
    demandPresent(received);
    return compared(
      Array.from(received).some((item) => equals(item, expected)),
      received,
      expected,
      'Expected item',
    );
  },

  toHaveLength(received, expected) {
    demand(typeof received?.length === 'number', 'received value must have a length', received);
    demand(Number.isSafeInteger(expected) && expected >= 0, 'expected value must be a whole number', expected);
    return noted(
      compared(received.length === expected, received.length, expected, 'Expected length'),
      () => `Value: ${messages().show(received)}`,
    );
  },

  toHaveProperty(received, path, ...expected) {
    demandPresent(received);
    demand(
      typeof path === 'string' || (Array.isArray(path) && path.length > 0),
      'expected path must be a string or an array of keys',
      path,
    );
    const keys = typeof path === 'string' ? splitPath(path) : path;
    const { found, value } = follow(received, keys);
    if (found < keys.length || expected.length === 0) {
      const reached = () => `Value at ${messages().show(keys.slice(0, found))}: ${messages().show(value)}`;
      return noted(compared(found === keys.length, keys.slice(0, found), keys, 'Expected path'), reached);
    }
    return noted(diffed(equals(value, expected[0]), value, expected[0]), () => `Path: ${messages().show(path)}`);
  },

  toMatch(received, expected) {
    demand(typeof received === 'string', 'received value must be a string', received);
    if (typeof expected === 'string')
      return compared(received.includes(expected), received, expected, 'Expected substring');
    demand(typeof expected?.test === 'function', 'expected value must be a string or a regular expression', expected);
    return compared(new RegExp(expected).test(received), received, expected, 'Expected pattern');
  },

  toMatchObject(received, expected) {
    demand(isObject(received), 'received value must be an object', received);
    demand(isObject(expected), 'expected value must be an object', expected);
    return diffed(equals(received, expected, 'subset'), received, expected, true);
  },
};
