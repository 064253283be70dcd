'use strict';
// The members of `jest` that replace modules.

const host = require('../host.js');
const { fn } = require('../mock.js');
const { exportsNow, loadFile, pathOf, state } = require('./loader.js');

/** The stand-ins that have been made, by the function that made each. They go with the registry. @type {WeakMap<object, Map<Function, unknown>>} */
const madeWith = new WeakMap();

const callingFile = () => host.framesOf(new Error())[0]?.[1] ?? host.rare.testFile;

/** @type {(name: string, importer: string) => string} */
const keyOf = (name, importer) => host.rare.resolve(name, importer) || name;

/** @param {string} path */
const exportsOf = (path) => exportsNow(loadFile(path), path);

/** Those of `jest.onGenerateMock`. @type {((path: string, made: unknown) => unknown)[]} */
const adjusters = [];

/**
 * A copy in which functions and methods are mocks, and arrays are empty.
 * @type {(value: any, copies?: Map<unknown, unknown>) => any}
 */
function automock(value, copies = new Map()) {
  if (Object(value) !== value || copies.has(value)) return copies.get(value) ?? value;
  if (Array.isArray(value)) return [];
  const copy = typeof value === 'function' ? fn() : {};
  if (typeof value === 'object' && !/Object|Module/.test(Object.prototype.toString.call(value))) return value;
  copies.set(value, copy);
  /** @type {(from: any, to: any) => void} */
  const copyMembers = (from, to) => {
    for (
      let owner = from;
      owner && Object.getPrototypeOf(owner) && owner !== Function.prototype;
      owner = Object.getPrototypeOf(owner)
    ) {
      for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        const isOwnToFunctions = typeof to === 'function' && ['arguments', 'caller'].includes(key);
        if (Object.hasOwn(to, key) || key === 'constructor' || isOwnToFunctions) continue;
        // The exports of a TypeScript module are getters. Any other getter is left uncalled.
        const original = member.get && from.__esModule ? from[key] : member.value;
        Object.defineProperty(to, key, {
          value: automock(original, copies),
          writable: true,
          configurable: true,
          enumerable: member.enumerable,
        });
      }
    }
  };
  copyMembers(value, copy);
  if (typeof value === 'function') copyMembers(value.prototype, /** @type {Function} */ (copy).prototype);
  return copy;
}

/** @type {<T>(run: () => T) => T} */
function isolated(run) {
  const outer = state.registry;
  state.registry = new Map();
  try {
    return run();
  } finally {
    state.registry = outer;
  }
}

/** @param {string} path */
const automockOf = (path) =>
  adjusters.reduce((made, adjust) => adjust(path, made), automock(isolated(() => exportsOf(path))));

/**
 * The module's twin in a `__mocks__` folder, or else its automock.
 * @type {(name: string, importer: string) => () => unknown}
 */
function usualFactory(name, importer) {
  const twin = host.rare.resolveMock(name, importer);
  return twin ? exportsOf.bind(null, twin) : automockOf.bind(null, pathOf(name, importer));
}

/** @type {(make: () => unknown) => () => unknown} */
const oncePerRegistry = (make) => () => {
  const made = madeWith.get(state.registry) ?? new Map();
  madeWith.set(state.registry, made);
  if (!made.has(make)) made.set(make, make());
  return made.get(make);
};

/**
 * A name that is no path needs no file, so that the engine's module can be replaced.
 * @type {(name: string, factory?: () => unknown, options?: {virtual?: boolean}) => void}
 */
function mock(name, factory, options) {
  const importer = callingFile();
  const key = options?.virtual || !name.startsWith('.') ? keyOf(name, importer) : pathOf(name, importer);
  state.standIns.set(key, oncePerRegistry(factory ?? usualFactory(name, importer)));
}

/** @param {string} name */
const unmock = (name) => void state.standIns.delete(keyOf(name, callingFile()));

module.exports = {
  mock,
  doMock: mock,
  unmock,
  dontMock: unmock,
  setMock: (/** @type {string} */ name, /** @type {unknown} */ exported) => mock(name, () => exported),
  /** @param {string} name */
  requireActual: (name, importer = callingFile()) =>
    (!host.rare.resolve(name, importer) && require('./engine.js').named(name)) || exportsOf(pathOf(name, importer)),
  /** @param {string} name */
  requireMock: (name, importer = callingFile()) =>
    (state.standIns.get(keyOf(name, importer)) ?? usualFactory(name, importer))(),
  createMockFromModule: (/** @type {string} */ name) => automockOf(pathOf(name, callingFile())),
  onGenerateMock: (/** @type {(typeof adjusters)[number]} */ adjust) => void adjusters.push(adjust),
  resetModules: () => void (state.registry = new Map()),
  isolateModules: (/** @type {() => void} */ run) => void isolated(run),
  /** @param {() => Promise<void>} run */
  async isolateModulesAsync(run) {
    const outer = state.registry;
    state.registry = new Map();
    await Promise.resolve()
      .then(run)
      .finally(() => (state.registry = outer));
  },
};
