'use strict';
// The wording of failed expectations.

const format = require('../format.js');
const { equals, firstUnlike, isAsymmetric, isObject, kindOf, ownKeys } = require('./equality.js');

const MAX_ALIGNED_DEPTH = 12;
const MAX_PATH = 100;
/** Longer lines are shown only around their first difference. */
const MAX_WHOLE_LINE = 1000;
const CHARACTERS_AROUND = 40;

/**
 * Labelled lines with their values lined up.
 * @param {Record<string, string>} rows
 */
function table(rows) {
  const width = Math.max(...Object.keys(rows).map((label) => label.length)) + 2;
  return Object.entries(rows)
    .map(([label, text]) => `${label}:`.padEnd(width) + text)
    .join('\n');
}

/**
 * A copy of a received value without the differences that do not count: what an asymmetric matcher accepts and, for a
 * subset, the properties that were not asked for.
 * @param {unknown} wholeReceived
 * @param {unknown} wholeExpected
 * @param {boolean} isSubset
 */
function withoutNoise(wholeReceived, wholeExpected, isSubset) {
  /** By received, then expected value. Each pair of a scene graph is met in countless ways. */
  const copies = new Map();
  /** Filled nearest first, so that a pair is copied at the least depth at which it shows. @type {(() => void)[]} */
  const fillers = [];

  /** @type {(received: any, expected: any, depth: number) => unknown} */
  const clean = (received, expected, depth) => {
    if (isAsymmetric(expected)) return equals(received, expected) ? expected : received;
    const kind = kindOf(received);
    const isAligned = (kind === 'Array' || kind === 'Object') && kind === kindOf(expected);
    if (!isAligned || received === expected || depth > MAX_ALIGNED_DEPTH) return received;
    const known = copies.get(received) ?? new Map();
    if (known.has(expected)) return known.get(expected);

    const isPart = isSubset && kind === 'Object';
    const copy =
      kind === 'Array' ? received.slice() : Object.create(Object.getPrototypeOf(isPart ? expected : received));
    copies.set(received, known.set(expected, copy));
    fillers.push(() => {
      for (const key of isPart ? ownKeys(expected).filter((wanted) => wanted in received) : ownKeys(received)) {
        Object.defineProperty(copy, key, { value: clean(received[key], expected[key], depth + 1), enumerable: true });
      }
    });
    return copy;
  };

  const whole = clean(wholeReceived, wholeExpected, 0);
  for (const fill of fillers) fill();
  return whole;
}

/**
 * The first property in which two arrays or objects differ.
 * @param {any} received
 * @param {any} expected
 * @param {boolean} isSubset
 */
function differingKey(received, expected, isSubset) {
  if (kindOf(received) !== kindOf(expected)) return undefined;
  if (ArrayBuffer.isView(expected)) return [firstUnlike(received, expected)].find((index) => index >= 0);
  if (!['Array', 'Object'].includes(kindOf(expected))) return undefined;
  const keys = isSubset ? ownKeys(expected) : [...ownKeys(expected), ...ownKeys(received)];
  return keys.find((key) => !equals(received[key], expected[key], isSubset ? 'subset' : 'loose'));
}

/**
 * For values that print alike, because the difference lies past what is printed or cannot be seen.
 * @param {any} received
 * @param {any} expected
 * @param {boolean} isSubset
 */
function hiddenDifference(received, expected, isSubset) {
  const path = [];
  for (let key; path.length < MAX_PATH && (key = differingKey(received, expected, isSubset)) !== undefined;) {
    path.push(String(key));
    [received, expected] = [received[key], expected[key]];
  }
  const [Expected, shown] = [expected, received].map(format.inline);
  const values = table({ Expected, Received: Expected === shown ? 'serializes to the same string' : shown });
  return path.length > 0 ? `First difference at ${path.join('.')}\n${values}` : values;
}

/**
 * @param {string} received
 * @param {string} expected
 */
function longLineDifference(received, expected) {
  const at = firstUnlike(received, expected);
  const [Expected, Received] = [expected, received].map((text) =>
    format.inline(text.substring(at - CHARACTERS_AROUND, at + CHARACTERS_AROUND)),
  );
  return `Around the first difference, at character ${at}\n${table({ Expected, Received })}`;
}

/**
 * A diff where the values span several lines, else one above the other.
 * @param {unknown} received
 * @param {unknown} expected
 * @param {boolean} [isSubset]
 */
function difference(received, expected, isSubset = false) {
  let texts = ['', ''];
  if (typeof received === 'string' && typeof expected === 'string') texts = [expected, received];
  else if (isObject(received) && isObject(expected) && !isAsymmetric(expected))
    texts = [expected, withoutNoise(received, expected, isSubset)].map(format.multiline);
  if (texts[0] !== texts[1] && texts.some((text) => text.includes('\n')))
    return require('../diff.js')(texts[0], texts[1]);
  if (texts[0] !== texts[1] && texts.every((text) => text.length > MAX_WHOLE_LINE))
    return longLineDifference(texts[1], texts[0]);
  const [Expected, Received] = [expected, received].map(format.inline);
  return Expected === Received ? hiddenDifference(received, expected, isSubset) : table({ Expected, Received });
}

/**
 * `expect(received).resolves.not.toBe(expected)`
 * @param {string} name
 * @param {string} [received]
 * @param {string} [expected]
 * @param {{isNot?: boolean, promise?: string}} [options]
 */
function matcherHint(name, received = 'received', expected = 'expected', { isNot, promise } = {}) {
  const steps = [`expect(${received})`, promise, isNot && 'not', name.replace(/^\./, '')];
  return `${steps.filter(Boolean).join('.')}(${expected})`;
}

/** What a custom matcher finds as `this.utils`. */
const utils = {
  matcherHint,
  stringify: format.inline,
  printExpected: format.inline,
  printReceived: format.inline,
  diff: (/** @type {unknown} */ expected, /** @type {unknown} */ received) => difference(received, expected),
  printDiffOrStringify: (/** @type {unknown} */ expected, /** @type {unknown} */ received) =>
    difference(received, expected),
  EXPECTED_COLOR: String,
  RECEIVED_COLOR: String,
};

module.exports = { difference, matcherHint, show: format.inline, table, utils };
