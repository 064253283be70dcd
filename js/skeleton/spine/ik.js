'use strict';
// Inverse kinematics: turns one bone, or a bone and its child, so that the tip reaches for a target.

const plane = require('../plane.js');

/** @typedef {import('./bone.js').Bone} Bone */

const { DEGREE, lerp } = plane;

/** @type {(from: number, to: number, mix: number) => number} */
const turnToward = (from, to, mix) => from + plane.wrapDegrees(to - from) * mix;

/** A point of the world, from the bone's origin, along its parent's axes. @type {(bone: Bone, x: number, y: number) => number[]} */
function seenFrom(bone, x, y) {
  const [localX, localY] = plane.apply(plane.invert(bone.parentWorld), x, y);
  return [localX - bone.applied.x, localY - bone.applied.y];
}

/** @type {(bone: Bone, ik: any) => void} */
function aim(bone, { target, mix, compress, stretch, data }) {
  const local = { ...bone.applied };
  const [x, y] = seenFrom(bone, target.world.x, target.world.y);
  const wanted = Math.atan2(y, x) / DEGREE - local.shearX + (local.scaleX < 0 ? 180 : 0);
  local.rotation = turnToward(local.rotation, wanted, mix);

  const [reach, distance] = [bone.data.length * local.scaleX, Math.hypot(x, y)];
  if (reach > 1e-4 && (distance < reach ? compress : stretch)) {
    const growth = lerp(1, distance / reach, mix);
    local.scaleX *= growth;
    if (data.uniform) local.scaleY *= growth;
  }
  bone.place(local);
}

/**
 * As the joint bends, the tip runs round an ellipse with these half axes, `upper` away from the chain's start.
 * @type {(upper: number, along: number, across: number, distance: number) => number}
 * @returns The cosine of the bend that brings the tip nearest to that distance from the start.
 */
function cosineOfBend(upper, along, across, distance) {
  const [a, b, c] = [along ** 2 - across ** 2, 2 * upper * along, upper ** 2 + across ** 2 - distance ** 2];
  const root = Math.sqrt(b * b - 4 * a * c);
  const exact = (-2 * c) / (b + root);
  if (Math.abs(exact) <= 1) return exact;
  const miss = (/** @type {number} */ cosine) => Math.abs((a * cosine + b) * cosine + c);
  return [1, -1, -b / (2 * a)]
    .filter((cosine) => Math.abs(cosine) <= 1)
    .reduce((best, cosine) => (miss(cosine) < miss(best) ? cosine : best));
}

/** A soft chain straightens by degrees as the target nears the end of its reach. @type {(distance: number, reach: number, softness: number) => number} */
function softened(distance, reach, softness) {
  const into = Math.min(distance - (reach - softness), 2 * softness);
  return softness > 0 && into > 0 ? reach - softness + into - into ** 2 / (4 * softness) : distance;
}

/** @type {(parent: Bone, child: Bone, ik: any) => void} */
function bend(parent, child, { target, mix, softness, stretch, bendDirection }) {
  const [top, bottom] = [{ ...parent.applied, shearX: 0, shearY: 0 }, { ...child.applied }];
  const [width, height] = [Math.abs(top.scaleX), Math.abs(top.scaleY)];
  const isEven = Math.abs(width - height) <= 1e-4;
  if (!isEven) bottom.y = 0;

  const upper = Math.hypot(...seenFrom(parent, ...plane.apply(parent.world, bottom.x, bottom.y)));
  const lower = child.data.length * Math.abs(bottom.scaleX);
  if (upper < 1e-4) {
    aim(parent, { target, mix, stretch, data: {} });
    return child.place({ ...bottom, rotation: 0 });
  }
  const [x, y] = seenFrom(parent, target.world.x, target.world.y);
  const reach = upper + lower * width;
  const distance = softened(Math.hypot(x, y), reach, (softness * width * (Math.abs(bottom.scaleX) + 1)) / 2);
  const bent = Math.acos(cosineOfBend(upper, lower * width, lower * height, distance)) * bendDirection;
  const toTip = Math.atan2(lower * height * Math.sin(bent), upper + lower * width * Math.cos(bent));

  const side = top.scaleX * top.scaleY < 0 ? -1 : 1;
  const toJoint = Math.atan2(bottom.y, bottom.x) * side;
  top.rotation = turnToward(
    top.rotation,
    (Math.atan2(y, x) - toTip - toJoint) / DEGREE + (top.scaleX < 0 ? 180 : 0),
    mix,
  );
  bottom.rotation = turnToward(
    bottom.rotation,
    ((bent + toJoint) / DEGREE - bottom.shearX) * side + (bottom.scaleX < 0 ? 180 : 0),
    mix,
  );
  if (stretch && isEven && distance > reach) top.scaleX *= lerp(1, distance / reach, mix);
  parent.place(top);
  child.place(bottom);
}

/** @param {any} ik */
exports.applyIk = function applyIk(ik) {
  const [first, second] = ik.bones;
  if (!second) aim(first, ik);
  else if (ik.mix === 0) second.place(second.local);
  else bend(first, second, ik);
};
