'use strict';
// Reads a Creator build's progress off its engine, for the verdict and the report.

const window = /** @type {any} */ (globalThis);

/** Far past any real scene. It ends the count in a tree that loops. */
const MOST_NODES = 1e7;

/** Undefined for a plain script package. */
exports.observe = function observe() {
  const director = window.cc?.director;
  if (!director) return undefined;
  const scene = director.getScene?.();
  return {
    version: String(window.cc.ENGINE_VERSION ?? ''),
    scene: scene ? String(scene.name ?? '') : undefined,
    frames: Number(director.getTotalFrames?.()),
  };
};

/** The scene's own node included. */
exports.countNodes = function countNodes() {
  const scene = window.cc?.director?.getScene?.();
  const nodes = scene ? [scene] : [];
  for (let next = 0; next < nodes.length && nodes.length < MOST_NODES; next++) {
    for (const child of nodes[next].children ?? []) nodes.push(child);
  }
  return nodes.length;
};
