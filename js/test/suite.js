'use strict';
// Collects a file's describe blocks, tests and hooks into a tree.

/**
 * @typedef {'only' | 'skip' | 'todo' | undefined} Mode
 * @typedef {'beforeAll' | 'beforeEach' | 'afterEach' | 'afterAll'} HookKind
 *
 * @typedef {object} Runnable
 * @property {string} kind "test" or a hook's name.
 * @property {Function} body
 * @property {number | undefined} timeout
 * @property {Error} site Made where it was declared, for failures that have no stack of their own.
 *
 * @typedef {Runnable & {titles: string[], mode: Mode, mustFail: boolean}} Test
 * @typedef {{titles: string[], mode: Mode, isIsolated: boolean, hooks: Runnable[], children: (Block | Test)[]}} Block
 */

/** @type {Block} */
const root = { titles: [], mode: undefined, isIsolated: false, hooks: [], children: [] };

/** @type {Block | null} */
let openBlock = root;
/** Where `.only` was first used. @type {Error | undefined} */
let firstFocus;

/** @param {string} what */
function currentBlock(what) {
  if (!openBlock)
    throw new Error(
      `${what} cannot be declared once the tests have started: not in a test or hook, nor after an await.`,
    );
  return openBlock;
}

/**
 * @param {string} what
 * @param {unknown} body
 * @returns {asserts body is Function}
 */
function requireFunction(what, body) {
  if (typeof body === 'function') return;
  const advice = what === 'test' && body === undefined ? ' Use test.todo for a test that is not written yet.' : '';
  throw new TypeError(`${what} needs a callback function.${advice}`);
}

/** @param {unknown} title */
function titleText(title) {
  if (typeof title === 'function' && title.name) return title.name;
  if (typeof title === 'string' || typeof title === 'number') return String(title);
  throw new TypeError('A title must be a string, a number, or a named function or class.');
}

/**
 * @param {Block} block
 * @returns {Test[]}
 */
function testsOf(block) {
  return block.children.flatMap((child) => ('children' in child ? testsOf(child) : child));
}

/**
 * Hands a block's mode to its tests. In a focused block, a focused test narrows the focus further.
 * @param {Block} block
 */
function passModeDown(block) {
  const tests = block.children.filter((child) => !('children' in child));
  if (block.mode === 'only' && tests.some((test) => test.mode === 'only')) return;
  for (const test of tests) test.mode = block.mode === 'skip' ? 'skip' : (test.mode ?? block.mode);
}

/** @type {(mode: Mode, isolates?: boolean) => (title: unknown, body: unknown) => void} */
const blockDeclarer =
  (mode, isolates = false) =>
  (title, body) => {
    const parent = currentBlock('A describe block');
    requireFunction('describe', body);
    if (mode === 'only') firstFocus ??= new Error();
    const inherited = parent.mode === 'skip' ? 'skip' : (mode ?? parent.mode);
    const isIsolated = isolates || parent.isIsolated;
    /** @type {Block} */
    const block = {
      titles: [...parent.titles, titleText(title)],
      mode: inherited,
      isIsolated,
      hooks: [],
      children: [],
    };
    parent.children.push(block);
    openBlock = block;
    try {
      if (typeof body()?.then === 'function')
        throw new Error('A describe callback must declare its tests synchronously, not return a promise.');
    } finally {
      openBlock = parent;
    }
    if (block.hooks.length > 0 && testsOf(block).length === 0) {
      throw new Error(`${block.hooks[0].kind} is used in a describe block that has no tests.`);
    }
    passModeDown(block);
  };

/**
 * @param {Mode} mode
 * @param {boolean} [mustFail]
 */
const testDeclarer =
  (mode, mustFail = false) =>
  (
    /** @type {unknown} */ title,
    /** @type {unknown} */ body,
    /** @type {number | undefined} */ timeout = undefined,
  ) => {
    const block = currentBlock('A test');
    requireFunction('test', body);
    if (mode === 'only') firstFocus ??= new Error();
    const titles = [...block.titles, titleText(title)];
    block.children.push({ kind: 'test', body, timeout, site: new Error(), titles, mode, mustFail });
  };

/** @param {HookKind} kind */
const hookDeclarer = (kind) => (/** @type {unknown} */ body, /** @type {number | undefined} */ timeout) => {
  const block = currentBlock('A hook');
  requireFunction(kind, body);
  block.hooks.push({ kind, body, timeout, site: new Error() });
};

/**
 * @template {(title: string, body: Function, timeout?: number) => void} Declare
 * @param {Declare} declare
 */
function withEach(declare) {
  return Object.assign(declare, { each: (/** @type {any[]} */ ...table) => require('./each.js')(declare, table) });
}

/** @param {Mode} mode */
const testFamily = (mode) =>
  Object.assign(withEach(testDeclarer(mode)), { failing: withEach(testDeclarer(mode, true)) });

/** @param {unknown[]} args */
function todo(...args) {
  if (args.length !== 1) throw new TypeError('test.todo takes only a title.');
  testDeclarer('todo')(args[0], () => {});
}

const concurrent = () =>
  require('./unsupported.js')('test.concurrent', "Files run in parallel; a file's tests in order.")();
Object.assign(concurrent, { each: concurrent, only: concurrent, skip: concurrent, failing: concurrent });

const test = Object.assign(testFamily(undefined), {
  only: testFamily('only'),
  skip: testFamily('skip'),
  todo,
  concurrent,
  /** @type {typeof import('./expect/playwright.js').step} */
  step: (title, body) => require('./expect/playwright.js').step(title, body),
});

/** @param {boolean} isolates */
const describeFamily = (isolates) =>
  Object.assign(withEach(blockDeclarer(undefined, isolates)), {
    only: withEach(blockDeclarer('only', isolates)),
    skip: withEach(blockDeclarer('skip', isolates)),
  });

const describe = Object.assign(describeFamily(false), { isolated: describeFamily(true) });

const globals = {
  describe,
  fdescribe: describe.only,
  xdescribe: describe.skip,
  test,
  xtest: test.skip,
  it: test,
  fit: test.only,
  xit: test.skip,
  beforeAll: hookDeclarer('beforeAll'),
  beforeEach: hookDeclarer('beforeEach'),
  afterEach: hookDeclarer('afterEach'),
  afterAll: hookDeclarer('afterAll'),
};

/** Ends the collection. */
function close() {
  openBlock = null;
  return { root, firstFocus };
}

module.exports = { globals, close, testsOf };
