'use strict';
// What a phone's native code advances once in each frame, after the components have been updated.

/** @type {Set<{update(seconds: number): void}>} */
const scheduled = new Set();
/** Those with nodes that follow their bones. @type {Set<{boneMatrices(): import('../../skeleton/plane.js').Matrix[], getSharedBufferOffset(): Uint32Array}>} */
const followed = new Set();

/** @param {number} seconds */
function advance(seconds) {
  if (scheduled.size === 0) return;
  // A listener may add a skeleton, which waits for the next frame, or take one away.
  for (const each of [...scheduled]) if (scheduled.has(each)) each.update(Math.fround(seconds));
}

module.exports = { advance, followed, scheduled };
