'use strict';
// Where a finger must land: the reverse of the engine's way from a touch to a node.

const host = require('../host.js');
const { GameError, find, pathOf } = require('./scene.js');

/** @typedef {{x: number, y: number}} Point */

/**
 * The middle of a node, in the coordinates of `touch.getLocation()`.
 * @param {any} node
 * @returns {Point}
 */
function centreOf(node) {
  const { cc } = host.global;
  const world = node.convertToWorldSpaceAR(
    cc.v2((0.5 - node.anchorX) * node.width, (0.5 - node.anchorY) * node.height),
  );
  const camera = cc.Camera?.findCamera(node);
  if (!camera) return world;
  // Creator 2.0 has only the older name.
  return camera.getWorldToScreenPoint ? camera.getWorldToScreenPoint(world) : camera.getWorldToCameraPoint(world);
}

/**
 * @param {Point} location
 * @returns {Point} Window pixels from the top left.
 */
function toWindow({ x, y }) {
  const { cc, innerHeight } = host.global;
  if (!cc?.view) return { x, y: innerHeight - y };
  const viewport = cc.view.getViewportRect();
  const ratio = cc.view.getDevicePixelRatio();
  return {
    x: (x * cc.view.getScaleX() + viewport.x) / ratio,
    y: innerHeight - (y * cc.view.getScaleY() + viewport.y) / ratio,
  };
}

/**
 * @param {string} what
 * @param {Point} location
 */
function onScreen(what, location) {
  const { innerWidth, innerHeight } = host.global;
  const { x, y } = toWindow(location);
  if (x >= 0 && x <= innerWidth && y >= 0 && y <= innerHeight) return { x, y };
  throw new GameError(
    `${what} is off screen, at ${Math.round(x)}, ${Math.round(y)} in a window of ${innerWidth} by ${innerHeight}.`,
  );
}

/**
 * @param {any} target A path, a node, a component or a point.
 * @returns {Point} Window pixels from the top left.
 */
function locate(target) {
  const node = typeof target === 'string' ? find(target) : (target?.node ?? target);
  if (typeof node?.convertToWorldSpaceAR !== 'function') {
    if (Number.isFinite(node?.x) && Number.isFinite(node.y)) return onScreen('The point', node);
    throw new GameError(
      `The node is missing: expected a path, a cc.Node or a point, but got ${require('../format.js').inline(target)}.`,
    );
  }
  if (node.isValid === false) throw new GameError('The node is missing: it has been destroyed.');
  if (!node.activeInHierarchy) throw new GameError(`The node "${pathOf(node)}" is inactive.`);
  return onScreen(`The node "${pathOf(node)}"`, centreOf(node));
}

module.exports = { locate };
