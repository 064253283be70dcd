'use strict';
// Node's ways to run a function soon. Neither moves the clock.

const host = require('../host.js');
const { immediates } = require('../waits.js');

let lastId = 0;

/** @type {(caller: string, callback: Function, args: unknown[]) => () => void} */
function guarded(caller, callback, args) {
  if (typeof callback !== 'function') throw new TypeError(`${caller} needs a function.`);
  return () => {
    try {
      callback(...args);
    } catch (thrown) {
      host.global.reportError(thrown);
    }
  };
}

module.exports = {
  /** @param {Function} callback */
  queueMicrotask: (callback) => void (async () => {})().then(guarded('queueMicrotask', callback, [])),
  /** @type {(callback: Function, ...args: unknown[]) => number} */
  setImmediate: (callback, ...args) => (immediates.set(++lastId, guarded('setImmediate', callback, args)), lastId),
  /** @param {number} id */
  clearImmediate: (id) => void immediates.delete(id),
};
