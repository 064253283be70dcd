'use strict';
// Between the world and a camera's pixels, which count from the bottom left and have depths from 0 to 1.

const math = require('./math.js');

/**
 * @typedef {import('./math.js').Numbers} Numbers
 *
 * @typedef {object} Lens
 * @property {Numbers} viewProjection
 * @property {number} width
 * @property {number} height
 * @property {import('./engine').Box} viewport As shares of those two.
 * @property {{position: Numbers, near: number, far: number}} [perspective]
 */

/** @type {(lens: Lens) => Numbers} */
function toPixels({ viewProjection, width, height, viewport }) {
  const half = [(viewport.width * width) / 2, (viewport.height * height) / 2, 0.5];
  const middle = math.add(half, [viewport.x * width, viewport.y * height, 0]);
  return math.multiply(math.compose(middle, math.NO_ROTATION, half), viewProjection);
}

/** @type {(lens: Lens, point: Numbers) => Numbers} */
const worldToScreen = (lens, point) => math.transform(point, toPixels(lens));

/** With a perspective, depth runs evenly from the near plane to the far one. @type {(lens: Lens, point: Numbers) => Numbers} */
function screenToWorld(lens, [x, y, depth]) {
  const toWorld = math.invert(toPixels(lens));
  if (!lens.perspective) return math.transform([x, y, depth], toWorld);
  const { position, near, far } = lens.perspective;
  const toFarPlane = math.subtract(math.transform([x, y, 1], toWorld), position);
  return math.add(position, math.times(toFarPlane, near / far + (1 - near / far) * depth));
}

module.exports = { screenToWorld, worldToScreen };
