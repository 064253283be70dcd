'use strict';
// The library's global names. They are plain globals until the game boots. From then on only test code finds them.

const { expect } = require('./expect/expect.js');
const host = require('./host.js');
const suite = require('./suite.js');

/** All of the names, which is also what `require('@jest/globals')` gives. @type {Record<string, any>} */
const library = Object.assign(Object.create(null), suite.globals, { expect });

/**
 * @param {string} name
 * @param {() => unknown} get
 */
function defineLazy(name, get) {
  /** @type {(this: object, value: unknown) => void} */
  const set = function (value) {
    Object.defineProperty(this, name, { value, writable: true, enumerable: true });
  };
  Object.defineProperty(library, name, { configurable: true, get, set });
}

/**
 * @param {boolean} hasGame
 * @param {boolean} needsTimers Whether the package's own builtin is the one that will define them.
 */
function install(hasGame, needsTimers) {
  defineLazy('jest', () => require('./jest.js'));
  defineLazy('network', () => require('./network.js'));
  defineLazy('game', () => {
    if (!hasGame) throw new ReferenceError('game is not defined: pass --game PACKAGE to jsb test.');
    return require('./game/driver.js');
  });
  if (needsTimers) Object.assign(library, require('./timers/early-timers.js').functions);
  const descriptors = Object.getOwnPropertyDescriptors(library);
  // A prelude or a stub may have given the game one of these two names. Test files have both in their own scope.
  for (const name of ['game', 'network']) if (hasGame && name in globalThis) delete descriptors[name];
  Object.defineProperties(globalThis, descriptors);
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
  const offered = host.native.makeComputedObject((name) =>
    name in library && host.native.isTestCalling() ? library[name] : undefined,
  );
  Object.setPrototypeOf(global, Object.setPrototypeOf(offered, Object.getPrototypeOf(global)));
}

module.exports = { install, library, offerToTests, withdraw };
