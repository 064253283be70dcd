'use strict';
// The library's global names. They are plain globals until the game boots. From then on only test code finds them.

const { expect } = require('./expect/expect.js');
const host = require('./host.js');
const suite = require('./suite.js');

/** All of the names, which is also what `require('@jest/globals')` gives. @type {Record<string, any>} */
const library = Object.assign(Object.create(null), suite.globals, { expect });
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

/** Takes the names off the global object, but for those that a test has given a value of its own. */
function withdraw() {
  for (const [name, ours] of Object.entries(Object.getOwnPropertyDescriptors(library))) {
    const present = Object.getOwnPropertyDescriptor(globalThis, name);
    if (present?.get === ours.get && present?.value === ours.value) Reflect.deleteProperty(globalThis, name);
  }
}

/**
 * Lets test code find the names on a game's global object, behind all that the game defines. To the game's own code
 * they are not there, however it asks.
 * @param {object} global
 */
function offerToTests(global) {
  Object.setPrototypeOf(global, Object.setPrototypeOf(forTestsOnly(library), Object.getPrototypeOf(global)));
}

/** @param {Record<string, unknown>} members */
const forTestsOnly = (members) =>
  host.native.makeComputedObject((name) =>
    name in members && host.native.isTestCalling() ? members[name] : undefined,
  );

module.exports = { forTestsOnly, install, library, offerToTests, withdraw };
