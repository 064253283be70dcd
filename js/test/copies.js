'use strict';
// `describe.isolated`: a part of the file runs in a copy of the process, which app/test/FileRunCopies.cpp makes. All
// that the part changes ends with the copy, but for what the file's reports and snapshots must know.

const counter = require('./expect/counter.js');
const host = require('./host.js');

const { parse, stringify } = JSON;

/** What the work in this copy has given. */
let isOver = false;

/** Or each copy would. */
function loadDriver() {
  for (const load of Object.values(require('./game/modules.js'))) load();
  require('./expect/expect.js').loadMatchers();
}

/**
 * @param {import('./suite.js').Test | import('./suite.js').Block} part
 * @param {() => Generator<import('./schedule.js').Turn, boolean, any>} work False for an attempt that is to be repeated.
 * @param {boolean} mayStay Whether it may run in this process, if that cannot be copied.
 * @returns {Generator<import('./schedule.js').Turn, boolean, any>}
 */
function* inCopy(part, work, mayStay) {
  if (host.isPlaying) loadDriver();
  yield 'copy';
  const { isCopy, state, isRefused } = host.rare.outcomeOfCopy();
  if (isCopy) {
    if (host.isPlaying) require('./game/test-timers.js').forget();
    isOver = yield* work();
    yield 'end';
  }
  if (state) return adopt(parse(state));
  if (isRefused && mayStay) return yield* work();
  const isTest = !('children' in part);
  host.rare.reportLostCopy(isTest ? part.titles : []);
  if (isTest) host.unfinishedTests.push(part);
  else host.hasFileFailed = true;
  return true;
}

/** @returns {string} */
const stateOfCopy = () =>
  stringify({
    isOver,
    hasFileFailed: host.hasFileFailed,
    unfinished: host.unfinishedTests.map((test) => host.tests.indexOf(test)),
    snapshotCounts: [...counter.snapshots],
    snapshotFile: host.snapshotFile?.describeChanges(),
  });

/** @param {any} state */
function adopt(state) {
  if (!state.isOver) return false;
  host.hasFileFailed = state.hasFileFailed;
  host.unfinishedTests = state.unfinished.map((/** @type {number} */ index) => host.tests[index]);
  counter.snapshots = new Map(state.snapshotCounts);
  if (state.snapshotFile) require('./snapshots/file.js').snapshotFile().takeChanges(state.snapshotFile);
  return true;
}

module.exports = { inCopy, isOver: () => isOver, stateOfCopy };
