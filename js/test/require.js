'use strict';
// The `require` of a test file and of what it imports. It finds the project's modules as Node does, and the game's
// scripts as Cocos does.

const host = require('./host.js');
const { library } = require('./names.js');

/** @typedef {Pick<typeof import('./modules/loader.js'), 'find' | 'notFound'>} Loader */

/** @type {{env: Record<string, string>} | undefined} */
let process;

/** The engine's module is there only once the game runs, which is after a test file's imports. */
const lateEngineModule = (/** @type {string} */ name) =>
  new Proxy(
    {},
    {
      get(_, member) {
        if (member === '__esModule') return true;
        const api = host.isPlaying && require('./game/modules.js').engine()?.moduleNamed?.(name);
        if (api) return Reflect.get(api, member);
        throw new Error(
          `'${name}' has no ${String(member)} until a Creator 3 game runs: await game.boot() first, or replace the module with jest.mock.`,
        );
      },
    },
  );

/**
 * The runner reads its `process` only for a file that has that word.
 * @param {string} importer
 * @param {boolean} prefersModules Whether a module of the project wins over a game's script of the same name.
 * @param {() => Loader} getLoader Most test files import nothing, and never need it.
 */
module.exports = function requireFor(importer, prefersModules, getLoader) {
  /** @param {string} name */
  function load(name) {
    if (name === '@jest/globals') return library;
    const isGameScript = () => host.global.jsb.fileUtils.isFileExist(name);
    if (!prefersModules && isGameScript()) return host.global.require(name);
    const loader = getLoader();
    const found = loader.find(name, importer);
    if (found) return found();
    if (host.require('creator/index.js').isEngineModule(name))
      return (host.isPlaying && require('./game/modules.js').engine()?.moduleNamed?.(name)) || lateEngineModule(name);
    // Cocos only warns of a missing script.
    if (isGameScript() || (/^[^.].*\.jsc?$/.test(name) && !prefersModules)) return host.global.require(name);
    throw loader.notFound(name, importer);
  }
  return Object.defineProperty(load, 'process', { get: () => (process ??= host.rare.makeProcess()) });
};
