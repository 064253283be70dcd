'use strict';
// What stands in a picture for the things that jsb cannot draw.

const { QUAD } = require('./drawing.js');
const { textureOf } = require('./surface.js');

/** @typedef {import('./drawing.js').Drawing} Drawing */

/** A face is cut into tiles, so that one which reaches behind the camera loses only a part. */
const TILES = 8;
const SEE_THROUGH = [255, 255, 255, 110];

/** Magenta and grey, as the painter's own placeholder is. @param {number} side In squares. */
function checkerboard(side) {
  const bytes = Uint32Array.from({ length: side * side }, (_, at) =>
    (at + Math.floor(at / side)) % 2 ? 0xff606060 : 0xffff00ff,
  );
  return { texture: textureOf({ width: side, height: side, bytes }), isNearest: true };
}

/** @type {(drawing: Drawing, box: import('../creator/engine').Box, what: string) => void} */
exports.drawFlatPlaceholder = function drawFlatPlaceholder(drawing, { x, y, width, height }, what) {
  drawing.omissions.add(`${what} is drawn as a placeholder`);
  drawing.fill(checkerboard(2 * TILES), SEE_THROUGH, { left: x, top: y, right: x + width, bottom: y + height });
};

/** @type {(drawing: Drawing, bounds: {center: any, halfExtents: any} | undefined, matrix: number[], what: string) => void} */
exports.drawBoxPlaceholder = function drawBoxPlaceholder(drawing, bounds, matrix, what) {
  drawing.omissions.add(`${what} is ${bounds ? 'drawn as a placeholder' : 'not drawn'}`);
  if (!bounds) return;
  const [centre, half] = [bounds.center, bounds.halfExtents].map(({ x, y, z }) => [x, y, z]);
  const indices = Array.from({ length: 6 * TILES * TILES }, (_, tile) =>
    QUAD.map((corner) => 4 * tile + corner),
  ).flat();
  /** @param {number} index */
  function vertexAt(index) {
    const tile = index >> 2;
    const face = Math.floor(tile / TILES ** 2);
    const u = ((tile % TILES) + (index & 1)) / TILES;
    const v = ((Math.floor(tile / TILES) % TILES) + ((index >> 1) & 1)) / TILES;
    const onCube = [face < 3 ? -1 : 1, 2 * u - 1, 2 * v - 1];
    return [...centre.map((middle, axis) => middle + half[axis] * onCube[(axis + face) % 3]), u, v, ...SEE_THROUGH];
  }
  drawing.add({ indices, vertexAt, matrix }, checkerboard(TILES));
};
