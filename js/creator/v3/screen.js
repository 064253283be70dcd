'use strict';
// Where Creator 3's nodes are on the screen.

/** @typedef {import('../answers.js').Generation} Generation */

const window = /** @type {any} */ (globalThis);

/** @type {(node: any) => any} */
const uiTransformOf = (node) => node._uiProps?.uiTransformComp;

/** The first camera that draws the node's layer to the screen. @param {any} node */
function cameraOf(node) {
  const { mainWindow } = window.cc.director.root;
  /** @type {any[]} */
  const cameras = node.scene?.renderScene?.cameras ?? [];
  return cameras.find((camera) => camera.visibility & node.layer && camera.window === mainWindow);
}

/** From the design's coordinates, which `getUILocation` gives. @type {Generation['toWindow']} */
function toWindow(location) {
  const { view } = window.cc;
  const { x, y } = view.getViewportRect();
  return { x: location.x * view.getScaleX() + x, y: window.innerHeight - (location.y * view.getScaleY() + y) };
}

/** A node with no UITransform, such as a 3D one, is a point. @type {Generation['pointOf']} */
function pointOf(node, across, up) {
  const { anchorX = 0, anchorY = 0, width = 0, height = 0 } = uiTransformOf(node) ?? {};
  const { Vec3 } = window.cc;
  const world = new Vec3((across - anchorX) * width, (up - anchorY) * height, 0).transformMat4(node.worldMatrix);
  const camera = cameraOf(node);
  if (!camera) return toWindow(world);
  camera.update();
  const { x, y } = camera.worldToScreen(new Vec3(), world);
  return { x, y: window.innerHeight - y };
}

/** @type {Generation['hitTest']} */
function hitTest(node, { x, y }) {
  const transform = uiTransformOf(node);
  const { Vec2, view } = window.cc;
  const pixel = new Vec2(x, window.innerHeight - y);
  if (transform?.hitTest) return transform.hitTest(pixel, cameraOf(node)?.systemWindowId);
  // Before 3.5 the test takes the design's coordinates.
  const viewport = view.getViewportRect();
  return Boolean(
    transform?.isHit(new Vec2((pixel.x - viewport.x) / view.getScaleX(), (pixel.y - viewport.y) / view.getScaleY())),
  );
}

module.exports = { hitTest, pointOf, toWindow };
