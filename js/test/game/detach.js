'use strict';
// Any one object of a game keeps all of that game in memory, so what outlasts a restart is copied into the tests'
// context. Only literals make objects there: after a restart, names such as `Object` are the newest game's.

const { isOfFirstContext } = require('./built-ins.js');

function endedFunction() {
  throw new Error('This function belonged to the game before its restart.');
}

/** @param {any} value */
const isPlain = (value) =>
  Array.isArray(value) || !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype);

/**
 * Copies arrays and plain objects whole. Of a class's instance, which may lead to the whole scene, it copies the
 * members that are no objects. Dates, typed arrays and their kin stay as they are.
 * @param {any} value
 * @param {Map<unknown, unknown>} copies Those made so far.
 * @returns {any}
 */
module.exports = function detach(value, copies) {
  if (Object(value) !== value || isOfFirstContext(value)) return value;
  if (typeof value === 'function') return endedFunction;
  if (copies.has(value)) return copies.get(value);
  if (!Array.isArray(value) && Object.prototype.toString.call(value) !== '[object Object]') return value;

  /** @type {any} */
  const copy = Array.isArray(value) ? [] : {};
  copies.set(value, copy);
  for (const key of Object.keys(value)) {
    const member = Object.getOwnPropertyDescriptor(value, key)?.value;
    if (isPlain(value) || Object(member) !== member) copy[key] = detach(member, copies);
  }
  return copy;
};
