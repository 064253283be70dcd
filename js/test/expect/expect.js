'use strict';
// `expect`: finds a matcher, applies .not, .resolves and .rejects, and counts assertions.

const counter = require('./counter.js');
const { MatcherError, messages } = require('./result.js');
const valueMatchers = require('./value-matchers.js');

/**
 * @typedef {{received: any, isNot: boolean, promise: '' | 'resolves' | 'rejects'}} Subject
 * @typedef {(received: any, ...args: any[]) => any} Matcher
 */

/** Searched in order, so a file loads only as many as it needs. @type {(() => Record<string, Matcher>)[]} */
const BUILT_IN = [
  () => valueMatchers,
  () => require('./content-matchers.js'),
  () => require('./throw-matchers.js'),
  () => require('./mock-matchers.js'),
  () => require('./screen-matchers.js'),
  () => require('./locator-matchers.js'),
  () => require('./snapshot-matchers.js'),
];

const BUILT_IN_ASYMMETRIC = [
  'any',
  'anything',
  'arrayContaining',
  'arrayOf',
  'closeTo',
  'objectContaining',
  'stringContaining',
  'stringMatching',
];

/** @type {Record<string, Matcher>[]} */
const loadedGroups = [];
/** @type {Map<string, Matcher>} */
const customMatchers = new Map();

/** @param {string} name */
function findMatcher(name) {
  if (customMatchers.has(name)) return customMatchers.get(name);
  for (let group = 0; group < BUILT_IN.length; group++) {
    const matchers = (loadedGroups[group] ??= BUILT_IN[group]());
    if (Object.hasOwn(matchers, name)) return matchers[name];
  }
  return undefined;
}

/** What a matcher sees as `this`. */
class MatcherContext {
  /**
   * @param {Omit<Subject, 'received'>} subject
   * @param {Error} [error] Made at the test's call, if the matcher runs later.
   */
  constructor({ isNot, promise }, error) {
    this.error = error;
    this.isNot = isNot;
    this.promise = promise;
  }

  get equals() {
    return (/** @type {unknown} */ a, /** @type {unknown} */ b) => require('./equality.js').equals(a, b);
  }

  get utils() {
    return messages().utils;
  }
}

/** One call of a matcher. */
class Assertion {
  /**
   * @param {Subject} subject
   * @param {string} name
   * @param {Matcher} matcher
   * @param {unknown[]} args
   */
  constructor(subject, name, matcher, args) {
    this.subject = subject;
    this.name = name;
    this.matcher = matcher;
    this.args = args;
    /** The error to fail with, made before any wait, while the test's own line is on the stack. @type {Error | undefined} */
    this.site = undefined;
  }

  run() {
    const { received, promise } = this.subject;
    if (!promise) return this.apply(received);
    const settling = typeof received === 'function' && promise === 'rejects' ? received() : received;
    if (typeof settling?.then !== 'function')
      this.fail(`Matcher error: received value must be a promise, but is ${messages().show(received)}`);
    this.site = new Error('');
    const settled = (/** @type {string} */ how) => (/** @type {unknown} */ value) =>
      how === promise ? this.apply(value) : this.fail(`The promise ${how} instead, with ${messages().show(value)}`);
    return counter.track(settling.then(settled('resolves'), settled('rejects')), this.site);
  }

  /** @param {unknown} received */
  apply(received) {
    let result;
    try {
      result = this.matcher.call(new MatcherContext(this.subject, this.site), received, ...this.args);
    } catch (thrown) {
      if (thrown instanceof MatcherError) this.fail(thrown.message);
      throw thrown;
    }
    if (typeof result?.then !== 'function') return this.judge(result);
    const judged = result.then((/** @type {unknown} */ awaited) => this.judge(awaited));
    return this.site ? judged : counter.track(judged, (this.site = new Error('')));
  }

  /** @param {any} result */
  judge(result) {
    if (typeof result?.pass !== 'boolean')
      throw new TypeError(`The matcher ${this.name} must return {pass: boolean, message: () => string}.`);
    counter.count++;
    if (result.pass !== this.subject.isNot) return;
    const message = typeof result.message === 'function' ? result.message() : result.message;
    this.fail(message ?? 'The matcher gave no message.', customMatchers.has(this.name) && Boolean(message));
  }

  /**
   * @param {string} detail
   * @param {boolean} [isWhole] A custom matcher writes its own heading.
   * @returns {never}
   */
  fail(detail, isWhole = false) {
    const heading = messages().matcherHint(this.name, 'received', this.args.length > 0 ? 'expected' : '', this.subject);
    const message = isWhole ? detail : `${heading}\n\n${detail}`;
    throw Object.assign(this.site ?? new Error(message), { message, matcherResult: { pass: false, message } });
  }
}

/** @type {ProxyHandler<Subject>} */
const EXPECTATION = {
  get(subject, name) {
    if (name === 'not') return subject.isNot ? undefined : new Proxy({ ...subject, isNot: true }, EXPECTATION);
    if (name === 'resolves' || name === 'rejects') return new Proxy({ ...subject, promise: name }, EXPECTATION);
    const matcher = typeof name === 'string' ? findMatcher(name) : undefined;
    return matcher && ((/** @type {unknown[]} */ ...args) => new Assertion(subject, String(name), matcher, args).run());
  },
};

/** @param {unknown[]} args */
function expect(...args) {
  if (args.length > 1) throw new TypeError('expect takes at most one argument.');
  return new Proxy({ received: args[0], isNot: false, promise: '' }, EXPECTATION);
}

/** @type {Record<string, Function>} */
const negated = {};

/**
 * Defines `expect.NAME(...)` and `expect.not.NAME(...)`.
 * @param {string} name
 * @param {(sample: unknown[], isNot: boolean) => (value: unknown) => boolean | null} makeTest
 */
function defineAsymmetric(name, makeTest) {
  const factory =
    (/** @type {boolean} */ isNot) =>
    (/** @type {unknown[]} */ ...sample) =>
      new (require('./asymmetric.js').AsymmetricMatcher)(name, sample, makeTest(sample, isNot), isNot);
  Reflect.set(expect, name, factory(false));
  negated[name] = factory(true);
}

for (const name of BUILT_IN_ASYMMETRIC) {
  defineAsymmetric(name, (sample) => require('./asymmetric.js').TESTS[name](...sample));
}

expect.not = negated;

/** @param {Record<string, Matcher>} matchers */
expect.extend = (matchers) => {
  for (const [name, matcher] of Object.entries(matchers)) {
    if (typeof matcher !== 'function') throw new TypeError(`expect.extend: ${name} must be a function.`);
    customMatchers.set(name, matcher);
    defineAsymmetric(
      name,
      (sample, isNot) => (value) => matcher.call(new MatcherContext({ isNot, promise: '' }), value, ...sample).pass,
    );
  }
};

/** @param {number} wanted */
expect.assertions = (wanted) => {
  counter.promises.push({
    holds: (count) => count === wanted,
    wanted: `${wanted} assertion${wanted === 1 ? '' : 's'}`,
    site: new Error(),
  });
};

expect.hasAssertions = () => {
  counter.promises.push({ holds: (count) => count > 0, wanted: 'at least one assertion', site: new Error() });
};

expect.getState = () => ({ currentTestName: counter.testName, assertionCalls: counter.count });

/** @param {import('third-party/pretty-format.js').Plugin} plugin */
expect.addSnapshotSerializer = (plugin) => void require('../snapshots/serializer.js').plugins.unshift(plugin);

for (const name of /** @type {const} */ (['soft', 'poll'])) {
  Reflect.set(expect, name, (/** @type {[any, any]} */ ...args) => require('./playwright.js')[name](expect, ...args));
}

for (const name of ['addEqualityTesters', 'setState', 'configure']) {
  Reflect.set(expect, name, () => require('../unsupported.js')(`expect.${name}`)());
}

module.exports = { expect, loadMatchers: () => void findMatcher('') };
