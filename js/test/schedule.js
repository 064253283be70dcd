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
 * @typedef {{runnable: import('./suite.js').Runnable, titles: string[]} | 'copy' | 'end'} Turn The words are those of copies.js.
 * @typedef {Generator<Turn, void, Failure[]>} Steps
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
 * @returns {Generator<Turn, boolean, Failure[]>} Whether it passed.
 */
function* tryTest(test, blocks, inherited) {
  const { titles } = test;
  const failures = [...inherited];
  counter.reset(test);
  for (const runnable of blocks.flatMap((block) => hooksOf(block, 'beforeEach'))) {
    if (failures.length === 0) failures.push(...(yield { runnable, titles }));
  }
  if (failures.length === 0) failures.push(...judgeBody(test, yield { runnable: test, titles }));
  if (failures.length > 0 && host.isPlaying) host.native.noteFailure();
  for (const runnable of [...blocks].reverse().flatMap((block) => hooksOf(block, 'afterEach'))) {
    failures.push(...(yield { runnable, titles }));
  }
  if (failures.length === 0) failures.push(...counter.check());
  for (const failure of failures) host.native.failTest(require('./node/absent.js')(failure));
  return failures.length === 0;
}

/** @type {(test: Test, status: import('./host.js').Status) => void} */
function endTest(test, status) {
  if (status !== 'passed') host.unfinishedTests.push(test);
  host.native.endTest(test.titles, status);
}

/** @type {(test: Test, blocks: Block[], inherited: Failure[], mayRetry: boolean) => Generator<Turn, boolean, Failure[]>} Whether the test is over. */
function* attempt(test, blocks, inherited, mayRetry) {
  const snapshotsBefore = mayRetry ? [...counter.snapshots] : [];
  const hasPassed = yield* tryTest(test, blocks, inherited);
  if (hasPassed || !mayRetry) return (endTest(test, hasPassed ? 'passed' : 'failed'), true);
  host.rare.retryTest();
  counter.snapshots = new Map(snapshotsBefore);
  return false;
}

/** @type {(block: Block, kind: 'beforeAll' | 'afterAll') => Generator<Turn, Failure[], Failure[]>} */
function* runHooksOfBlock(block, kind) {
  const { titles } = block;
  const failures = [];
  counter.owner = { titles, kind };
  for (const runnable of hooksOf(block, kind)) failures.push(...(yield { runnable, titles }));
  return failures;
}

class Schedule {
  /**
   * @param {Test[]} tests
   * @param {RegExp | null} filter
   * @param {(failure: Failure) => void} failFile
   * @param {() => Steps} cleanUp What comes last in a process.
   */
  constructor(tests, filter, failFile, cleanUp) {
    const isFocused = tests.some((test) => test.mode === 'only');
    const wanted = isFocused ? 'only' : undefined;
    this.selected = new Set(
      tests.filter((test) => test.mode === wanted && (!filter || filter.test(test.titles.join(' ')))),
    );
    this.failFile = failFile;
    this.cleanUp = cleanUp;
  }

  /**
   * @param {Block[]} blocks The block to run, after those around it.
   * @param {Failure[]} inherited
   * @returns {Steps}
   */
  *run(blocks, inherited) {
    const block = blocks[blocks.length - 1];
    const runsHooks = this.runsHooksOf(block);
    const failures = [...inherited];
    if (runsHooks) failures.push(...(yield* runHooksOfBlock(block, 'beforeAll')));
    for (const child of block.children) {
      if ('children' in child) yield* this.runInner([...blocks, child], failures);
      else if (this.selected.has(child)) yield* this.runTest(child, blocks, failures);
      else endTest(child, child.mode === 'todo' ? 'todo' : 'skipped');
    }
    if (runsHooks) (yield* runHooksOfBlock(block, 'afterAll')).forEach(this.failFile);
  }

  /** @param {Block} block */
  runsHooksOf(block) {
    return (
      block.hooks.some(({ kind }) => kind.endsWith('All')) && testsOf(block).some((test) => this.selected.has(test))
    );
  }

  /** Within an isolated block, what one block sets up must not reach the next. @type {(blocks: Block[], inherited: Failure[]) => Steps} */
  *runInner(blocks, inherited) {
    const [outer, block] = blocks.slice(-2);
    const run = () => this.run(blocks, inherited);
    if (!outer.isIsolated || !this.runsHooksOf(block)) return yield* run();
    yield* this.inCopy(block, function* () {
      yield* run();
      return true;
    });
  }

  /** @type {(test: Test, blocks: Block[], inherited: Failure[]) => Steps} */
  *runTest(test, blocks, inherited) {
    const isIsolated = blocks[blocks.length - 1].isIsolated && inherited.length === 0;
    for (let retries = 0, isOver = false; !isOver; retries++) {
      const run = () => attempt(test, blocks, inherited, inherited.length === 0 && retries < host.retries);
      isOver = yield* isIsolated ? this.inCopy(test, run) : run();
    }
  }

  /** @type {(part: Test | Block, run: () => Generator<Turn, boolean, Failure[]>) => Generator<Turn, boolean, Failure[]>} */
  inCopy(part, run) {
    const { cleanUp } = this;
    function* work() {
      const isOver = yield* run();
      if (isOver) yield* cleanUp();
      return isOver;
    }
    return require('./copies.js').inCopy(part, work, this.selected.size === 1);
  }
}

module.exports = Schedule;
