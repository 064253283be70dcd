'use strict';
// The native twins of the engine's geometric shapes. The engine gives them its own shapes' methods.

const { defineClasses, split } = require('../../../device/classes.js');
const { classes, vec3 } = require('./values.js');

const SCALARS = Symbol('scalars');

/**
 * @param {number} type The engine's number for the shape.
 * @param {string} vectors
 * @param {string} [scalars] The engine reads these from a buffer.
 * @param {Record<string, unknown>} [fields]
 * @returns {import('../../../device/classes.js').ClassRow}
 */
const shape = (type, vectors, scalars = '', fields = {}) => ({
  parent: 'ShapeBase',
  construct() {
    this._type = type;
  },
  fields: { ...Object.fromEntries(split(vectors).map((name) => [name, () => vec3()])), ...fields },
  statics: {
    __nativeFields__: Object.fromEntries(
      split(scalars).map((fieldName, index) => [fieldName, { fieldName, fieldOffset: 4 * index, fieldSize: 4 }]),
    ),
  },
  methods: {
    underlyingData() {
      return (this[SCALARS] ??= new ArrayBuffer(12));
    },
  },
});

/** @type {Record<string, import('../../../device/classes.js').NativeClass>} */
const shapes = defineClasses({
  ShapeBase: { fields: { _type: 0 } },
  Ray: shape(1, 'o d'),
  Line: shape(2, 's e'),
  Sphere: shape(4, '_center', '_radius'),
  AABB: shape(8, 'center halfExtents'),
  Plane: shape(32, 'n', 'd'),
  Triangle: shape(64, 'a b c'),
  Frustum: shape(128, '', '', {
    vertices: () => Array.from({ length: 8 }, () => vec3()),
    planes: () => Array.from({ length: 6 }, () => new shapes.Plane()),
  }),
  Capsule: shape(512, 'center ellipseCenter0 ellipseCenter1', 'radius halfHeight axis', {
    rotation: () => new classes.Quat(),
  }),
});

module.exports = shapes;
