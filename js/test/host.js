'use strict';
// The library's link to the runner. A restart replaces `native`, `global` and `require`, so read them at each use.

/**
 * @typedef {[name: string, file: string, line: number, column: number, isAwaiting: boolean]} Frame
 * @typedef {{message: string, frames: Frame[]}} Failure One from the host has more fields, which go back to it untouched.
 * @typedef {'passed' | 'failed' | 'skipped' | 'todo'} Status
 *
 * @typedef {object} Native What app/test/FileRun.cpp provides. Those from `boot` on need `--game`.
 * @property {(titles: string[], kind: string, timeoutMs: number) => void} beginStep Starts the clock of a hook or test.
 * @property {(error: unknown, stack: string) => Frame[]} framesOf Those in the user's scripts.
 * @property {(failure: Failure) => void} failTest Belongs to the next `endTest`.
 * @property {(failure: Failure) => void} failFile
 * @property {(titles: string[], status: Status) => void} endTest
 * @property {() => number} now The virtual clock, in milliseconds.
 * @property {() => boolean} isPending Whether a timer, a frame or I/O is still to come.
 * @property {(limit: number) => void} tick Runs one tick, skipping idle time no further than `limit`.
 * @property {() => RareNative} more
 * @property {(changesAsJson: string) => void} chooseDevice For the next boot and its restarts.
 * @property {(thrown: unknown) => boolean} forgive If `--ignore-error` accepts what the game threw, reports it as uncaught.
 * @property {() => void} boot Boots the package once the script has yielded.
 * @property {() => boolean} isLaunching Whether the first scene of the latest boot may yet come.
 * @property {() => string} endLaunch Ends the wait for that scene. It gives what is wrong, or ''.
 * @property {(lookUp: (name: string) => unknown) => object} makeComputedObject It has the names that `lookUp` knows.
 * @property {(builtIn: object, name: string) => void} unlockProperty Lets it be deleted.
 * @property {() => boolean} isTestCalling Whether the running code is a test's or a helper's, and not the game's.
 * @property {() => void} noteFailure Keeps the screen as it is now for the running test, which has failed.
 *
 * Those for pictures, from app/test/EvidenceCollector.cpp:
 * @property {(path: string) => Uint8Array} takeScreenshot
 * @property {(name: string, testName: string, mostPixels: number, mostShare: number, isNegated: boolean) => {pass: boolean, message: string}} matchScreenshot
 * @property {(caption: string, touch: number[]) => void} noteInput The touch is x, y, x, y as shares of the screen, or empty.
 *
 * @typedef {object} RareNative What most files never need.
 * @property {(path: string) => string} realFileAt With its links followed, or '' unless it is a file.
 * @property {(path: string) => string} readFile
 * @property {(path: string, text: string) => void} writeFile Empty text removes the file.
 * @property {() => {env: Record<string, string>}} makeProcess
 * @property {(path: string, source: string) => string} codeOf As CommonJS.
 * @property {(path: string, code: string, require: Function) => Function} compile
 * @property {(frame: Frame) => Frame} inSource Follows a source map.
 * @property {() => void} retryTest Sets the failures so far aside.
 * @property {(line: string) => void} log
 * @property {string} testFile
 * @property {string} device Its name in the configuration, or ''.
 * @property {boolean} updatesSnapshots
 * @property {boolean} isCi
 */

/** @type {WeakMap<Native, RareNative>} */
const rareNatives = new WeakMap();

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
  /** How often a failed test runs again. */
  retries: 0,
  /** The full names of the tests that were skipped or have failed. */
  unfinishedTests: /** @type {string[]} */ ([]),
  /** Called once the file's last hook has ended. */
  atEnd: /** @type {(() => void)[]} */ ([]),

  /** @returns {RareNative} */
  get rare() {
    if (!rareNatives.has(this.native)) rareNatives.set(this.native, this.native.more());
    return /** @type {RareNative} */ (rareNatives.get(this.native));
  },

  /** @param {Error} error */
  framesOf(error) {
    return this.native.framesOf(error, String(error.stack).replace(error.message, ''));
  },
};
