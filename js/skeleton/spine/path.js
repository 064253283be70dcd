'use strict';
// Path constraints: bones that are strung along a curve.

const plane = require('../plane.js');

/** @typedef {{x: number, y: number, angle: number}} Spot A point of the path, and the path's direction there. */

const PERCENT_POSITION = 1;
const Spacing = { LENGTH: 0, FIXED: 1, PERCENT: 2 };
const Rotate = { TANGENT: 0, CHAIN: 1, CHAIN_AND_SCALE: 2 };
/** A phone measures a whole curve, and then a distance within it, along this many straight pieces. */
const [COARSE_PIECES, FINE_PIECES] = [4, 10];

/** @type {(curve: number[], t: number) => number[]} */
const pointOn = (curve, t) =>
  [0, 1].map((axis) => plane.bezier(t, curve[axis], curve[2 + axis], curve[4 + axis], curve[6 + axis]));

/** @type {(lengths: number[]) => number[]} */
function runningTotals(lengths) {
  let total = 0;
  return lengths.map((length) => (total += length));
}

/** The distance to the end of each straight piece. @type {(curve: number[], count: number) => number[]} */
function measure(curve, count) {
  const points = Array.from({ length: count + 1 }, (_, index) => pointOn(curve, index / count));
  return runningTotals(points.slice(1).map(([x, y], index) => Math.hypot(x - points[index][0], y - points[index][1])));
}

/** Which stretch a distance lies in, and how far through it. @type {(ends: number[], distance: number) => number[]} */
function locate(ends, distance) {
  const found = ends.findIndex((end) => distance <= end);
  const index = found < 0 ? ends.length - 1 : found;
  const start = ends[index - 1] ?? 0;
  return [index, (distance - start) / (ends[index] - start) || 0];
}

class Path {
  /** Each point of a path has a handle before it and one after it. @param {any} slot */
  constructor(slot) {
    const { closed, constantSpeed, lengths } = slot.attachment;
    const vertices = slot.attachment.worldVertices(slot);
    const ring = [...vertices.slice(2), ...vertices.slice(0, 4)];
    this.isClosed = closed;
    this.isEven = constantSpeed;
    this.curves = Array.from({ length: vertices.length / 6 - (closed ? 0 : 1) }, (_, index) =>
      ring.slice(6 * index, 6 * index + 8),
    );
    this.statedLength = lengths[this.curves.length - 1];
    /** @type {number[]} */
    this.ends = constantSpeed
      ? runningTotals(this.curves.map((curve) => measure(curve, COARSE_PIECES)[COARSE_PIECES - 1]))
      : lengths.slice(0, this.curves.length);
    this.length = this.ends[this.ends.length - 1];
  }

  /** An open path goes straight on past its ends. @type {(distance: number) => Spot} */
  spotAt(distance) {
    if (this.isClosed) distance -= this.length * Math.floor(distance / this.length);
    const [index, share] = locate(this.ends, distance);
    const curve = this.curves[index];
    if (distance < 0 || distance > this.length) {
      const [from, end, beyond] = distance < 0 ? [0, 0, distance] : [4, 6, distance - this.length];
      const angle = Math.atan2(curve[from + 3] - curve[from + 1], curve[from + 2] - curve[from]);
      return { x: curve[end] + beyond * Math.cos(angle), y: curve[end + 1] + beyond * Math.sin(angle), angle };
    }
    let t = share;
    if (this.isEven) {
      const ends = measure(curve, FINE_PIECES);
      const [piece, within] = locate(ends, share * ends[FINE_PIECES - 1]);
      t = (piece + within) / FINE_PIECES;
    }
    const [[x, y], [behindX, behindY], [aheadX, aheadY]] = [t, t - 1e-6, t + 1e-6].map((at) => pointOn(curve, at));
    return { x, y, angle: Math.atan2(aheadY - behindY, aheadX - behindX) };
  }
}

/** The distance along the path from a bone to the next. @type {(constraint: any, bone: any, path: Path) => number} */
function gapAfter({ data, spacing }, bone, path) {
  if (bone.data.length < 1e-5) return 0;
  if (data.spacingMode === Spacing.PERCENT) return spacing * path.length;
  return (data.spacingMode === Spacing.LENGTH ? bone.data.length + spacing : spacing) * bone.worldScaleX;
}

/** @param {any} constraint */
exports.applyPath = function applyPath(constraint) {
  const { target, data, bones, rotateMix, translateMix } = constraint;
  if (!target.attachment?.lengths || !(rotateMix > 0 || translateMix > 0)) return;
  const path = new Path(target);
  if (path.curves.length === 0) return;
  const start =
    constraint.position * (data.positionMode === PERCENT_POSITION ? path.length : path.length / path.statedLength);
  const gaps = bones.map((/** @type {unknown} */ bone) => gapAfter(constraint, bone, path));
  const spots = runningTotals([start, ...gaps]).map((distance) => path.spotAt(distance));
  const offset = data.offsetRotation * (plane.determinant(target.bone.world) > 0 ? plane.DEGREE : -plane.DEGREE);

  let { x, y } = spots[0];
  bones.forEach((/** @type {any} */ bone, /** @type {number} */ index) => {
    const next = spots[index + 1];
    const [toX, toY] = [next.x - x, next.y - y];
    const world = {
      ...bone.world,
      x: plane.lerp(bone.world.x, x, translateMix),
      y: plane.lerp(bone.world.y, y, translateMix),
    };
    const length = bone.data.length * bone.worldScaleX;
    if (data.rotateMode === Rotate.CHAIN_AND_SCALE && length > 0) {
      const growth = plane.lerp(1, Math.hypot(toX, toY) / length, rotateMix);
      Object.assign(world, { a: world.a * growth, c: world.c * growth });
    }
    const isTangent = data.rotateMode === Rotate.TANGENT || gaps[index] === 0;
    const angle = isTangent ? spots[index].angle : Math.atan2(toY, toX);
    // In a chain that does not scale, each bone starts at the tip of the one before, though that is off the path.
    const pull = data.rotateMode === Rotate.CHAIN && offset === 0 ? rotateMix : 0;
    [x, y] = [next.x + (length * Math.cos(angle) - toX) * pull, next.y + (length * Math.sin(angle) - toY) * pull];
    bone.world = plane.turnInPlace(world, plane.wrap(angle - Math.atan2(world.c, world.a) + offset) * rotateMix);
  });
};
