'use strict';
// Who sees the library's names. They are plain globals until the game boots. From then on only test code finds them.

const host = require('./host.js');

/** Node's names, which the game never sees. @type {Record<string, any>} */
const environment = Object.create(null);
/** All of the names, which is also what `require('@jest/globals')` gives. @type {Record<string, any>} */
const library = Object.create(environment);

/**
 * Defines a name that loads a module when it is read. It is not enumerable.
 * @type {(names: object, name: string, get: () => unknown) => PropertyDescriptor}
 */
function defineLazy(names, name, get) {
  /** @type {(this: object, value: unknown) => void} */
  const set = function (value) {
    Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
  };
  const property = { configurable: true, get, set };
  Object.defineProperty(names, name, property);
  return property;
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

module.exports = { defineLazy, environment, forTestsOnly, library, offerToTests, withdraw };
