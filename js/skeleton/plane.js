'use strict';
// Geometry in the plane. A matrix takes x, y to a·x + b·y + tx, c·x + d·y + ty, and angles are in radians.

/** @typedef {{a: number, b: number, c: number, d: number, x: number, y: number}} Matrix Here x and y are tx and ty. */
/** @typedef {[x: number, y: number]} Point */

const DEGREE = Math.PI / 180;

/** @type {Matrix} */
const IDENTITY = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 };

/** @type {(from: number, to: number, share: number) => number} */
const lerp = (from, to, share) => from + (to - from) * share;

/** The same angle, within half a turn of zero. Exactly half is positive, as in DragonBones. @param {number} angle */
const wrap = (angle) => angle - 2 * Math.PI * Math.ceil(angle / (2 * Math.PI) - 0.5);

/** Likewise, but exactly half is negative, as in Spine. @param {number} degrees */
const wrapDegrees = (degrees) => degrees - 360 * Math.round(degrees / 360);

/** From the direction and the length of each axis. @type {(angleX: number, scaleX: number, angleY: number, scaleY: number, x?: number, y?: number) => Matrix} */
const fromAxes = (angleX, scaleX, angleY, scaleY, x = 0, y = 0) => ({
  a: Math.cos(angleX) * scaleX,
  b: Math.cos(angleY) * scaleY,
  c: Math.sin(angleX) * scaleX,
  d: Math.sin(angleY) * scaleY,
  x,
  y,
});

/** @type {(angle: number) => Matrix} */
const turning = (angle) => fromAxes(angle, 1, angle + Math.PI / 2, 1);

/** Takes the unit square to an upright box. @type {(box: {x: number, y: number, width: number, height: number}) => Matrix} */
const onto = ({ x, y, width, height }) => ({ a: width, b: 0, c: 0, d: height, x, y });

/** The transform `n`, and then `m`. @type {(m: Matrix, n: Matrix) => Matrix} */
const multiply = (m, n) => ({
  a: m.a * n.a + m.b * n.c,
  b: m.a * n.b + m.b * n.d,
  c: m.c * n.a + m.d * n.c,
  d: m.c * n.b + m.d * n.d,
  x: m.a * n.x + m.b * n.y + m.x,
  y: m.c * n.x + m.d * n.y + m.y,
});

/** Negative if it mirrors. @type {(m: Matrix) => number} */
const determinant = (m) => m.a * m.d - m.b * m.c;

/** @type {(m: Matrix) => Matrix} */
function invert(m) {
  const share = 1 / determinant(m);
  const [a, b, c, d] = [m.d * share, -m.b * share, -m.c * share, m.a * share];
  return { a, b, c, d, x: -(a * m.x + b * m.y), y: -(c * m.x + d * m.y) };
}

/** @type {(m: Matrix, x: number, y: number) => Point} */
const apply = (m, x, y) => [m.a * x + m.b * y + m.x, m.c * x + m.d * y + m.y];

/** Turns the axes, and leaves the origin. @type {(m: Matrix, angle: number) => Matrix} */
const turnInPlace = (m, angle) => ({ ...multiply(turning(angle), m), x: m.x, y: m.y });

/** A polygon is a flat list of x, y. @type {(m: Matrix, polygon: ArrayLike<number>) => number[]} */
function applyToAll(m, polygon) {
  const moved = [];
  for (let index = 0; index < polygon.length; index += 2) moved.push(...apply(m, polygon[index], polygon[index + 1]));
  return moved;
}

/** @type {(polygon: number[]) => number[][]} */
const edgesOf = (polygon) =>
  Array.from({ length: polygon.length >> 1 }, (_, index) =>
    [0, 1, 2, 3].map((step) => polygon[(2 * index + step) % polygon.length]),
  );

/** @type {(polygon: number[], x: number, y: number) => boolean} */
const contains = (polygon, x, y) =>
  edgesOf(polygon).filter(([x1, y1, x2, y2]) => y1 < y !== y2 < y && lerp(x1, x2, (y - y1) / (y2 - y1)) < x).length %
    2 ===
  1;

/** Where a segment crosses a polygon's edges, the nearest to its start first. @type {(polygon: number[], ...segment: number[]) => Point[]} */
function crossings(polygon, fromX, fromY, toX, toY) {
  const shares = edgesOf(polygon).flatMap(([x1, y1, x2, y2]) => {
    const across = (toX - fromX) * (y2 - y1) - (toY - fromY) * (x2 - x1);
    const onSegment = ((x1 - fromX) * (y2 - y1) - (y1 - fromY) * (x2 - x1)) / across;
    const onEdge = ((x1 - fromX) * (toY - fromY) - (y1 - fromY) * (toX - fromX)) / across;
    return onSegment >= 0 && onSegment <= 1 && onEdge >= 0 && onEdge <= 1 ? [onSegment] : [];
  });
  return shares.sort((a, b) => a - b).map((share) => [lerp(fromX, toX, share), lerp(fromY, toY, share)]);
}

/** The upright box around a polygon. @param {number[]} polygon */
function boxAround(polygon) {
  const [xs, ys] = [0, 1].map((axis) => polygon.filter((_, index) => index % 2 === axis));
  const [x, y] = [xs, ys].map((all) => all.reduce((a, b) => Math.min(a, b), all[0] ?? 0));
  const [right, top] = [xs, ys].map((all) => all.reduce((a, b) => Math.max(a, b), all[0] ?? 0));
  return { x, y, width: right - x, height: top - y };
}

/** One coordinate of a cubic Bézier curve. @type {(t: number, p0: number, p1: number, p2: number, p3: number) => number} */
const bezier = (t, p0, p1, p2, p3) => (1 - t) ** 3 * p0 + 3 * (1 - t) * t * ((1 - t) * p1 + t * p2) + t ** 3 * p3;

module.exports = {
  ...{ DEGREE, IDENTITY, bezier, lerp, wrap, wrapDegrees },
  ...{ apply, applyToAll, determinant, fromAxes, invert, multiply, onto, turnInPlace, turning },
  ...{ boxAround, contains, crossings },
};
