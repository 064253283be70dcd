'use strict';
// Timers that fire only when the test moves the clock, to the millisecond. The generators yield after each timer.

const { TimerQueue } = require('./timer-queue.js');

/** @typedef {import('./timer-queue.js').Timer} Timer */

const FRAME_MS = 16;
/** Far from the real timers' ids, so that clearing one kind never hits the other. */
const FIRST_ID = 1e12;
/** A longer delay counts as 1, as in Node, and one that is not finite as 0. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** @param {number} delay */
function wholeDelay(delay) {
  if (!Number.isFinite(delay)) return 0;
  return delay > LONGEST_DELAY_MS ? 1 : Math.max(0, Math.trunc(delay));
}

class FakeClock {
  /** @param {number} timerLimit How many timers `runAll` may fire. */
  constructor(timerLimit) {
    this.timerLimit = timerLimit;
    this.time = 0;
    this.nextId = FIRST_ID;
    this.isFiring = false;
    /** @type {Map<unknown, Timer>} */
    this.timers = new Map();
    /** Cleared timers stay until they come first. */
    this.queue = new TimerQueue();
  }

  now() {
    return this.time;
  }

  /** The globals that this clock stands in for. */
  functions() {
    const clear = (/** @type {unknown} */ id) => void this.timers.delete(Number(id));
    /** @type {(repeats: boolean) => (callback: Function, delay?: number, ...args: unknown[]) => number} */
    const set =
      (repeats) =>
      (callback, delay, ...args) => {
        if (typeof callback !== 'function') throw new TypeError('A timer needs a callback function.');
        const whole = wholeDelay(Number(delay));
        return this.add(whole, () => callback(...args), repeats ? Math.max(1, whole) : undefined);
      };
    return {
      setTimeout: set(false),
      setInterval: set(true),
      requestAnimationFrame: (/** @type {Function} */ callback) =>
        this.add(FRAME_MS - (this.time % FRAME_MS), () => callback(this.time)),
      clearTimeout: clear,
      clearInterval: clear,
      cancelAnimationFrame: clear,
    };
  }

  /**
   * @param {number} delay
   * @param {() => void} callback
   * @param {number} [interval]
   */
  add(delay, callback, interval) {
    // A timer that sets itself again with no delay must not hold the clock still.
    const timer = { id: this.nextId++, due: this.time + (delay || Number(this.isFiring)), callback, interval };
    this.timers.set(timer.id, timer);
    this.queue.add(timer);
    return timer.id;
  }

  /** When the next timer is due: never, if there is none. */
  nextDue() {
    while (this.queue.first && !this.timers.has(this.queue.first.id)) this.queue.take();
    return this.queue.first?.due ?? Infinity;
  }

  fireNext() {
    const timer = this.queue.take();
    this.time = timer.due;
    if (timer.interval) this.queue.add(Object.assign(timer, { due: timer.due + timer.interval }));
    else this.timers.delete(timer.id);
    this.isFiring = true;
    try {
      timer.callback();
    } finally {
      this.isFiring = false;
    }
  }

  /**
   * A timer that throws does not hold up the others: the first error is thrown at the end.
   * @param {number} milliseconds
   */
  *advance(milliseconds) {
    let end = this.time + milliseconds;
    const errors = [];
    for (let due; (due = this.nextDue()) <= end; yield) {
      try {
        this.fireNext();
      } catch (error) {
        errors.push(error);
      }
      end += this.time - due; // The timer may have advanced the clock itself.
    }
    this.time = end;
    if (errors.length > 0) throw errors[0];
  }

  *advanceToNext(steps = 1) {
    for (let taken = 0; taken < steps && this.timers.size > 0; taken++) yield* this.advance(this.nextDue() - this.time);
  }

  *runPending() {
    yield* this.advance(
      [...this.timers.values()].reduce((last, { due }) => Math.max(last, due), this.time) - this.time,
    );
  }

  *runAll() {
    for (let fired = 0; this.nextDue() < Infinity; fired++) {
      if (fired === this.timerLimit)
        throw new Error(`Aborting after running ${fired} timers, assuming an infinite loop.`);
      yield this.fireNext();
    }
  }
}

module.exports = FakeClock;
