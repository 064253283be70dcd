'use strict';
// Playwright's ways around an assertion: `expect.soft`, `expect.poll` and `test.step`.

const host = require('../host.js');
const waits = require('../waits.js');
const counter = require('./counter.js');

/** @typedef {(value: unknown) => any} Expect */

const DEFAULT_FRAMES = 600;

/**
 * An expectation that hands the call of its matcher to `run`.
 * @type {(expect: Expect, run: (assert: Expect, site: Error, matcher: string) => unknown) => object}
 */
const deferred = (expect, run) =>
  new Proxy(
    {},
    {
      get(_, /** @type {string} */ name) {
        if (['not', 'resolves', 'rejects'].includes(name)) return deferred((value) => expect(value)[name], run);
        if (!expect(undefined)[name]) return undefined;
        return (/** @type {unknown[]} */ ...args) => run((value) => expect(value)[name](...args), new Error(), name);
      },
    },
  );

/** @type {(thrown: any, words: string | undefined) => unknown} */
function withHeading(thrown, words) {
  if (words && typeof thrown?.message === 'string') Reflect.set(thrown, 'message', `${words}\n\n${thrown.message}`);
  return thrown;
}

/** @type {(expect: Expect, received: unknown, message?: string) => object} */
const soft = (expect, received, message) =>
  deferred(expect, (assert, site) => {
    const fail = (/** @type {unknown} */ thrown) => host.failSoftly(withHeading(thrown, message), site);
    try {
      return assert(received)?.catch(fail);
    } catch (thrown) {
      return fail(thrown);
    }
  });

/**
 * It asks in every frame, so `intervals` has nothing to add. `timeout` is on the virtual clock.
 * @type {(expect: Expect, read: () => unknown, options?: {frames?: number, timeout?: number, message?: string, intervals?: unknown} | string) => object}
 */
function poll(expect, read, options = {}) {
  const {
    timeout,
    message,
    frames = timeout ? Math.ceil(timeout / waits.FRAME_MS) : DEFAULT_FRAMES,
    ...rest
  } = typeof options === 'string' ? { message: options } : options;
  if (typeof read !== 'function') throw new TypeError('expect.poll needs a function.');
  if (Object.keys(rest).some((name) => name !== 'intervals') || !Number.isSafeInteger(frames) || frames < 0)
    throw new TypeError(
      'The options of expect.poll are {frames}, a whole number, {timeout}, {intervals} and {message}.',
    );

  /** @type {(assert: Expect, site: Error, matcher: string) => Promise<void>} */
  async function repeat(assert, site, matcher) {
    if (/Snapshot|Screenshot/.test(matcher)) throw new TypeError(`expect.poll cannot wait for ${matcher}.`);
    for (let played = 0; ; played++) {
      const value = await read();
      const { count } = counter;
      try {
        return await assert(value);
      } catch (/** @type {any} */ thrown) {
        if (played === frames) {
          const gaveUp = message ?? `expect.poll gave up after ${frames} frames.`;
          throw Object.assign(site, { message: `${gaveUp}\n\n${thrown.message}`, matcherResult: thrown.matcherResult });
        }
        counter.count = count;
      }
      await waits.next('frame', site);
    }
  }
  return deferred(expect, (assert, site, matcher) => counter.track(repeat(assert, site, matcher), site));
}

/** @type {(title: string, body: () => unknown) => Promise<unknown>} */
function step(title, body) {
  if (typeof body !== 'function') throw new TypeError('test.step needs a title and a function.');
  const run = async () => {
    try {
      return await body();
    } catch (thrown) {
      throw withHeading(thrown, `In the step "${title}":`);
    }
  };
  return counter.track(run(), new Error());
}

module.exports = { poll, soft, step };
