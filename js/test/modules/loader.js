'use strict';
// Loads the modules that tests import, once for each test file.

const host = require('../host.js');
const requireFor = require('../require.js');
const { folderOf, readJson, readText } = require('./project.js');
const resolve = require('./resolver.js');

const NODE_MODULES =
  /^(node:.*|assert|buffer|child_process|crypto|events|fs|https?|net|os|path|stream|url|util|zlib)(\/.*)?$/;

/** @typedef {Map<string, {exports: any}>} Registry By real path. */

const state = {
  /** @type {Registry} */
  registry: new Map(),
  /** What `jest.mock` has put in the place of modules: by real path, or by name if no file has it. @type {Map<string, () => unknown>} */
  standIns: new Map(),
};

/** @param {string} path */
function loadFile(path) {
  const { registry } = state;
  const known = registry.get(path);
  if (known) return known.exports;
  const module = { exports: path.endsWith('.json') ? readJson(path) : {} };
  registry.set(path, module);
  if (path.endsWith('.json')) return module.exports;
  try {
    const ownRequire = requireFor(path, true, () => ({ find, notFound }));
    const body = host.rare.compile(path, host.rare.codeOf(path, readText(path)), ownRequire);
    body.call(module.exports, module.exports, module, path, folderOf(path));
  } catch (error) {
    registry.delete(path);
    throw error;
  }
  return module.exports;
}

/** @type {(name: string, importer: string) => Error} */
function notFound(name, importer) {
  const reason = NODE_MODULES.test(name)
    ? " It is one of Node's own, and tests run in the game's runtime, not in Node."
    : '';
  return Object.assign(new Error(`Cannot find module '${name}' from '${importer}'.${reason}`), {
    code: 'MODULE_NOT_FOUND',
  });
}

/**
 * @param {string} name
 * @param {string} importer
 * @returns {(() => unknown) | undefined} What loads the module or its stand-in, if there is either.
 */
function find(name, importer) {
  const path = resolve(name, importer);
  return state.standIns.get(path || name) ?? (path ? () => loadFile(path) : undefined);
}

module.exports = { find, loadFile, notFound, state };
