'use strict';
// Finds a node by its path, and the place where a finger must land to touch it.

const { runningEngine } = require('../creator/index.js');
const { nodesAt, pathOf } = require('./nodes.js');
const { outline } = require('./tree.js');

/** @typedef {import('../creator/engine').Point} Point */

const window = /** @type {any} */ (globalThis);

/** Something that a player could not do. It is shown with the scene's tree. */
class GameError extends Error {
  /** @param {string} reason */
  constructor(reason) {
    super(`${reason}\n\n${outline()}`);
    this.name = 'GameError';
    this.reason = reason;
  }
}

/**
 * The first active node at a path from the scene's root, else the first inactive one.
 * @param {string} path
 */
function find(path) {
  if (typeof path !== 'string' || !path)
    throw new TypeError('A node path must be a string such as "Canvas/Menu/Play".');
  const engine = runningEngine();
  const scene = engine?.scene();
  if (engine && scene) {
    const nodes = nodesAt(engine, [scene], path);
    if (nodes.length > 0) return nodes.find(engine.isActiveInScene) ?? nodes[0];
  }
  throw new GameError(`The node "${path}" is missing.`);
}

/**
 * @param {string} what
 * @param {Point} point
 */
function onScreen(what, { x, y }) {
  const { innerWidth, innerHeight } = window;
  if (x >= 0 && x <= innerWidth && y >= 0 && y <= innerHeight) return { x, y };
  throw new GameError(
    `${what} is off screen, at ${Math.round(x)}, ${Math.round(y)} in a window of ${innerWidth} by ${innerHeight}.`,
  );
}

/**
 * @param {any} target A path, a node, a component, or a point as the game's touch handlers see it.
 * @returns {Point | undefined} Nothing if the target is none of those.
 */
function locate(target) {
  const engine = runningEngine();
  const node = typeof target === 'string' ? find(target) : engine?.nodeOf(target);
  if (engine && node) {
    if (engine.isDestroyed(node)) throw new GameError('The node is missing: it has been destroyed.');
    const what = `The node "${pathOf(engine, node)}"`;
    if (!engine.isActiveInScene(node)) throw new GameError(`${what} is inactive.`);
    return onScreen(what, engine.centre(node));
  }
  const point = target?.node ?? target;
  if (!Number.isFinite(point?.x) || !Number.isFinite(point.y)) return undefined;
  return onScreen('The point', engine?.toWindow(point) ?? { x: point.x, y: window.innerHeight - point.y });
}

module.exports = { GameError, find, locate };
