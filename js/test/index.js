'use strict';
// The test library as the runner drives it: `attach`, `start`, then `poll` until the file is done.

const globals = require('./globals.js');
const host = require('./host.js');
const requireFor = require('./require.js');
const Schedule = require('./schedule.js');
const Step = require('./step.js');
const suite = require('./suite.js');
const waits = require('./waits.js');

/** @typedef {'turn' | 'frame' | 'event'} Need What `poll` asks of the runner: the microtasks, a frame, or whatever is due. */

/** @type {import('./schedule.js').Steps} */
let steps;
/** @type {Step | null} */
let step = null;
/** @type {RegExp | null} */
let filter = null;
let hasFileFailed = false;

/** @param {import('./host.js').Failure} failure */
function failFile(failure) {
  hasFileFailed = true;
  host.native.failFile(failure);
}

/**
 * Fails what is running now: a hook or a test, else the file.
 * @param {import('./host.js').Failure} failure
 */
function failCurrent(failure) {
  if (step) step.fail(failure);
  else failFile(failure);
}

/**
 * The stack gains the running test's place, since a timer or a frame does not lead there.
 * @param {import('./host.js').Failure} problem
 */
const failUncaught = (problem) =>
  failCurrent({ ...problem, frames: [...problem.frames, ...(step ? host.framesOf(step.runnable.site) : [])] });

/**
 * @param {import('./host.js').Native} native
 * @param {number} timeout
 * @param {string} pattern Of the tests to run.
 * @param {boolean} hasGame
 * @param {boolean} hasOwnBuiltin
 * @returns {string | void} What is wrong with the pattern.
 */
function attach(native, timeout, pattern, hasGame, hasOwnBuiltin) {
  try {
    filter = pattern ? new RegExp(pattern, 'i') : null;
  } catch (/** @type {any} */ error) {
    return error.message;
  }
  Object.assign(host, { native, timeout, hasGame });
  if (hasGame) host.givenGlobals = Reflect.ownKeys(globalThis);
  globals.install(hasOwnBuiltin);
}

/** @type {(importer: string, prefersModules: boolean) => Function} */
const makeRequire = (importer, prefersModules) =>
  requireFor(importer, prefersModules, () => require('./modules/loader.js'));

const scope = () => require('./game/scope.js');

/** Call it once the test file has been loaded. */
function start() {
  const root = suite.close();
  if (!hasFileFailed && suite.testsOf(root).length === 0) failFile({ message: 'The file has no tests.', frames: [] });
  if (hasFileFailed) root.children = [];
  steps = new Schedule(root, filter, failFile).run([root], []);
}

/** @param {Step} ended */
function failuresOf(ended) {
  const forgotten = waits.drop();
  if (!forgotten || ended.failures.length > 0) return ended.failures;
  return [
    {
      message: `The ${ended.runnable.kind} ended while this call was under way: await it.`,
      frames: host.framesOf(forgotten.site),
    },
  ];
}

function finish() {
  for (const save of host.atEnd) {
    try {
      save();
    } catch (/** @type {any} */ error) {
      failFile({ message: error.message, frames: [] });
    }
  }
}

/** @returns {Need | void} */
function startNextStep() {
  const { done, value } = steps.next(step ? failuresOf(step) : []);
  step = done ? null : new Step(value.runnable);
  if (done || !step) return finish();
  host.native.beginStep(value.titles, step.runnable.kind, step.timeout);
  step.start(failCurrent);
  return 'turn';
}

/** Moves on as far as it can. The runner lets the microtasks run before it calls again. @returns {Need | void} Nothing at the end. */
function poll() {
  if (!step?.isWaiting) return startNextStep();
  if (waits.pending.turn.length === 0) return waits.pending.frame.length > 0 ? 'frame' : 'event';
  waits.release('turn');
  return 'turn';
}

module.exports = {
  attach,
  start,
  poll,
  endFrame: () => waits.release('frame'),
  beforeRestart: () => scope().beforeRestart(),
  afterRestart: (/** @type {import('./game/scope.js').Scope} */ newest) => scope().afterRestart(newest),
  afterGameRan: () => scope().afterGameRan(),
  gameNames: () => scope().gameNames,
  globalNamed: (/** @type {string} */ name) => globals.library[name],
  fail: failUncaught,
  makeRequire,
  hoistMocks: (/** @type {string} */ code) => require('./modules/hoist.js')(code),
  timeOut: () => step?.timeOut(),
  stall: () => step?.stall(),
};
