'use strict';
// Loads the modules that a test file or a script imports, once for each. It finds the project's as Node does, and the
// game's scripts as Cocos does.

const host = require('../host.js');
const { library } = require('../names.js');
const { link, loadingOf, namespaceOf } = require('./link.js');

const engineModules = () => require('./engine.js');

/**
 * @typedef {import('./link.js').Module} Module
 * @typedef {Map<string, Module & {awaitsEngine?: Error}>} Registry By real path.
 */

const NODE_MODULES =
  /^(node:.*|assert|buffer|child_process|crypto|events|fs|https?|net|os|path|perf_hooks|process|stream|timers|url|util|vm|zlib)(\/.*)?$/;
/** The resolver's answer for a module that a package's `browser` field leaves out. */
const EMPTY_MODULE = 'empty:';

const state = {
  /** @type {Registry} */
  registry: new Map(),
  /** What `jest.mock` has put in the place of modules: by real path, or by name if no file has it. @type {Map<string, () => unknown>} */
  standIns: new Map(),
};

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf('/'));

/** @type {(path: string, parse: (text: string) => unknown) => any} */
function readParsed(path, parse) {
  const text = host.rare.readText(path);
  try {
    return parse(text);
  } catch (/** @type {any} */ error) {
    throw new SyntaxError(`${path}: ${error.message}`);
  }
}

/** @type {(path: string, parent?: Module, registry?: Registry) => Module} */
function loadFile(path, parent, registry = state.registry) {
  const known = registry.get(path);
  if (known?.awaitsEngine && !engineModules().isReady()) throw known.awaitsEngine;
  if (known && !known.awaitsEngine) return known;
  // A module that had to wait for the engine keeps its exports, which others in a circle may hold.
  const module = { exports: path.endsWith('.json') ? readParsed(path, JSON.parse) : (known?.exports ?? {}), parent };
  registry.set(path, module);
  if (path.endsWith('.json') || path === EMPTY_MODULE) return module;
  try {
    const body = host.rare.compile(path, requireFor(path, module, true));
    body.call(module.exports, module.exports, module, path, folderOf(path));
  } catch (/** @type {any} */ error) {
    if (error instanceof engineModules().NoEngineYet) registry.set(path, { ...module, awaitsEngine: error });
    else registry.delete(path);
    throw error;
  }
  return module;
}

/** @type {(name: string, importer: string) => Error} */
function notFound(name, importer) {
  const reason = NODE_MODULES.test(name)
    ? " It is one of Node's own, which jsb does not support: this code runs in the game's runtime."
    : '';
  return Object.assign(new Error(`Cannot find module '${name}' from '${importer}'.${reason}`), {
    code: 'MODULE_NOT_FOUND',
  });
}

/** @type {(name: string, importer: string) => string} */
function pathOf(name, importer) {
  const path = host.rare.resolve(name, importer);
  if (!path) throw notFound(name, importer);
  return path;
}

/** @type {(module: Module, name: string) => unknown} */
function exportsNow({ exports, loading }, name) {
  if (loading) throw new Error(`'${name}' waits at a top-level await, so it can only be imported.`);
  return exports;
}

/**
 * The `require` of one module. Transformed code also finds its `import()`, `import.meta` and linker there.
 * @param {string} importer
 * @param {Module} parent The importer's.
 * @param {boolean} prefersModules Whether a module of the project wins over a game's script of the same name.
 */
function requireFor(importer, parent, prefersModules) {
  /** @type {(name: string, registry?: Registry) => Module} */
  function load(name, registry) {
    if (name === '@jest/globals') return { exports: library };
    const isGameScript = () => host.global.jsb.fileUtils.isFileExist(name);
    if (!prefersModules && isGameScript()) return { exports: host.global.require(name) };
    const path = host.rare.resolve(name, importer);
    const standIn = state.standIns.get(path || name);
    if (standIn) return { exports: standIn() };
    if (path) return loadFile(path, parent, registry);
    const exports = engineModules().named(name);
    if (exports) return { exports };
    // Cocos only warns of a missing script.
    if (isGameScript() || (/^[^.].*\.jsc?$/.test(name) && !prefersModules))
      return { exports: host.global.require(name) };
    throw notFound(name, importer);
  }

  /** A script of the game needs the engine as it loads. Before the boot, it loads when it is first used. @type {(...wanted: import('./link.js').Import) => Module} */
  function loadWhenItCan(name, hasBindings) {
    const { registry } = state;
    try {
      return load(name);
    } catch (error) {
      if (!hasBindings || !(error instanceof engineModules().NoEngineYet)) throw error;
      return { exports: engineModules().late(() => exportsNow(load(name, registry), name)) };
    }
  }

  return Object.setPrototypeOf((/** @type {string} */ name) => exportsNow(load(name), name), {
    __proto__: Function.prototype,
    resolve: (/** @type {string} */ name) => pathOf(name, importer),
    /** @param {import('./link.js').Body} body */
    link(body) {
      link(parent, body, loadWhenItCan);
      // The runner waits for a test file, and tells of its failure.
      if (host.isUnderTest) parent.loading?.catch(() => {});
    },
    /** @param {string} name */
    async import(name) {
      await null;
      const imported = load(String(name));
      await loadingOf(imported, parent);
      return namespaceOf(imported.exports);
    },
    meta: { url: `file://${encodeURI(importer)}`, filename: importer, dirname: folderOf(importer) },
    get process() {
      return require('../node/process.js');
    },
  });
}

module.exports = { exportsNow, folderOf, loadFile, pathOf, readParsed, requireFor, state };
