'use strict';
// What the native camera of Creator 2.2 and later works out for the engine, when its node is a 3D one.

const math = require('../math.js');
const { numbersOf } = require('../picture.js');
const projection = require('../projection.js');

const window = /** @type {any} */ (globalThis);

const ORTHOGRAPHIC = 1;

/** @param {any} camera */
const placeOf = (camera) => numbersOf(camera.getNode().getWorldRT(window.cc.mat4()));

/** @type {(camera: any, aspect: number) => import('../math.js').Numbers} */
function viewProjectionOf(camera, aspect) {
  const [near, far] = [camera.getNear(), camera.getFar()];
  const lens =
    camera.getType() === ORTHOGRAPHIC
      ? math.orthographic(camera.getOrthoHeight(), aspect, near, far)
      : math.perspective(camera.getFov(), aspect, near, far);
  return math.multiply(lens, math.invert(placeOf(camera)));
}

/**
 * @param {keyof typeof projection} way
 * @param {any} camera
 * @param {any[]} args The vector to write to, the point, and the screen's size, of which a phone takes whole numbers.
 */
function convert(way, camera, [out, point, ...size]) {
  const [width, height] = size.map(Math.trunc);
  const perspective =
    camera.getType() === ORTHOGRAPHIC
      ? undefined
      : { position: placeOf(camera).slice(12, 15), near: camera.getNear(), far: camera.getFar() };
  const viewProjection = viewProjectionOf(camera, width / height);
  const lens = { viewProjection, width, height, viewport: camera.rectangle, perspective };
  [out.x, out.y, out.z] = projection[way](lens, [point.x, point.y, point.z ?? 0]);
  return out;
}

module.exports = { convert, viewProjectionOf };
