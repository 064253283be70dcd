'use strict';
// Finds the engine that is running in this context.

/** @typedef {import('./engine').Engine} Engine */

/** @type {Engine | undefined} */
let engine;

/** @returns {Engine | undefined} Nothing in a plain script package, or before the engine loads. */
exports.runningEngine = () =>
  /** @type {any} */ (globalThis).cc?.director ? (engine ??= require('./v2/engine.js')) : undefined;

/** For a package that is known to have another engine than Creator 2. @param {Engine} answers */
exports.expectEngine = (answers) => void (engine = answers);
