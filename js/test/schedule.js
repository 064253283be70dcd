'use strict';
// The order in which hooks and tests run, and each test's verdict. The generators yield a step to be
// run, and are resumed with its failures.

const counter = require('./expect/counter.js');
const host = require('./host.js');
const { testsOf } = require('./suite.js');

/**
 * @typedef {import('./suite.js').Block} Block
 * @typedef {import('./suite.js').Test} Test
 * @typedef {import('./host.js').Failure} Failure
 * @typedef {Generator<{runnable: import('./suite.js').Runnable, titles: string[]}, void, Failure[]>} Steps
 */

/**
 * @param {Block} block
 * @param {import('./suite.js').HookKind} kind
 */
const hooksOf = (block, kind) => block.hooks.filter((hook) => hook.kind === kind);

/**
 * @param {Test} test
 * @param {Failure[]} failures What its body did.
 * @returns {Failure[]}
 */
function judgeBody(test, failures) {
  if (!test.mustFail) return failures;
  if (failures.length > 0) return [];
  return [{ message: 'The test passed, though it is marked with .failing.', frames: host.framesOf(test.site) }];
}

/**
 * @param {Test} test
 * @param {Block[]} blocks Those around it, outermost first.
 * @param {Failure[]} inherited From the beforeAll hooks.
 * @returns {Generator<{runnable: import('./suite.js').Runnable, titles: string[]}, boolean, Failure[]>} Whether it passed.
 */
function* tryTest(test, blocks, inherited) {
  const { titles } = test;
  const failures = [...inherited];
  counter.reset(titles.join(' '));
  for (const runnable of blocks.flatMap((block) => hooksOf(block, 'beforeEach'))) {
    if (failures.length === 0) failures.push(...(yield { runnable, titles }));
  }
  if (failures.length === 0) failures.push(...judgeBody(test, yield { runnable: test, titles }));
  if (failures.length > 0 && host.isPlaying) host.native.noteFailure();
  for (const runnable of [...blocks].reverse().flatMap((block) => hooksOf(block, 'afterEach'))) {
    failures.push(...(yield { runnable, titles }));
  }
  if (failures.length === 0) failures.push(...counter.check());
  for (const failure of failures) host.native.failTest(failure);
  return failures.length === 0;
}

/** @type {(test: Test, status: import('./host.js').Status) => void} */
function endTest({ titles }, status) {
  if (status !== 'passed') host.unfinishedTests.push(titles.join(' '));
  host.native.endTest(titles, status);
}

/** @type {(test: Test, blocks: Block[], inherited: Failure[]) => Steps} */
function* runTest(test, blocks, inherited) {
  const snapshotsBefore = host.retries > 0 ? [...counter.snapshots] : [];
  let hasPassed = yield* tryTest(test, blocks, inherited);
  for (let retries = 0; !hasPassed && inherited.length === 0 && retries < host.retries; retries++) {
    host.rare.retryTest();
    counter.snapshots = new Map(snapshotsBefore);
    hasPassed = yield* tryTest(test, blocks, inherited);
  }
  endTest(test, hasPassed ? 'passed' : 'failed');
}

class Schedule {
  /**
   * @param {Block} root
   * @param {RegExp | null} filter
   * @param {(failure: Failure) => void} failFile
   */
  constructor(root, filter, failFile) {
    const tests = testsOf(root);
    const isFocused = tests.some((test) => test.mode === 'only');
    const wanted = isFocused ? 'only' : undefined;
    this.selected = new Set(
      tests.filter((test) => test.mode === wanted && (!filter || filter.test(test.titles.join(' ')))),
    );
    this.failFile = failFile;
  }

  /**
   * @param {Block[]} blocks The block to run, after those around it.
   * @param {Failure[]} inherited
   * @returns {Steps}
   */
  *run(blocks, inherited) {
    const block = blocks[blocks.length - 1];
    const { titles } = block;
    const runsHooks = block.hooks.length > 0 && testsOf(block).some((test) => this.selected.has(test));
    const failures = [...inherited];
    for (const runnable of runsHooks ? hooksOf(block, 'beforeAll') : []) failures.push(...(yield { runnable, titles }));
    for (const child of block.children) {
      if ('children' in child) yield* this.run([...blocks, child], failures);
      else if (this.selected.has(child)) yield* runTest(child, blocks, failures);
      else endTest(child, child.mode === 'todo' ? 'todo' : 'skipped');
    }
    for (const runnable of runsHooks ? hooksOf(block, 'afterAll') : [])
      (yield { runnable, titles }).forEach(this.failFile);
  }
}

module.exports = Schedule;
