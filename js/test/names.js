'use strict';
// Who sees the library's names. They are plain globals until the game boots. From then on only test code finds them.

const host = require('./host.js');

/** All of the names, which is also what `require('@jest/globals')` gives. @type {Record<string, any>} */
const library = Object.create(null);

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

module.exports = { forTestsOnly, library, offerToTests, withdraw };
