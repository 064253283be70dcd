'use strict';
// Matchers on single values.

const host = require('../host.js');
const { equals } = require('./equality.js');
const { MatcherError, compared, demand, diffed, messages, noted } = require('./result.js');

/** @param {(received: any) => boolean} holds */
const predicate = (holds) => (/** @type {any} */ received, /** @type {unknown} */ extra) => {
  demand(extra === undefined, 'this matcher takes no argument, so it must be undefined', extra);
  if (host.hasGame && received?.steps && received instanceof require('../game/locator.js').Locator)
    throw new MatcherError('A locator is there whether or not its node is. Use toBeVisible or toHaveCount.');
  return { pass: holds(received), message: () => `Received: ${messages().show(received)}` };
};

/**
 * @param {string} relation
 * @param {(received: number, expected: number) => boolean} holds
 */
const ordering = (relation, holds) => (/** @type {number} */ received, /** @type {number} */ expected) => {
  demand(['number', 'bigint'].includes(typeof received), 'received value must be a number or bigint', received);
  demand(['number', 'bigint'].includes(typeof expected), 'expected value must be a number or bigint', expected);
  return compared(holds(received, expected), received, expected, 'Expected', relation);
};

/** @type {import('./result.js').Matchers} */
module.exports = {
  toBe(received, expected) {
    const result = diffed(Object.is(received, expected), received, expected);
    const alike = noted(result, () => 'The values are equal but not the same object: toStrictEqual would pass.');
    const message = () => (!result.pass && equals(received, expected, 'strict') ? alike : result).message();
    return { pass: result.pass, message };
  },
  toEqual: (received, expected) => diffed(equals(received, expected), received, expected),
  toStrictEqual: (received, expected) => diffed(equals(received, expected, 'strict'), received, expected),

  toBeDefined: predicate((value) => value !== undefined),
  toBeUndefined: predicate((value) => value === undefined),
  toBeNull: predicate((value) => value === null),
  toBeNaN: predicate(Number.isNaN),
  toBeTruthy: predicate(Boolean),
  toBeFalsy: predicate((value) => !value),

  toBeGreaterThan: ordering('>', (a, b) => a > b),
  toBeGreaterThanOrEqual: ordering('>=', (a, b) => a >= b),
  toBeLessThan: ordering('<', (a, b) => a < b),
  toBeLessThanOrEqual: ordering('<=', (a, b) => a <= b),

  toBeCloseTo(received, expected, digits = 2) {
    demand(typeof received === 'number', 'received value must be a number', received);
    demand(typeof expected === 'number', 'expected value must be a number', expected);
    const tolerance = 10 ** -digits / 2;
    const pass = received === expected || Math.abs(received - expected) < tolerance;
    return compared(pass, received, expected, 'Expected', `within ${tolerance} of`);
  },

  toBeInstanceOf(received, expected) {
    demand(typeof expected === 'function', 'expected value must be a function', expected);
    return compared(received instanceof expected, received, expected, 'Expected constructor');
  },
};
