'use strict';
// The built-ins, and the names of their members, before a game has changed them. Load it just before the first boot.
// Most files never restart, so it notes no more than would be lost by then.

const { givenGlobals, global } = require('../host.js');

const PLAIN_WORD = /^(?!Intl$|globalThis$)[a-z\d]+$/i;
const { propertyIsEnumerable } = Object.prototype;

/** V8's globals are the plain words that are not enumerable. No phone has `Intl`, and reading it would load it. */
const names = /** @type {string[]} */ (
  givenGlobals.filter(
    (name) => typeof name === 'string' && !propertyIsEnumerable.call(global, name) && PLAIN_WORD.test(name),
  )
);
const values = names.map((name) => global[name]);

/** By each class, prototype and namespace. @type {Map<object, PropertyKey[]>} */
const keys = new Map();
for (const value of values) {
  const prototype = value?.prototype;
  if (prototype) keys.set(prototype, Reflect.ownKeys(prototype));
  if (prototype || (value && typeof value === 'object')) keys.set(value, Reflect.ownKeys(value));
}

module.exports = { keys, names, values };
