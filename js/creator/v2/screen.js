'use strict';
// Where Creator 2's nodes are on the screen: the reverse of the engine's way from a touch to a node.

/** @typedef {import('../answers.js').Generation} Generation */

const window = /** @type {any} */ (globalThis);

/** How a touch's location becomes window pixels, before the y axis is turned over. */
function viewTransform() {
  const { view } = window.cc;
  if (!view) return { x: 0, y: 0, scaleX: 1, scaleY: 1 };
  const { x, y } = view.getViewportRect();
  const ratio = view.getDevicePixelRatio();
  return { x: x / ratio, y: y / ratio, scaleX: view.getScaleX() / ratio, scaleY: view.getScaleY() / ratio };
}

/** @type {Generation['toWindow']} */
function toWindow(location) {
  const { x, y, scaleX, scaleY } = viewTransform();
  return { x: location.x * scaleX + x, y: window.innerHeight - (location.y * scaleY + y) };
}

/** For a camera that sees depth. What lies behind it is off screen. @type {(camera: any, node: any, local: any) => import('../engine').Point} */
function pointThrough(camera, node, { x, y }) {
  const { cc } = window;
  const world = cc.v3(x, y, 0);
  world.transformMat4(node.getWorldMatrix(cc.mat4()), world);
  const location = camera.getWorldToScreenPoint(world);
  return location.z > 1 ? { x: -1, y: -1 } : toWindow(location);
}

/** @type {Generation['pointOf']} */
function pointOf(node, across, up) {
  const { cc } = window;
  const local = cc.v2((across - node.anchorX) * node.width, (up - node.anchorY) * node.height);
  const camera = cc.Camera?.findCamera(node);
  if (camera?.node?.is3DNode) return pointThrough(camera, node, local);
  const world = node.convertToWorldSpaceAR(local);
  if (!camera) return toWindow(world);
  // Creator 2.0 has only the older name.
  return toWindow(camera.getWorldToScreenPoint?.(world) ?? camera.getWorldToCameraPoint(world));
}

/** @type {Generation['hitTest']} */
function hitTest(/** @type {any} */ node, point) {
  const { x, y, scaleX, scaleY } = viewTransform();
  return Boolean(node._hitTest(window.cc.v2((point.x - x) / scaleX, (window.innerHeight - point.y - y) / scaleY)));
}

module.exports = { hitTest, pointOf, toWindow };
