'use strict';
// Does a vertex shader's work for a 3D mesh: it skins the vertices, puts them in the world, and lights them.

const { viewOf } = require('./vertices.js');

/**
 * @typedef {object} Column Where one attribute of the vertices lies in a buffer.
 * @property {ArrayBuffer | ArrayBufferView} data
 * @property {number} offset In bytes, as the stride is.
 * @property {number} stride
 * @property {number} parts
 * @property {string} type As DataView names it, such as `Float32`.
 * @property {boolean} isNormalized
 *
 * @typedef {object} Shape
 * @property {number} count Of its vertices.
 * @property {ArrayLike<number> | undefined} indices By default each three vertices are a triangle.
 * @property {(attribute: 'position' | 'normal' | 'uv' | 'color' | 'joints' | 'weights') => Column | undefined} columnOf
 * @property {readonly number[]} matrix To the world.
 * @property {(readonly number[])[]} [joints] A matrix for each, which comes before that one.
 *
 * @typedef {object} Lighting Amounts of red, green and blue light, where 1 leaves a colour as it is.
 * @property {readonly number[]} direction Of the main light's rays.
 * @property {readonly number[]} main
 * @property {readonly number[]} sky What comes from above.
 * @property {readonly number[]} ground
 *
 * @typedef {object} Finish
 * @property {readonly number[]} color Red, green, blue and alpha, from 0 to 1.
 * @property {readonly number[]} tiling The scale of u and v, and then their shift.
 * @property {boolean} usesVertexColors
 * @property {Lighting} [lighting]
 * @property {readonly number[]} [glow] Light of its own.
 */

const JOINTS_OF_VERTEX = 4;
/** @type {Record<string, number>} */
const LARGEST = { Int8: 0x7f, Uint8: 0xff, Int16: 0x7fff, Uint16: 0xffff };

/** @type {(this: DataView, at: number) => number} */
function getFloat16(at) {
  const bits = this.getUint16(at, true);
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return ((bits >> 15 ? -1 : 1) * (exponent ? 1 + fraction : 2 * fraction) * (1 << exponent)) / 32768;
}

/** So many numbers for each vertex. Those that the column lacks are 1. @type {(column: Column, count: number, wanted: number) => Float32Array} */
function numbersIn({ data, offset, stride, parts, type, isNormalized }, count, wanted) {
  const view = viewOf(data);
  const read = type === 'Float16' ? getFloat16 : /** @type {any} */ (view)[`get${type}`];
  const [size, largest] = [Number(/\d+/.exec(type)) / 8, (isNormalized && LARGEST[type]) || 1];
  const numbers = new Float32Array(count * wanted).fill(1);
  for (let vertex = 0; vertex < count; vertex++) {
    for (let part = 0; part < Math.min(parts, wanted); part++)
      numbers[vertex * wanted + part] = read.call(view, offset + vertex * stride + part * size, true) / largest;
  }
  return numbers;
}

/** In place. `w` is 1 for a point and 0 for a direction. @type {(numbers: Float32Array, at: number, matrix: ArrayLike<number>, w: number) => void} */
function move(numbers, at, m, w) {
  const x = numbers[at];
  const y = numbers[at + 1];
  const z = numbers[at + 2];
  for (let row = 0; row < 3; row++) numbers[at + row] = m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row] * w;
}

/** @type {(matrices: (readonly number[])[], joints: Float32Array, weights: Float32Array, points: Float32Array, normals?: Float32Array) => void} */
function skin(matrices, joints, weights, points, normals) {
  const blend = new Float64Array(16);
  for (let vertex = 0; 3 * vertex < points.length; vertex++) {
    blend.fill(0);
    for (let at = JOINTS_OF_VERTEX * vertex; at < JOINTS_OF_VERTEX * (vertex + 1); at++) {
      const matrix = weights[at] !== 0 && matrices[joints[at]];
      for (let cell = 0; matrix && cell < 16; cell++) blend[cell] += weights[at] * matrix[cell];
    }
    move(points, 3 * vertex, blend, 1);
    if (normals) move(normals, 3 * vertex, blend, 0);
  }
}

/** What keeps a normal upright on a surface that this matrix stretches: its cofactors. @param {readonly number[]} m */
function forNormals(m) {
  const cofactors = m.map((_, at) => {
    const [next, last] = [1, 2].map((step) => 4 * (((at >> 2) + step) % 3));
    const [below, above] = [1, 2].map((step) => ((at & 3) + step) % 3);
    return m[next + below] * m[last + above] - m[next + above] * m[last + below];
  });
  const volume = m[0] * cofactors[0] + m[1] * cofactors[1] + m[2] * cofactors[2];
  return cofactors.map((cell) => (volume < 0 ? -cell : cell));
}

/** Gives each normal the shade of red, green and blue in its place. @type {(normals: Float32Array, lighting: Lighting, glow?: readonly number[]) => Float32Array} */
function toShades(normals, { direction, main, sky, ground }, glow = [0, 0, 0]) {
  for (let at = 0; at < normals.length; at += 3) {
    const x = normals[at];
    const y = normals[at + 1];
    const z = normals[at + 2];
    const length = Math.sqrt(x * x + y * y + z * z) || 1;
    const facing = Math.max(-(x * direction[0] + y * direction[1] + z * direction[2]) / length, 0);
    const upward = (1 + y / length) / 2;
    for (let part = 0; part < 3; part++)
      normals[at + part] = Math.sqrt(
        main[part] * facing + sky[part] * upward + ground[part] * (1 - upward) + glow[part],
      );
  }
  return normals;
}

/** @type {(drawing: import('./drawing.js').Drawing, shape: Shape, finish: Finish, look: import('./list').SolidLook) => void} */
exports.drawSolid = function drawSolid(drawing, shape, { color, tiling, usesVertexColors, lighting, glow }, look) {
  const { count, matrix } = shape;
  /** @type {(attribute: Parameters<Shape['columnOf']>[0], wanted: number) => Float32Array | undefined} */
  function read(attribute, wanted) {
    const column = shape.columnOf(attribute);
    return column && numbersIn(column, count, wanted);
  }
  const points = read('position', 3);
  if (!points) throw new Error('its mesh has no positions');
  const normals = lighting && read('normal', 3);
  const [joints, weights] = shape.joints ? [read('joints', JOINTS_OF_VERTEX), read('weights', JOINTS_OF_VERTEX)] : [];
  if (shape.joints && joints && weights) skin(shape.joints, joints, weights, points, normals);
  const normalMatrix = forNormals(matrix);
  for (let at = 0; at < points.length; at += 3) {
    move(points, at, matrix, 1);
    if (normals) move(normals, at, normalMatrix, 0);
  }

  const shades = lighting && normals && toShades(normals, lighting, glow);
  const [uvs, colors] = [read('uv', 2), usesVertexColors ? read('color', 4) : undefined];
  const vertices = new Float32Array(8 * count);
  for (let vertex = 0; vertex < count; vertex++) {
    for (let part = 0; uvs && part < 2; part++)
      vertices[8 * vertex + 2 + part] = uvs[2 * vertex + part] * tiling[part] + tiling[2 + part];
    for (let part = 0; part < 4; part++) {
      const shade = shades && part < 3 ? shades[3 * vertex + part] : 1;
      vertices[8 * vertex + 4 + part] =
        255 * Math.min(color[part] * shade * (colors ? colors[4 * vertex + part] : 1), 1);
    }
  }
  drawing.addSolid(points, vertices, shape.indices ?? new Uint32Array(count).map((_, index) => index), look);
};
