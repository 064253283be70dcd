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
 * @property {(title: string) => string} fileStemOf
 * @property {(text: string) => string} digestOf
 * @property {(name: string) => boolean} hasScreenshot
 * @property {(stored: string, own: string, mostPixels: number, mostShare: number, isNegated: boolean) => {pass: boolean, message: string}} matchScreenshot
 * @property {(caption: string, touch: number[]) => void} noteInput The touch is x, y, x, y as shares of the screen, or empty.
 *
 * @typedef {object} RareNative What most files never need.
 * @property {(path: string) => boolean} isFile
 * @property {(path: string, text: string) => void} writeFile Empty text removes the file.
 * @property {(path: string) => {bytes: string, isUtf8: boolean, digest: string}} readForEdit Each byte past ASCII is a `_`.
 * @property {(snapshot: object) => void} claimInline Its fields are those in app/test/InlineSnapshots.h.
 * @property {(value: unknown) => unknown} structuredClone
 * @property {() => {isCopy: boolean, state: string, isRefused: boolean}} outcomeOfCopy
 * @property {(titles: string[]) => void} reportLostCopy Fails the test, or with no titles the file.
 * @property {(frame: Frame) => Frame} inSource Follows a source map.
 * @property {() => void} retryTest Sets the failures so far aside.
 * @property {(line: string) => void} log
 * @property {string} testFile
 * @property {string} device Its name in the configuration, or ''.
 * @property {boolean} updatesSnapshots
 * @property {boolean} isCi
 *
 * The loader's, from app/modules/ProjectModules.cpp:
 * @property {(name: string, importer: string) => string} resolve A real path, or ''.
 * @property {(name: string, importer: string) => string} resolveMock The same, in a `__mocks__` folder.
 * @property {(path: string) => string} readText
 * @property {(path: string, require: Function) => Function} compile
 * @property {() => Record<string, string>} environment
 * @property {() => string} workingFolder
 * @property {boolean} isDebugBuild
 */

/** @type {WeakMap<Native, RareNative>} */
const rareNatives = new WeakMap();

module.exports = {
  native: /** @type {Native} */ ({}),
  /** The scope in which the game runs now. */
  global: /** @type {any} */ (globalThis),
  /** Loads an embedded module in that scope. */
  require: (/** @type {string} */ name) => require(name),
  /** The loader also serves `jsb run`. */
  isUnderTest: false,
  hasGame: false,
  hasFileFailed: false,
  /** Whether `game.boot` has been called. */
  isPlaying: false,
  hasFakeTimers: false,
  /** With `--game`, the names of the globals that were there before this library. */
  givenGlobals: /** @type {PropertyKey[]} */ ([]),
  /** For a hook or test that names none, in real milliseconds. */
  timeout: 0,
  /** How often a failed test runs again. */
  retries: 0,
  /** All that the file has declared. */
  tests: /** @type {{titles: string[]}[]} */ ([]),
  /** Those that were skipped or have failed. */
  unfinishedTests: /** @type {{titles: string[]}[]} */ ([]),
  /** Fails what is running, and lets it go on. @type {(thrown: unknown, site: Error) => void} */
  failSoftly: () => {},
  /** Once a test has used it. @type {import('./snapshots/file.js').SnapshotFile | undefined} */
  snapshotFile: undefined,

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
