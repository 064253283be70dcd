'use strict';
// Promises that the runner's loop keeps: after the microtasks have run, or after one tick.

/** @typedef {{resolve: (value?: unknown) => void, site: Error}} Wait */

/** @type {{turn: Wait[], frame: Wait[]}} */
const pending = { turn: [], frame: [] };

/** Those of `setImmediate`, by id. @type {Map<number, () => void>} */
const immediates = new Map();

module.exports = {
  FRAME_MS: 1000 / 60,
  pending,
  immediates,

  runImmediate() {
    const [[id, run]] = immediates;
    immediates.delete(id);
    run();
  },

  /**
   * @param {keyof typeof pending} kind
   * @param {Error} site The test's call that is waiting.
   */
  next: (kind, site) => new Promise((resolve) => pending[kind].push({ resolve, site })),

  /** @param {keyof typeof pending} kind */
  release(kind) {
    for (const { resolve } of pending[kind].splice(0)) resolve();
  },

  /** Leaves every wait unsettled for good, so that a test that has ended goes no further. Returns the oldest. */
  drop: () => [...pending.turn.splice(0), ...pending.frame.splice(0)].at(0),
};
