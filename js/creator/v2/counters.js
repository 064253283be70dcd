'use strict';
// Creator 2's own counter of draw calls, which is worked out when a script reads it.

const window = /** @type {any} */ (globalThis);

const countDrawCalls = () => require('../costs/index.js').countDraws().drawCalls;

/** The engine copies the device's count into its own field after each frame, which must cost nothing. */
let isEngineAsking = false;

exports.deviceMethods = {
  resetDrawCalls: () => void (isEngineAsking = true),
  getDrawCalls: () => (isEngineAsking ? ((isEngineAsking = false), 0) : countDrawCalls()),
};

/** Call it as the engine sets up its renderer. */
exports.takeOverCounter = function takeOverCounter() {
  const renderer = window.cc?.renderer;
  if (renderer) Object.defineProperty(renderer, 'drawCalls', { get: countDrawCalls, set() {}, configurable: true });
};
