'use strict';
// Works out what the running game costs.

const { storages } = require('../../draw/surface.js');
const { runningEngine } = require('../index.js');

/**
 * @typedef {import('../engine').Engine} Engine
 * @typedef {import('../engine').Node} Node
 */

/** Each once, even in a tree that loops. This runs in every frame, so it is no generator. @type {(engine?: Engine) => Set<Node>} */
function nodesOf(engine) {
  const scene = engine?.scene();
  const nodes = new Set(scene && [scene]);
  if (engine) for (const node of nodes) for (const child of engine.children(node)) nodes.add(child);
  return nodes;
}

/** @type {(engine?: Engine) => import('./batcher.js').Batch[]} */
function drawsOf(engine) {
  const scene = engine?.scene();
  if (!scene) return [];
  return (engine?.generation === 3 ? require('../v3/draws.js') : require('../v2/draws.js')).drawsOf(scene);
}

/** @type {<Item>(items: Iterable<Item>, amountOf: (item: Item) => number) => number} */
function sum(items, amountOf) {
  let total = 0;
  for (const item of items) total += amountOf(item) || 0;
  return Math.floor(total);
}

/** @type {(draw: import('./batcher.js').Batch) => number} */
const trianglesOf = ({ passes, triangles }) => passes * triangles;

/** For the engine's own counters, which never throw. */
function countDraws() {
  try {
    return totalsOf(drawsOf(runningEngine()));
  } catch {
    return totalsOf([]);
  }
}

/** @param {import('./batcher.js').Batch[]} draws */
const totalsOf = (draws) => ({
  drawCalls: sum(draws, ({ passes }) => passes),
  triangles: sum(draws, trianglesOf),
  instances: sum(draws, ({ instances = 0 }) => instances),
});

const countTextureBytes = () => sum(storages, ({ bytes }) => bytes);

/** @type {import('../engine').Costs['measure']} */
function measure({ draws, heap, listeners }) {
  const engine = runningEngine();
  const nodes = nodesOf(engine);
  const { drawCalls, triangles } = totalsOf(draws ? drawsOf(engine) : []);
  return {
    nodes: nodes.size,
    drawCalls,
    triangles,
    textureBytes: countTextureBytes(),
    heapBytes: heap ? require('native:heap').measure() : 0,
    listeners: listeners && engine ? require('./listeners.js').countListeners(nodes) : 0,
  };
}

/** @type {import('../engine').Costs['partsOf']} */
function partsOf(figure) {
  const { branchesOf, texturesOf } = require('./parts.js');
  const engine = runningEngine();
  if (figure === 'textureBytes') return texturesOf(storages);
  if (!engine || figure === 'heapBytes') return [];
  if (figure === 'drawCalls' || figure === 'triangles') {
    const draws = drawsOf(engine);
    return branchesOf(
      engine,
      draws.map((draw) => [draw.owner, figure === 'triangles' ? trianglesOf(draw) : draw.passes]),
    );
  }
  const amountOf = figure === 'nodes' ? () => 1 : require('./listeners.js').listenersOfNode;
  return branchesOf(
    engine,
    Array.from(nodesOf(engine), (node) => [node, amountOf(node)]),
  );
}

module.exports = { countDraws, countTextureBytes, measure, partsOf };
