'use strict';
// The numbers that pass between the engine's scripts and its native classes.

const { defineClasses } = require('../../../device/classes.js');

/** @typedef {import('../../math.js').Numbers} Numbers */

const FLOATS = Symbol('floats');

/** The engine adds the named fields and the methods. @param {Numbers} first */
const floats = (first) => ({
  /** @type {(this: any, ...numbers: number[]) => void} */
  construct(...numbers) {
    this[FLOATS] = new Float32Array(first);
    if (typeof numbers[0] === 'number') this[FLOATS].set(numbers);
    // Creator 3.6.0 adds no fields.
    if (!('_data' in this))
      [...'xyzw'].slice(0, first.length).forEach((name, index) => (this[name] = this[FLOATS][index]));
  },
  methods: {
    /** @this {any} */
    underlyingData() {
      return this[FLOATS].buffer;
    },
  },
});

const classes = defineClasses({
  Vec2: floats([0, 0]),
  Vec3: floats([0, 0, 0]),
  Vec4: floats([0, 0, 0, 0]),
  Quat: floats([0, 0, 0, 1]),
  Mat3: floats([1, 0, 0, 0, 1, 0, 0, 0, 1]),
  Mat4: floats(require('../../math.js').IDENTITY),
  Color: {
    construct(r = 0, g = 0, b = 0, a = 0) {
      Object.assign(this, { r, g, b, a });
    },
  },
});

/** Makes one of the engine's own classes, which have all their methods in every version. @type {(name: string) => (...numbers: number[]) => any} */
function maker(name) {
  return (...numbers) => new /** @type {any} */ (globalThis).cc[name](...numbers);
}

module.exports = {
  classes,
  /** The floats that carry a call's arguments, and then its result. The engine hands them over as it loads. */
  shared: { floats: new Float32Array(20) },

  vec2: maker('Vec2'),
  vec3: maker('Vec3'),
  vec4: maker('Vec4'),
  mat4: maker('Mat4'),
  color: maker('Color'),

  /** Of a vector, or of three numbers. @type {(x: any, y?: number, z?: number) => Numbers} */
  vectorOf: (x, y = 0, z = 0) => (typeof x === 'object' ? [x.x, x.y, x.z] : [x, y, z]),
  /** @type {(x: any, y?: number, z?: number, w?: number) => Numbers} */
  rotationOf: (x, y = 0, z = 0, w = 1) => (typeof x === 'object' ? [x.x, x.y, x.z, x.w] : [x, y, z, w]),
  /** @type {(matrix: any) => Numbers} */
  matrixOf: (matrix) => Array.from({ length: 16 }, (_, index) => matrix[`m${String(index).padStart(2, '0')}`]),
};
