'use strict';
// Makes the content of a mesh from a game's geometry, or from two meshes.

const math = require('../../math.js');
const { matrixOf, vectorOf } = require('../scene/values.js');
const {
  Packer,
  boundsOf,
  bytesOf,
  contentOf,
  copyColumn,
  engineGfx,
  findInBundle,
  readIndices,
} = require('./mesh-data.js');

/** @typedef {import('./mesh-data.js').Content} Content */
/** @typedef {import('../../math.js').Numbers} Numbers */

const TRIANGLE_LIST = 7;
/** What a geometry may have, with each one's attribute and format. */
const GEOMETRY = {
  positions: ['a_position', 'RGB32F'],
  normals: ['a_normal', 'RGB32F'],
  uvs: ['a_texCoord', 'RG32F'],
  tangents: ['a_tangent', 'RGBA32F'],
  colors: ['a_color', 'RGBA32F'],
};

/** @param {Numbers[]} corners */
function extentOf(corners) {
  const { min, max } = boundsOf(corners.flat());
  return { minPosition: min, maxPosition: max };
}

/** Each becomes a primitive. @type {(geometries: any[]) => Content} */
function fromGeometries(geometries) {
  const { Format, FormatInfos } = engineGfx();
  const packer = new Packer();
  /** @type {unknown[]} */
  const vertexBundles = [];
  const primitives = geometries.map((geometry) => {
    const columns = [
      ...Object.entries(GEOMETRY).map(([key, [name, format]]) => ({
        attr: { name, format: Format[format] },
        values: geometry[key],
      })),
      ...(geometry.customAttributes ?? []),
    ].filter(({ values }) => values?.length > 0);
    const vertexBundelIndices = columns.map(({ attr, values }) => {
      const format = FormatInfos[attr.format];
      const view = packer.add(engineGfx().getTypedArrayConstructor(format).from(values), format.size);
      return vertexBundles.push({ attributes: [attr], view }) - 1;
    });
    const indices = geometry.indices ?? geometry.indices16 ?? geometry.indices32;
    const indexView = indices && packer.add(Uint32Array.from(indices), 4);
    return { vertexBundelIndices, primitiveMode: geometry.primitiveMode ?? TRIANGLE_LIST, indexView };
  });
  const corners = geometries.flatMap(({ positions = [], minPos, maxPos }) =>
    positions.length > 0
      ? Object.values(minPos && maxPos ? [minPos, maxPos] : boundsOf(positions)).map((corner) => vectorOf(corner))
      : [],
  );
  return { struct: { vertexBundles, primitives, ...extentOf(corners) }, data: packer.finish() };
}

/** What two meshes must share if they are to be merged. @param {any} struct */
const shapeOf = ({ vertexBundles, primitives }) =>
  JSON.stringify([
    vertexBundles.map((/** @type {any} */ { attributes }) => attributes.map((/** @type {any} */ { format }) => format)),
    primitives.map((/** @type {any} */ part) => [part.vertexBundelIndices, part.primitiveMode, !part.indexView]),
  ]);

/** @type {(first: any, second: any) => boolean} */
const canMerge = (first, second) => !first.dynamic && !second.dynamic && shapeOf(first) === shapeOf(second);

/** @type {(bytes: Uint8Array, stride: number, change: (vector: number[]) => Numbers) => void} */
function changeVectors({ buffer, byteOffset, byteLength }, stride, change) {
  const view = new DataView(buffer, byteOffset, byteLength);
  for (let at = 0; at + 12 <= byteLength; at += stride)
    change([0, 4, 8].map((part) => view.getFloat32(at + part, true))).forEach((part, axis) =>
      view.setFloat32(at + 4 * axis, part, true),
    );
}

/** @type {(struct: any, matrix: Numbers) => Numbers[]} */
function cornersOf({ minPosition, maxPosition }, matrix) {
  if (!minPosition || !maxPosition) return [];
  const ends = [vectorOf(minPosition), vectorOf(maxPosition)];
  return [0, 1, 2, 3, 4, 5, 6, 7].map((corner) =>
    math.transform(
      [0, 1, 2].map((axis) => ends[(corner >> axis) & 1][axis]),
      matrix,
    ),
  );
}

/** The second mesh is moved by the matrix, and goes after the first, which may be empty. @type {(first: any, second: any, worldMatrix?: unknown) => Content} */
function merge(first, second, worldMatrix) {
  const [own, other] = [contentOf(first), contentOf(second)];
  const isEmpty = own.struct.primitives.length === 0;
  const { struct } = isEmpty ? other : own;
  const matrix = worldMatrix ? matrixOf(worldMatrix) : math.IDENTITY;
  const { rotation = math.NO_ROTATION } = math.decompose(matrix);
  /** @type {Record<string, (vector: number[]) => Numbers>} */
  const changes = {
    a_position: (point) => math.transform(point, matrix),
    a_normal: (normal) => math.rotate(normal, rotation),
  };
  const packer = new Packer();

  const vertexBundles = struct.vertexBundles.map((/** @type {any} */ bundle, /** @type {number} */ index) => {
    const [{ stride }, added] = [bundle.view, other.struct.vertexBundles[index]];
    const kept = isEmpty ? new Uint8Array() : bytesOf(own.data, bundle.view);
    const bytes = new Uint8Array(kept.length + added.view.count * stride);
    bytes.set(kept);
    for (const { name } of bundle.attributes) {
      const found = findInBundle(added, name);
      const column = bytes.subarray(kept.length + Number(findInBundle(bundle, name)?.offset) - bundle.view.offset);
      if (found) copyColumn(other.data, found, column, stride);
      if (found && worldMatrix && changes[name]) changeVectors(column, stride, changes[name]);
    }
    return { ...bundle, view: packer.add(bytes, stride) };
  });

  const primitives = struct.primitives.map((/** @type {any} */ primitive, /** @type {number} */ index) => {
    if (!primitive.indexView) return primitive;
    const start = isEmpty ? 0 : struct.vertexBundles[primitive.vertexBundelIndices[0]].view.count;
    const indices = [
      ...(readIndices(first, index) ?? []),
      ...Array.from(readIndices(second, index) ?? [], (each) => each + start),
    ];
    const type = indices.some((each) => each > 0xffff) ? Uint32Array : Uint16Array;
    return { ...primitive, indexView: packer.add(new type(indices), type.BYTES_PER_ELEMENT) };
  });

  const extent = extentOf([...cornersOf(own.struct, math.IDENTITY), ...cornersOf(other.struct, matrix)]);
  return { struct: { ...struct, vertexBundles, primitives, ...extent }, data: packer.finish() };
}

module.exports = { canMerge, fromGeometries, merge };
