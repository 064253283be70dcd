'use strict';
// The library's link to the runner. A restart replaces `native`, `global` and `require`, so read them at each use.

/**
 * @typedef {[name: string, file: string, line: number, column: number, isAwaiting: boolean]} Frame
 * @typedef {{message: string, frames: Frame[]}} Failure
 *
 * @typedef {object} Native What app/test/FileRun.cpp provides. Those from `boot` on need `--game`.
 * @property {(titles: string[], kind: string, timeoutMs: number) => void} beginStep Starts the clock of a hook or test.
 * @property {(error: unknown, stack: string) => Frame[]} framesOf Those in the user's scripts.
 * @property {(message: string, frames: Frame[]) => void} failTest Belongs to the next `endTest`.
 * @property {(message: string, frames: Frame[]) => void} failFile
 * @property {(titles: string[], status: number) => void} endTest
 * @property {() => number} now The virtual clock, in milliseconds.
 * @property {() => boolean} isPending Whether a timer, a frame or I/O is still to come.
 * @property {(limit: number) => void} tick Runs one tick, skipping idle time no further than `limit`.
 * @property {() => void} boot Boots the package once the script has yielded.
 * @property {() => boolean} isLaunching Whether the first scene of the latest boot may yet come.
 * @property {() => string} endLaunch Ends the wait for that scene. It gives what is wrong, or ''.
 * @property {(lookUp: (name: string) => unknown) => object} makeComputedObject It has the names that `lookUp` knows.
 * @property {() => boolean} isTestCalling Whether the running code is a test's or a helper's, and not the game's.
 * @property {() => void} noteFailure Keeps the screen as it is now for the running test, which has failed.
 *
 * Those for pictures, from app/test/EvidenceCollector.cpp:
 * @property {(path: string) => Uint8Array} takeScreenshot
 * @property {(name: string, testName: string, mostPixels: number, mostShare: number, isNegated: boolean) => {pass: boolean, message: string}} matchScreenshot
 * @property {(caption: string, touch: number[]) => void} noteInput The touch is x, y, x, y as shares of the screen, or empty.
 */

module.exports = {
  native: /** @type {Native} */ ({}),
  /** The scope in which the game runs now. */
  global: /** @type {any} */ (globalThis),
  /** Loads an embedded module in that scope. */
  require: (/** @type {string} */ name) => require(name),
  hasGame: false,
  /** Whether `game.boot` has been called. */
  isPlaying: false,
  hasFakeTimers: false,
  /** With `--game`, the names of the globals that were there before this library. */
  givenGlobals: /** @type {PropertyKey[]} */ ([]),
  /** For a hook or test that names none, in real milliseconds. */
  timeout: 0,

  /** @param {Error} error */
  framesOf(error) {
    return this.native.framesOf(error, String(error.stack).replace(error.message, ''));
  },
};
