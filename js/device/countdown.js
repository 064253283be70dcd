'use strict';

const loop = require('native:loop');

/** Runs one callback after some seconds of virtual time, not counting the time for which it is paused. */
class Countdown {
  paused = false;
  /** @type {(() => void) | undefined} */
  #callback;
  /** The loop's id for the callback, while time is running. */
  #id = 0;
  #since = 0;
  #seconds = 0;

  /** Seconds to go. */
  get remaining() {
    return Math.max(0, this.#seconds - (this.#id ? (loop.now() - this.#since) / 1000 : 0));
  }

  /**
   * Replaces what was pending.
   * @param {number} seconds
   * @param {() => void} callback
   */
  start(seconds, callback) {
    this.cancel();
    this.#seconds = seconds;
    this.#callback = callback;
    this.#run();
  }

  cancel() {
    this.#halt();
    this.#callback = undefined;
  }

  pause() {
    this.#halt();
    this.paused = true;
  }

  resume() {
    this.paused = false;
    this.#run();
  }

  #run() {
    const callback = this.#callback;
    if (!callback || this.paused || this.#id) return;
    this.#since = loop.now();
    this.#id = loop.schedule(() => {
      this.cancel();
      callback();
    }, this.#seconds * 1000);
  }

  #halt() {
    this.#seconds = this.remaining;
    if (this.#id) loop.cancel(this.#id);
    this.#id = 0;
  }
}

module.exports = { Countdown };
