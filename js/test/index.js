'use strict';
// The test library as the runner drives it: `attach`, `start`, then `poll` until the file is done.

const counter = require('./expect/counter.js');
const globals = require('./globals.js');
const host = require('./host.js');
const Schedule = require('./schedule.js');
const Step = require('./step.js');
const suite = require('./suite.js');
const waits = require('./waits.js');

/**
 * @typedef {'turn' | 'frame' | 'event' | 'copy'} Need What `poll` asks of the runner: the microtasks, a frame, whatever is due, or a fork.
 * @typedef {import('./schedule.js').Steps} Steps
 * @typedef {import('./modules/link.js').Module} Module
 */

/** A chain of immediates lets the clock move on after this many. */
const IMMEDIATES_IN_A_ROW = 100;

/** @type {Steps} */
let steps;
/** @type {Step | null} */
let step = null;
/** @type {RegExp | null} */
let filter = null;
let immediatesRun = 0;

/** @param {import('./host.js').Failure} failure */
function failFile(failure) {
  host.hasFileFailed = true;
  host.native.failFile(require('./node/absent.js')(failure));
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

host.failSoftly = (thrown, site) => {
  const failure = Step.toFailure(thrown, site);
  if (step) step.failures.push(failure);
  else failFile(failure);
};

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
  host.native = native;
  host.timeout = timeout;
  host.hasGame = hasGame;
  host.isUnderTest = true;
  if (hasGame) host.givenGlobals = Reflect.ownKeys(globalThis);
  globals.install(hasOwnBuiltin);
}

const scope = () => require('./game/scope.js');

/** A step that belongs to the file as a whole. @type {(kind: string, body: () => unknown) => Steps} */
function* runPhase(kind, body) {
  const runnable = { kind, body, timeout: host.timeout && Math.max(host.timeout, 5000), site: new Error() };
  (yield { runnable, titles: [] }).forEach(failFile);
}

/** @returns {Steps} */
function* cleanUp() {
  if (host.isPlaying) yield* runPhase('clean-up after the tests', require('./game/test-timers.js').playOut);
}

/** @type {(module: Module | undefined, mayBeHelper: boolean) => Steps} */
function* runFile(module, mayBeHelper) {
  if (module?.loading && !host.hasFileFailed) yield* runPhase('loading of the file', () => module.loading);
  const { root, firstFocus } = suite.close();
  const tests = (host.tests = suite.testsOf(root));
  if (host.hasFileFailed) return;
  if (tests.length === 0 && !mayBeHelper) return failFile({ message: 'The file has no tests.', frames: [] });
  yield* new Schedule(tests, filter, failFile, cleanUp).run([root], []);
  counter.takeUnfinished().forEach(failFile);
  yield* cleanUp();
  if (firstFocus && host.rare.isCi) {
    const message = '.only would leave the other tests out, so it fails under --ci. Take it out.';
    failFile({ message, frames: host.framesOf(firstFocus) });
  }
}

/**
 * Call it once the test file's code has run, or has begun to wait.
 * @type {(...file: Parameters<typeof runFile>) => void}
 */
const start = (module, mayBeHelper) => void (steps = runFile(module, mayBeHelper));

/** @param {Step} ended */
function failuresOf(ended) {
  const forgotten = waits.drop();
  if (!forgotten && ended.failures.length === 0) return ended.failures;
  counter.takeUnfinished();
  if (!forgotten || ended.failures.length > 0) return ended.failures;
  return [
    {
      message: `The ${ended.runnable.kind} ended while this call was under way: await it.`,
      frames: host.framesOf(forgotten.site),
    },
  ];
}

function finish() {
  try {
    host.snapshotFile?.save();
  } catch (/** @type {any} */ error) {
    failFile({ message: error.message, frames: [] });
  }
}

/** @returns {Need | void} */
function startNextStep() {
  const { done, value } = steps.next(step ? failuresOf(step) : []);
  step = null;
  if (done) return finish();
  if (typeof value === 'string') return value === 'copy' ? value : undefined;
  step = new Step(value.runnable);
  host.native.beginStep(value.titles, step.runnable.kind, step.timeout);
  step.start(failCurrent);
  return 'turn';
}

/** Moves on as far as it can. The runner lets the microtasks run before it calls again. @returns {Need | void} Nothing at the end. */
function poll() {
  if (waits.immediates.size > 0 && ++immediatesRun % IMMEDIATES_IN_A_ROW !== 0) return (waits.runImmediate(), 'turn');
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
  /** @type {typeof import('./modules/loader.js').requireFor} */
  requireFor: (...importer) => require('./modules/loader.js').requireFor(...importer),
  showInLog: (/** @type {unknown} */ value) => require('./format.js').forLog(value),
  isCopyOver: () => require('./copies.js').isOver(),
  stateOfCopy: () => require('./copies.js').stateOfCopy(),
  timeOut: () => step?.timeOut(),
  stall: () => waits.immediates.size === 0 && step?.stall(),
};
