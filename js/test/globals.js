'use strict';
// Defines the library's global names.

const { expect } = require('./expect/expect.js');
const host = require('./host.js');
const { library } = require('./names.js');
const suite = require('./suite.js');

Object.assign(library, suite.globals, { expect });

/** Those that load a module when they are read. They are not enumerable. @type {Record<string, PropertyDescriptor>} */
const lazy = {};

/**
 * @param {string} name
 * @param {() => unknown} get
 */
function defineLazy(name, get) {
  /** @type {(this: object, value: unknown) => void} */
  const set = function (value) {
    Object.defineProperty(this, name, { value, writable: true, enumerable: true });
  };
  Object.defineProperty(library, name, (lazy[name] = { configurable: true, get, set }));
}

defineLazy('jest', () => require('./jest.js'));
defineLazy('network', () => require('./network.js'));
defineLazy('game', () => {
  if (!host.hasGame) throw new ReferenceError('game is not defined: pass --game PACKAGE to jsb test.');
  return require('./game/driver.js');
});

/** @param {boolean} needsTimers Whether the package's own builtin is the one that will define them. */
function install(needsTimers) {
  if (needsTimers) Object.assign(library, require('./timers/early-timers.js').functions);
  Object.assign(globalThis, library);
  for (const name of Object.keys(lazy)) {
    // A prelude or a stub may have given the game this name. Test files have it in their own scope.
    if (!(host.hasGame && name !== 'jest' && name in globalThis)) Object.defineProperty(globalThis, name, lazy[name]);
  }
}

module.exports = { install, library };
