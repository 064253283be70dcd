'use strict';
// Reads vertices out of an engine's buffers.

/**
 * @typedef {import('./list').Vertex} Vertex
 * @typedef {{name: string, offset: number, count: number, isFloat: boolean}} Attribute
 */

/** @type {(data: any) => DataView} */
const viewOf = (data) =>
  ArrayBuffer.isView(data) ? new DataView(data.buffer, data.byteOffset, data.byteLength) : new DataView(data);
exports.viewOf = viewOf;

/**
 * A stroke's `a_dist` is given as its u. A vertex that lies outside the buffer is not a number.
 * @param {ArrayBuffer | ArrayBufferView} data
 * @param {number} stride In bytes.
 * @param {Attribute[]} attributes
 * @returns {(index: number) => Vertex}
 */
exports.vertexReader = function vertexReader(data, stride, attributes) {
  const view = viewOf(data);
  const [position, uv, color] = [/^a_position$/, /^a_(uv0|texCoord|dist)$/, /^a_color$/].map((pattern) =>
    attributes.find(({ name }) => pattern.test(name)),
  );
  return (index) => {
    /** @type {(attribute: Attribute | undefined, part: number, fallback: number, scale?: number) => number} */
    const read = (attribute, part, fallback, scale = 1) => {
      if (!attribute || part >= attribute.count) return fallback;
      const size = attribute.isFloat ? 4 : 1;
      const at = index * stride + attribute.offset + part * size;
      if (!(at >= 0 && at + size <= view.byteLength)) return NaN;
      return attribute.isFloat ? view.getFloat32(at, true) * scale : view.getUint8(at);
    };
    const channels = [0, 1, 2, 3].map((part) => read(color, part, 255, 255));
    return [
      read(position, 0, 0),
      read(position, 1, 0),
      read(position, 2, 0),
      read(uv, 0, 0),
      read(uv, 1, 0),
      ...channels,
    ];
  };
};

/** @type {(vertex: Vertex, color: number[]) => Vertex} */
const recolored = (vertex, color) => [...vertex.slice(0, 5), ...color];
exports.recolored = recolored;

/** @type {(vertex: Vertex) => Vertex} */
exports.premultiplied = (vertex) =>
  recolored(vertex, [...vertex.slice(5, 8).map((part) => (part * vertex[8]) / 255), vertex[8]]);
