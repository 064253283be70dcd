'use strict';
// Vectors, quaternions and 4 by 4 matrices, as plain arrays that are never changed. Matrices are column-major, and
// angles are in degrees.

/** @typedef {readonly number[]} Numbers */

const RADIANS = Math.PI / 180;
const ZERO = [0, 0, 0];
const ONE = [1, 1, 1];
const NO_ROTATION = [0, 0, 0, 1];
const AXES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** @type {(a: Numbers, b: Numbers) => Numbers} */
const add = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
/** @type {(a: Numbers, b: Numbers) => Numbers} */
const subtract = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
/** @type {(a: Numbers, factor: number) => Numbers} */
const times = (a, factor) => a.map((part) => part * factor);
/** @type {(a: Numbers, b: Numbers) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Numbers, b: Numbers) => Numbers} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: Numbers) => number} */
const length = (a) => Math.sqrt(a.reduce((sum, part) => sum + part * part, 0));
/** @type {(a: Numbers) => Numbers} */
const normalized = (a) => times(a, 1 / (length(a) || 1));

/** The rotation `b`, and then `a`. @type {(a: Numbers, b: Numbers) => Numbers} */
const combine = ([ax, ay, az, aw], [bx, by, bz, bw]) => [
  aw * bx + ax * bw + ay * bz - az * by,
  aw * by + ay * bw + az * bx - ax * bz,
  aw * bz + az * bw + ax * by - ay * bx,
  aw * bw - ax * bx - ay * by - az * bz,
];

/** @type {(rotation: Numbers) => Numbers} */
const reversed = ([x, y, z, w]) => [-x, -y, -z, w];

/** @type {(vector: Numbers, rotation: Numbers) => Numbers} */
function rotate(vector, rotation) {
  const twice = times(cross(rotation, vector), 2);
  return add(add(vector, times(twice, rotation[3])), cross(rotation, twice));
}

/** Creator turns about x first, then z, then y. @type {(angles: Numbers) => Numbers} */
function fromEuler(angles) {
  const [x, y, z] = AXES.map((axis, index) => {
    const half = (angles[index] * RADIANS) / 2;
    return [...times(axis, Math.sin(half)), Math.cos(half)];
  });
  return combine(y, combine(z, x));
}

/** @type {(rotation: Numbers) => Numbers} */
function toEuler([x, y, z, w]) {
  const sineOfZ = 2 * (x * y + z * w);
  // At a right angle about z, the other two axes coincide, and all the turn is given to y.
  if (Math.abs(sineOfZ) > 0.999998) return times([0, (2 * Math.atan2(x, w)) / RADIANS, 90], Math.sign(sineOfZ));
  const aboutX = Math.atan2(2 * (x * w - y * z), 1 - 2 * (x * x + z * z));
  const aboutY = Math.atan2(2 * (y * w - x * z), 1 - 2 * (y * y + z * z));
  return times([aboutX, aboutY, Math.asin(sineOfZ)], 1 / RADIANS);
}

/** The rotation that takes the axes to these unit vectors. @type {(x: Numbers, y: Numbers, z: Numbers) => Numbers} */
function fromAxes(x, y, z) {
  // Each row is the quaternion times four times one of its parts. The one with the largest part is the most exact.
  const rows = [
    [1 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [x[2] + z[0], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  const largest =
    rows[3][3] > 1 ? 3 : [0, 1, 2].reduce((best, index) => (rows[index][index] > rows[best][best] ? index : best));
  return normalized(rows[largest]);
}

/** The rotation whose z axis points along `back`. @type {(back: Numbers, up?: Numbers) => Numbers} */
function fromView(back, up = AXES[1]) {
  const z = normalized(back);
  const x = normalized(cross(up, z));
  return length(x) === 0 ? NO_ROTATION : fromAxes(x, cross(z, x), z);
}

/** @type {(position: Numbers, rotation: Numbers, scale: Numbers) => Numbers} */
// prettier-ignore
const compose = ([px, py, pz], [x, y, z, w], [sx, sy, sz]) => [
  (1 - 2 * (y * y + z * z)) * sx, 2 * (x * y + z * w) * sx, 2 * (x * z - y * w) * sx, 0,
  2 * (x * y - z * w) * sy, (1 - 2 * (x * x + z * z)) * sy, 2 * (y * z + x * w) * sy, 0,
  2 * (x * z + y * w) * sz, 2 * (y * z - x * w) * sz, (1 - 2 * (x * x + y * y)) * sz, 0,
  px, py, pz, 1,
];

/** @type {(matrix: Numbers, index: number) => Numbers} */
const column = (matrix, index) => matrix.slice(4 * index, 4 * index + 3);

/** @type {(matrix: Numbers) => number} */
const volumeOf = (matrix) => dot(cross(column(matrix, 0), column(matrix, 1)), column(matrix, 2));

/**
 * A mirroring shows as a negative scale along x. A flattened matrix has no rotation.
 * @param {Numbers} matrix
 */
function decompose(matrix) {
  const axes = [0, 1, 2].map((index) => column(matrix, index));
  const scale = axes.map(length);
  if (volumeOf(matrix) < 0) scale[0] = -scale[0];
  const [x, y, z] = axes.map((axis, index) => times(axis, 1 / scale[index]));
  return { position: column(matrix, 3), rotation: scale.includes(0) ? undefined : fromAxes(x, y, z), scale };
}

/** The transform `b`, and then `a`. @type {(a: Numbers, b: Numbers) => Numbers} */
function multiply(a, b) {
  const product = [];
  for (let start = 0; start < 16; start += 4) {
    for (let row = 0; row < 4; row++) {
      product.push(
        a[row] * b[start] + a[row + 4] * b[start + 1] + a[row + 8] * b[start + 2] + a[row + 12] * b[start + 3],
      );
    }
  }
  return product;
}

/** All zeros if there is no inverse. @type {(matrix: Numbers) => Numbers} */
function invert(matrix) {
  const [a, b, c, d] = [0, 1, 2, 3].map((index) => column(matrix, index));
  const [x, y, z, w] = [matrix[3], matrix[7], matrix[11], matrix[15]];
  const [s, t] = [cross(a, b), cross(c, d)];
  const [u, v] = [subtract(times(a, y), times(b, x)), subtract(times(c, w), times(d, z))];
  const determinant = dot(s, v) + dot(t, u);
  const rows = [
    [...add(cross(b, v), times(t, y)), -dot(b, t)],
    [...subtract(cross(v, a), times(t, x)), dot(a, t)],
    [...add(cross(d, u), times(s, w)), -dot(d, s)],
    [...subtract(cross(u, c), times(s, z)), dot(c, s)],
  ];
  return matrix.map((_, index) => (determinant === 0 ? 0 : rows[index % 4][index >> 2] / determinant));
}

/** @type {(point: Numbers, matrix: Numbers) => Numbers} */
function transform([x, y, z], matrix) {
  const along = (/** @type {number} */ row) =>
    matrix[row] * x + matrix[row + 4] * y + matrix[row + 8] * z + matrix[row + 12];
  const w = along(3) || 1;
  return [along(0) / w, along(1) / w, along(2) / w];
}

/** As in OpenGL, with depths from -1 to 1. @type {(halfHeight: number, aspect: number, near: number, far: number) => Numbers} */
function orthographic(halfHeight, aspect, near, far) {
  const [y, depth] = [1 / halfHeight, near - far];
  return [y / aspect, 0, 0, 0, 0, y, 0, 0, 0, 0, 2 / depth, 0, 0, 0, (near + far) / depth, 1];
}

/** Likewise. The angle is that of the whole height. @type {(angle: number, aspect: number, near: number, far: number) => Numbers} */
function perspective(angle, aspect, near, far) {
  const [y, depth] = [1 / Math.tan(angle / 2), near - far];
  return [y / aspect, 0, 0, 0, 0, y, 0, 0, 0, 0, (near + far) / depth, -1, 0, 0, (2 * near * far) / depth, 0];
}

const IDENTITY = compose(ZERO, NO_ROTATION, ONE);

module.exports = {
  orthographic,
  perspective,
  ...{ AXES, IDENTITY, NO_ROTATION, ONE, ZERO },
  ...{ add, length, normalized, subtract, times },
  ...{ combine, fromEuler, fromView, reversed, rotate, toEuler },
  ...{ compose, decompose, invert, multiply, transform, volumeOf },
};
