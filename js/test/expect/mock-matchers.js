'use strict';
// Matchers on the calls and results of a mock function.

const { equals } = require('./equality.js');
const { compared, demand, diffed, messages, noted } = require('./result.js');

const MAX_LISTED = 5;

/**
 * The calls or the results of a mock, and how to test one of them.
 * @typedef {object} History
 * @property {string} noun
 * @property {(mock: any) => any[]} entries
 * @property {(entry: any) => boolean} counts
 * @property {(entry: any) => unknown} value
 * @property {(args: unknown[]) => unknown} wanted Picks the expected value from the matcher's arguments.
 * @property {(entry: any, expected: any) => boolean} matches
 */

/** @type {History} */
const CALLS = {
  noun: 'calls',
  entries: (mock) => mock.calls,
  counts: () => true,
  value: (call) => call,
  wanted: (args) => args,
  matches: (call, args) => call.length === args.length && equals(call, args),
};

/** @type {History} */
const RETURNS = {
  noun: 'returns',
  entries: (mock) => mock.results,
  counts: (result) => result.type === 'return',
  value: (result) => (result.type === 'return' ? result.value : result),
  wanted: (args) => args[0],
  matches: (result, expected) => result.type === 'return' && equals(result.value, expected),
};

/** @param {History} history */
function matchersOver({ noun, entries, counts, value, wanted, matches }) {
  /** @param {any} received */
  function entriesOf(received) {
    demand(received?._isMockFunction === true, 'received value must be a mock or spy function', received);
    return entries(received.mock);
  }

  /** @param {any[]} all */
  function listing(all) {
    const lines = all.slice(0, MAX_LISTED).map((entry, index) => `  ${index + 1}: ${messages().show(value(entry))}`);
    if (all.length > MAX_LISTED) lines.push('  …');
    return [`Number of ${noun}: ${all.filter(counts).length}`, ...lines].join('\n');
  }

  /**
   * @param {any[]} all
   * @param {any[]} candidates
   * @param {unknown[]} args
   */
  function anyMatches(all, candidates, args) {
    const expected = wanted(args);
    const pass = candidates.some((entry) => matches(entry, expected));
    if (candidates.length === 1) return noted(diffed(pass, value(candidates[0]), expected), () => listing(all));
    return { pass, message: () => `Expected: ${pass ? 'not ' : ''}${messages().show(expected)}\n${listing(all)}` };
  }

  /** @type {import('./result.js').Matchers} */
  const matchers = {
    ever(received, extra) {
      demand(extra === undefined, 'this matcher takes no argument, so it must be undefined', extra);
      const all = entriesOf(received);
      return { pass: all.some(counts), message: () => listing(all) };
    },
    times(received, expected) {
      demand(Number.isSafeInteger(expected) && expected >= 0, 'expected value must be a whole number', expected);
      const count = entriesOf(received).filter(counts).length;
      return compared(count === expected, count, expected, `Expected ${noun}`);
    },
    some: (received, ...args) => anyMatches(entriesOf(received), entriesOf(received), args),
    last: (received, ...args) => anyMatches(entriesOf(received), entriesOf(received).slice(-1), args),
    nth(received, n, ...args) {
      demand(Number.isSafeInteger(n) && n > 0, 'n must be a positive whole number', n);
      return anyMatches(entriesOf(received), entriesOf(received).slice(n - 1, n), args);
    },
  };
  return matchers;
}

const called = matchersOver(CALLS);
const returned = matchersOver(RETURNS);

/** @type {import('./result.js').Matchers} */
module.exports = {
  toHaveBeenCalled: called.ever,
  toHaveBeenCalledTimes: called.times,
  toHaveBeenCalledWith: called.some,
  toHaveBeenLastCalledWith: called.last,
  toHaveBeenNthCalledWith: called.nth,
  toHaveReturned: returned.ever,
  toHaveReturnedTimes: returned.times,
  toHaveReturnedWith: returned.some,
  toHaveLastReturnedWith: returned.last,
  toHaveNthReturnedWith: returned.nth,

  toBeCalled: called.ever,
  toBeCalledTimes: called.times,
  toBeCalledWith: called.some,
  lastCalledWith: called.last,
  nthCalledWith: called.nth,
  toReturn: returned.ever,
  toReturnTimes: returned.times,
  toReturnWith: returned.some,
  lastReturnedWith: returned.last,
  nthReturnedWith: returned.nth,
};
