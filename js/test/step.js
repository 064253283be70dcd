'use strict';
// One call of a hook or a test, from its start until it has ended in any way.

const host = require('./host.js');

/** @typedef {import('./host.js').Failure} Failure */

/**
 * @param {any} thrown
 * @param {Error} site Stands in for a stack that is missing, or that does not reach the user's code.
 * @returns {Failure}
 */
function toFailure(thrown, site) {
  if (typeof thrown?.stack === 'string' && typeof thrown.message === 'string') {
    const prefix = thrown.matcherResult ? '' : `${thrown.name}: `;
    const cause = thrown.cause === undefined ? '' : `\nCaused by ${require('./format.js').inline(thrown.cause)}`;
    const frames = host.framesOf(thrown);
    return { message: prefix + thrown.message + cause, frames: frames.length > 0 ? frames : host.framesOf(site) };
  }
  return { message: `Thrown: ${require('./format.js').inline(thrown)}`, frames: host.framesOf(site) };
}

class Step {
  static toFailure = toFailure;

  /** @param {import('./suite.js').Runnable} runnable */
  constructor(runnable) {
    this.runnable = runnable;
    this.timeout = runnable.timeout || host.timeout;
    this.isWaiting = true;
    /** @type {Failure[]} */
    this.failures = [];
  }

  /** @param {(failure: Failure) => void} onLateFailure Told of what goes wrong after the step is over. */
  start(onLateFailure) {
    const { body, kind, site } = this.runnable;
    const fail = (/** @type {unknown} */ thrown) =>
      this.isWaiting ? this.fail(toFailure(thrown, site)) : onLateFailure(toFailure(thrown, site));
    try {
      if (body.constructor.name.endsWith('GeneratorFunction'))
        require('./unsupported.js')(`A generator as a ${kind}`, 'Use an async function.')();
      if (body.length > 0) this.runWithDone(fail);
      else this.runToResult(fail);
    } catch (thrown) {
      this.fail(toFailure(thrown, site));
    }
  }

  /** @param {(thrown: unknown) => void} fail */
  runToResult(fail) {
    const result = this.runnable.body.call(undefined);
    if (typeof result?.then === 'function') {
      // Once a step has been given up, its rejection says nothing new.
      result.then(
        () => this.end(),
        (/** @type {unknown} */ thrown) => this.isWaiting && fail(thrown),
      );
    } else if (result !== undefined && this.runnable.kind === 'test') {
      this.abandon(`A test may return only a promise or undefined, not ${require('./format.js').inline(result)}.`);
    } else {
      this.end();
    }
  }

  /** @param {(thrown: unknown) => void} fail */
  runWithDone(fail) {
    let calls = 0;
    const result = this.runnable.body.call(undefined, (/** @type {unknown} */ error) => {
      if (++calls > 1) fail(new Error('done was called more than once.'));
      else if (!error) this.end();
      else if (this.isWaiting) fail(error);
    });
    if (typeof result?.then !== 'function') return;
    result.then(undefined, () => {});
    this.abandon(`A ${this.runnable.kind} cannot both take a done callback and return a promise.`);
  }

  end() {
    this.isWaiting = false;
  }

  /** @param {Failure} failure */
  fail(failure) {
    this.failures.push(failure);
    this.end();
  }

  /**
   * Fails at the place where the hook or test was declared.
   * @param {string} message
   */
  abandon(message) {
    this.fail({ message, frames: host.framesOf(this.runnable.site) });
  }

  timeOut() {
    if (!this.isWaiting) return;
    const scene = host.isPlaying ? `\n\n${require('./game/modules.js').tree().outline()}` : '';
    const advice = `Give it longer with its last argument, jest.setTimeout or --timeout.${scene}`;
    this.abandon(`The ${this.runnable.kind} exceeded its timeout of ${this.timeout} ms: ${this.awaited}. ${advice}`);
  }

  stall() {
    const advice = host.hasFakeTimers ? ' Fake timers fire only when the test advances them.' : '';
    this.abandon(`The ${this.runnable.kind} can never end: ${this.awaited}, and no timer or I/O is pending.${advice}`);
  }

  get awaited() {
    return this.runnable.body.length > 0 ? 'done has not been called' : 'its promise has not settled';
  }
}

module.exports = Step;
