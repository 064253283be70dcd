'use strict';
// Defines the library's global names.

const { expect } = require('./expect/expect.js');
const host = require('./host.js');
const { defineLazy, environment, library, offerToTests } = require('./names.js');
const suite = require('./suite.js');
require('./node/globals.js');

Object.assign(library, suite.globals, { expect });

/** @type {Record<string, PropertyDescriptor>} */
const lazy = {
  jest: defineLazy(library, 'jest', () => require('./jest.js')),
  network: defineLazy(library, 'network', () => require('./network.js')),
  game: defineLazy(library, 'game', () => {
    if (!host.hasGame) throw new ReferenceError('game is not defined: pass --game PACKAGE to jsb test.');
    return require('./game/driver.js');
  }),
};

/** @param {boolean} needsTimers Whether the package's own builtin is the one that will define them. */
function install(needsTimers) {
  if (needsTimers) Object.assign(library, require('./timers/early-timers.js').functions);
  Object.assign(globalThis, library);
  for (const name of Object.keys(lazy)) {
    // A prelude or a stub may have given the game this name. Test files have it in their own scope.
    if (!(host.hasGame && name !== 'jest' && name in globalThis)) Object.defineProperty(globalThis, name, lazy[name]);
  }
  if (host.hasGame) offerToTests(globalThis);
  else Object.setPrototypeOf(globalThis, Object.setPrototypeOf(environment, Object.getPrototypeOf(globalThis)));
}

module.exports = { install, library };
