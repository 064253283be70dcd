'use strict';
// Transform constraints: bones that take on a target's turn, place, size and shear, or add them to their own.

const plane = require('../plane.js');

/** @typedef {import('./bone.js').Bone} Bone */

const { DEGREE, lerp, wrap, wrapDegrees } = plane;

/** @param {import('../plane.js').Matrix} matrix */
const axesOf = ({ a, b, c, d }) => ({
  angle: Math.atan2(c, a),
  between: Math.atan2(d, b) - Math.atan2(c, a),
  width: Math.hypot(a, c),
  height: Math.hypot(b, d),
});

/** @type {(bone: Bone, constraint: any) => void} */
function followInWorld(bone, { target, data, rotateMix, translateMix, scaleMix, shearMix }) {
  const [own, wanted] = [axesOf(bone.world), axesOf(target.world)];
  // What is taken away from the target's value to give the change.
  const from = data.relative ? { angle: 0, between: Math.PI / 2, x: 0, y: 0 } : { ...own, ...bone.world };
  const offsetUnit = plane.determinant(target.world) > 0 ? DEGREE : -DEGREE;
  const [x, y] = plane.apply(target.world, data.offsetX, data.offsetY);

  const angle = own.angle + wrap(wanted.angle - from.angle + data.offsetRotation * offsetUnit) * rotateMix;
  const between = own.between + (wrap(wanted.between - from.between) + data.offsetShearY * offsetUnit) * shearMix;
  /** @type {(size: number, wantedSize: number) => number} */
  const resize = (size, wantedSize) =>
    size > 1e-5 ? lerp(size, data.relative ? size * wantedSize : wantedSize, Math.max(0, scaleMix)) : 0;
  bone.world = plane.fromAxes(
    angle,
    resize(own.width, wanted.width + data.offsetScaleX),
    angle + between,
    resize(own.height, wanted.height + data.offsetScaleY),
    bone.world.x + (x - from.x) * translateMix,
    bone.world.y + (y - from.y) * translateMix,
  );
}

/** @type {(bone: Bone, constraint: any) => void} */
function followLocally(bone, { target, data, rotateMix, translateMix, scaleMix, shearMix }) {
  const [own, wanted] = [bone.applied, target.applied];
  /** @type {(field: keyof typeof own, offset: number) => number} */
  const change = (field, offset) => wanted[field] + offset - (data.relative ? 0 : own[field]);
  /** @type {typeof change} */
  const turn = (field, offset) => (data.relative ? change(field, offset) : wrapDegrees(change(field, offset)));
  /** @type {(field: 'scaleX' | 'scaleY', offset: number) => number} */
  const resize = (field, offset) =>
    lerp(own[field], (wanted[field] + offset) * (data.relative ? own[field] : 1), scaleMix);
  bone.place({
    x: own.x + change('x', data.offsetX) * translateMix,
    y: own.y + change('y', data.offsetY) * translateMix,
    rotation: own.rotation + turn('rotation', data.offsetRotation) * rotateMix,
    scaleX: resize('scaleX', data.offsetScaleX),
    scaleY: resize('scaleY', data.offsetScaleY),
    shearX: own.shearX,
    shearY: own.shearY + turn('shearY', data.offsetShearY) * shearMix,
  });
}

/** @param {any} constraint */
exports.applyTransform = function applyTransform(constraint) {
  const { rotateMix, translateMix, scaleMix, shearMix } = constraint;
  if (!(rotateMix || translateMix || scaleMix || shearMix)) return;
  for (const bone of constraint.bones) (constraint.data.local ? followLocally : followInWorld)(bone, constraint);
};
