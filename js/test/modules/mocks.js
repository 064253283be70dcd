'use strict';
// The members of `jest` that replace modules.

const host = require('../host.js');
const { fn } = require('../mock.js');
const { loadFile, notFound, state } = require('./loader.js');
const { folderOf, foldersAbove } = require('./project.js');
const resolve = require('./resolver.js');

/** The stand-ins that have been made, by the function that made each. They go with the registry. @type {WeakMap<object, Map<Function, unknown>>} */
const madeWith = new WeakMap();

const callingFile = () => host.framesOf(new Error())[0]?.[1] ?? host.rare.testFile;

/** @param {string} name */
function pathOf(name, importer = callingFile()) {
  const path = resolve(name, importer);
  if (!path) throw notFound(name, importer);
  return path;
}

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

/**
 * The module's twin in a `__mocks__` folder, or else its automock.
 * @type {(name: string, importer: string) => () => unknown}
 */
function usualFactory(name, importer) {
  const path = resolve(name, importer);
  const twins =
    path && !path.includes('/node_modules/')
      ? [`${folderOf(path)}/__mocks__${path.slice(path.lastIndexOf('/')).replace(/\.\w+$/, '')}`]
      : foldersAbove(folderOf(importer)).map((above) => `${above}/__mocks__/${name}`);
  const twin = twins.map((each) => resolve(each, importer)).find(Boolean);
  if (!twin && !path) throw notFound(name, importer);
  return twin ? () => loadFile(twin) : () => automock(isolated(() => loadFile(path)));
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
  const key = options?.virtual || !name.startsWith('.') ? resolve(name, importer) || name : pathOf(name, importer);
  state.standIns.set(key, oncePerRegistry(factory ?? usualFactory(name, importer)));
}

/** @param {string} name */
const unmock = (name) => void state.standIns.delete(resolve(name, callingFile()) || name);

module.exports = {
  mock,
  doMock: mock,
  unmock,
  dontMock: unmock,
  setMock: (/** @type {string} */ name, /** @type {unknown} */ exported) => mock(name, () => exported),
  requireActual: (/** @type {string} */ name) => loadFile(pathOf(name)),
  /** @param {string} name */
  requireMock: (name, importer = callingFile()) =>
    (state.standIns.get(resolve(name, importer) || name) ?? usualFactory(name, importer))(),
  createMockFromModule: (/** @type {string} */ name) => automock(isolated(() => loadFile(pathOf(name)))),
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
