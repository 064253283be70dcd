'use strict';
// Finds the engine that is running in this context.

/** @returns {import('./engine').Engine | undefined} Nothing in a plain script package, or before the engine loads. */
exports.runningEngine = () => (/** @type {any} */ (globalThis).cc?.director ? require('./v2/engine.js') : undefined);
