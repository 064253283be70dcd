'use strict';
// The library's link to the runner. A restart replaces `native`, `global` and `require`, so read them at each use.

/**
 * @typedef {{message: string, stack: string}} Failure
 *
 * @typedef {object} Native What app/test/FileRun.cpp provides.
 * @property {(titles: string[], kind: string, timeoutMs: number) => void} beginStep Starts the clock of a hook or test.
 * @property {(message: string, stack: string) => void} failTest Belongs to the next `endTest`.
 * @property {(message: string, stack: string) => void} failFile
 * @property {(titles: string[], status: number) => void} endTest
 * @property {() => void} boot Runs the package's builtin and main.js once the script has yielded.
 * @property {() => number} now The virtual clock, in milliseconds.
 * @property {() => boolean} isPending Whether a timer, a frame or I/O is still to come.
 * @property {(limit: number) => void} tick Runs one tick, skipping idle time no further than `limit`.
 */

module.exports = {
  native: /** @type {Native} */ ({}),
  /** The scope in which the game runs now. */
  global: /** @type {any} */ (globalThis),
  /** Loads an embedded module in that scope. */
  require: (/** @type {string} */ name) => require(name),
  /** Whether `game.boot` has been called. */
  isPlaying: false,
  hasFakeTimers: false,
  /** With `--game`, the names of the globals that were there before this library. */
  givenGlobals: /** @type {PropertyKey[]} */ ([]),
  /** For a hook or test that names none, in real milliseconds. */
  timeout: 0,
};
