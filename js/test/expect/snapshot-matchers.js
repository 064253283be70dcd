'use strict';
// Matchers that compare a value with text that an earlier run has stored.

const diff = require('../diff.js');
const host = require('../host.js');
const { snapshotFile } = require('../snapshots/file.js');
const { claim, withoutMargin } = require('../snapshots/inline.js');
const { serialize } = require('../snapshots/serializer.js');
const contentMatchers = require('./content-matchers.js');
const counter = require('./counter.js');
const { isAsymmetric, isObject, kindOf } = require('./equality.js');
const { MatcherError, demand } = require('./result.js');

/**
 * @typedef {import('./result.js').Result} Result
 * @typedef {{isNot: boolean, promise: string, error?: Error}} Context
 * @typedef {(this: Context, received: any, ...args: any[]) => Result} Matcher
 */

/** A copy in which the given properties stand for the value's own. @type {(value: any, properties: any) => any} */
function withProperties(value, properties) {
  if (isAsymmetric(properties) || !['Object', 'Array'].includes(kindOf(properties))) return properties;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  for (const key of Object.keys(properties)) copy[key] = withProperties(value[key], properties[key]);
  return copy;
}

/** @type {(name: string, stored: string | undefined, text: string, store: () => void) => Result} */
function compare(name, stored, text, store) {
  const mayStore = host.rare.updatesSnapshots || (stored === undefined && !host.rare.isCi);
  if (mayStore) store();
  const message = () =>
    stored === undefined
      ? `The snapshot "${name}" has not been written, and --ci writes none. Run jsb test -u.\n\nReceived: ${text}`
      : `The snapshot "${name}" differs. If the change is meant, run jsb test -u.\n\n${diff(stored, text)}`;
  return { pass: mayStore || stored === text, message };
}

/** @type {(isInline: boolean) => Matcher} */
const snapshotMatcher = (isInline) =>
  function (received, ...args) {
    if (this.isNot) throw new MatcherError('Matcher error: a snapshot matcher cannot be used with not');
    const properties = isObject(args[0]) ? args.shift() : undefined;
    const [given] = args;
    demand(
      given === undefined || typeof given === 'string',
      `the ${isInline ? 'snapshot' : 'hint'} must be a string`,
      given,
    );
    const name = [counter.testName, !isInline && given].filter(Boolean).join(': ');
    const key = `${name} ${counter.nextSnapshot(name)}`.replace(/\r\n?/g, '\n');
    const partial = properties && contentMatchers.toMatchObject(received, properties);
    if (partial && !partial.pass) return partial;
    const text = serialize(properties ? withProperties(received, properties) : received);
    if (isInline) {
      const call = { hasProperties: Boolean(properties), stored: given && withoutMargin(given) };
      return compare(key, call.stored, text, () => claim(this.error ?? new Error(), text, call));
    }
    const stored = snapshotFile();
    return compare(key, stored.get(key), text, () => stored.set(key, text));
  };

/** @type {(match: Matcher) => Matcher} */
const ofThrown = (match) =>
  function (received, ...args) {
    if (this.promise === 'rejects') return match.call(this, received?.message, ...args);
    demand(typeof received === 'function', 'received value must be a function', received);
    try {
      received();
    } catch (/** @type {any} */ thrown) {
      return match.call(this, thrown?.message, ...args);
    }
    throw new MatcherError('The function did not throw.');
  };

/** @type {Record<string, (...args: any[]) => any>} */
module.exports = {
  toMatchSnapshot: snapshotMatcher(false),
  toMatchInlineSnapshot: snapshotMatcher(true),
  toThrowErrorMatchingSnapshot: ofThrown(snapshotMatcher(false)),
  toThrowErrorMatchingInlineSnapshot: ofThrown(snapshotMatcher(true)),
};
