'use strict';
// The modules that the game's engine provides. The engine is there only once the game runs, which is after a test
// file's imports.

const host = require('../host.js');

class NoEngineYet extends Error {}

/** @returns {typeof import('../../creator/v3/modules.js')} */
const creatorModules = () => host.require('creator/v3/modules.js');
const runningApi = () => (host.isPlaying ? require('../game/modules.js').engine()?.moduleApi?.() : undefined);

/** Exports that are asked for anew at each use. @param {(member: PropertyKey) => any} getExports */
const late = (getExports) =>
  new Proxy(
    {},
    {
      get: (_, member) => member === '__esModule' || (member === 'then' ? undefined : getExports(member)[member]),
      has: (_, member) => member in getExports(member),
      set: (_, member, value) => Reflect.set(getExports(member), member, value),
      ownKeys: () => Object.keys(getExports('members')),
      defineProperty: (_, member, property) => Reflect.defineProperty(getExports(member), member, property),
      getOwnPropertyDescriptor(_, member) {
        const property = Reflect.getOwnPropertyDescriptor(getExports(member), member);
        return property && { ...property, configurable: true };
      },
    },
  );

/** @param {string} name */
function named(name) {
  if (name === creatorModules().CONSTANTS) return creatorModules().constants(host.rare.isDebugBuild);
  if (name !== creatorModules().ENGINE) return undefined;
  return late((member) => {
    const api = runningApi();
    if (api) return api;
    throw new NoEngineYet(
      `'${name}' has no ${String(member)} until a Creator 3 game runs: await game.boot() first, or replace the module with jest.mock.`,
    );
  });
}

module.exports = { NoEngineYet, isReady: () => Boolean(runningApi()), late, named };
