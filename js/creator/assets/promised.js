'use strict';

/**
 * The result of a call that takes a callback of the engine's kind.
 * @type {(start: (done: (error: unknown, result?: unknown) => void) => void) => Promise<any>}
 */
module.exports = async (start) =>
  new Promise((resolve, reject) => start((error, result) => (error ? reject(error) : resolve(result))));
