'use strict';
// Reads a Creator build's progress off its engine, for the verdict and the report.

const window = /** @type {any} */ (globalThis);

/** Far past any real scene. It ends the count in a tree that loops. */
const MOST_NODES = 1e7;

/** An engine that cannot name its scene has none, and is still an engine. */
function runningScene() {
  try {
    return window.cc.director.getScene();
  } catch {
    return undefined;
  }
}

/** Undefined for a plain script package. */
exports.observe = function observe() {
  const director = window.cc?.director;
  if (!director) return undefined;
  const scene = runningScene();
  return {
    version: String(window.cc.ENGINE_VERSION ?? ''),
    scene: scene ? String(scene.name ?? '') : undefined,
    frames: Number(director.getTotalFrames?.()),
  };
};

/** The scene's own node included. */
exports.countNodes = function countNodes() {
  const scene = runningScene();
  const nodes = scene ? [scene] : [];
  for (let next = 0; next < nodes.length && nodes.length < MOST_NODES; next++) {
    for (const child of nodes[next].children ?? []) nodes.push(child);
  }
  return nodes.length;
};
