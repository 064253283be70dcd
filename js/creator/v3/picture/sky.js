'use strict';
// The sky box of Creator 3: a cube around the camera, behind all else.

const { QUAD, REPLACING } = require('../../../draw/drawing.js');
const { surfaceOf } = require('../../../draw/surface.js');
const math = require('../../math.js');
const { noteModel } = require('../../picture.js');

/** In OpenGL's order of faces, the direction of the point s, t, where each runs from -1 to 1. @type {((s: number, t: number) => number[])[]} */
const FACES = [
  (s, t) => [1, -t, -s],
  (s, t) => [-1, -t, s],
  (s, t) => [s, 1, t],
  (s, t) => [s, -1, -t],
  (s, t) => [s, -t, 1],
  (s, t) => [-s, -t, -1],
];
const ORTHOGRAPHIC = 0;
/** An orthographic camera sees the sky through this angle. */
const FIXED_ANGLE = Math.PI / 4;

/** @type {(drawing: import('../../../draw/drawing.js').Drawing, camera: any, sky: any) => void} */
exports.drawSky = function drawSky(drawing, camera, sky) {
  const cube = (sky.useHDR === false && sky._envmapLDR) || sky.envmap;
  /** @type {import('../../../draw/surface.js').Surface[] | undefined} */
  const faces = cube && surfaceOf(cube.getGFXTexture()).faces;
  if (!faces) return void drawing.omissions.add('the sky box is drawn as a plain colour');
  noteModel(drawing);
  const { x, y, z, w } = camera.node.worldRotation;
  const turn = math.combine(math.reversed([x, y, z, w]), math.fromEuler([0, sky.rotationAngle ?? 0, 0]));
  const { m00, m05 } = camera.matProj;
  const angle = camera.projectionType === ORTHOGRAPHIC ? FIXED_ANGLE : 2 * Math.atan(1 / m05);
  const lens = math.perspective(angle, m05 / m00, 0.01, 2);
  faces.forEach(({ look: { texture }, width, height }, face) => {
    // An atlas has the smaller levels of each face beside it.
    const level = cube._mipmapAtlas?.layout[0] ?? { left: 0, top: 0, width, height };
    const corners = [0, 1, 2, 3].map((corner) => [corner % 2, corner >> 1]);
    const points = corners.flatMap(([s, t]) => math.rotate(FACES[face](2 * s - 1, 2 * t - 1), turn));
    const vertices = corners.flatMap(([s, t]) => {
      const place = [
        (level.left + 0.5 + s * (level.width - 1)) / width,
        (level.top + 0.5 + t * (level.height - 1)) / height,
      ];
      return [0, 0, ...place, 255, 255, 255, 255];
    });
    const shown =
      texture && cube.isRGBE ? { ...texture, hasExponent: true, key: `${texture.key} with exponent` } : texture;
    drawing.addSolid(points, new Float32Array(vertices), QUAD, { ...REPLACING, texture: shown }, lens);
  });
};
