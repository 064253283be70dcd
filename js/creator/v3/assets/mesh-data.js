'use strict';
// A mesh's bytes: how they are laid out, unpacked and read.

const { vec3 } = require('../scene/values.js');

/**
 * @typedef {{offset: number, length: number, count: number, stride: number}} View A run of a mesh's bytes.
 * @typedef {{struct: any, data: Uint8Array}} Content
 */

const INDEX_ARRAYS = /** @type {Record<number, any>} */ ({ 1: Uint8Array, 2: Uint16Array, 4: Uint32Array });
/** Of a mesh that is decoded. The bindings hold one that is inflated to the same. */
const MOST_BYTES = 256 << 20;

const engineGfx = () => /** @type {any} */ (globalThis).cc.gfx;

/** Lays runs of bytes end to end. */
class Packer {
  /** @type {[bytes: Uint8Array, offset: number][]} */
  #runs = [];
  #length = 0;

  /** @type {(numbers: ArrayBufferView, stride: number) => View} */
  add({ buffer, byteOffset, byteLength: length }, stride) {
    const offset = this.#length;
    this.#runs.push([new Uint8Array(buffer, byteOffset, length), offset]);
    this.#length += 4 * Math.ceil(length / 4);
    return { offset, length, count: length / stride, stride };
  }

  finish() {
    const data = new Uint8Array(this.#length);
    for (const run of this.#runs) data.set(...run);
    return data;
  }
}

/** @type {(data: Uint8Array, view: View) => Uint8Array} */
const bytesOf = (data, { offset, length }) => data.subarray(offset, offset + length);

/** @type {(struct: any) => View[]} */
const viewsOf = ({ vertexBundles, primitives }) =>
  [...vertexBundles, ...primitives].flatMap(({ view, indexView }) => view ?? indexView ?? []);

/** A phone would read past the end. The parts of an encoded mesh grow when they are decoded. @param {Content} content */
function checkViews({ struct, data }) {
  for (const { offset, length, count, stride } of viewsOf(struct)) {
    const end = offset + (struct.encoded ? length : count * stride);
    if (end > data.length)
      throw new Error(`a mesh is cut short: it has ${data.length} bytes, and a part of it ends at ${end}`);
    if (![offset, count, stride - 1].every((number) => Number.isInteger(number) && number >= 0))
      throw new Error('a mesh has a part with an impossible place or size');
  }
}

/** @type {(content: Content) => Content} */
function inflate({ struct, data }) {
  const inflated = require('native:media').unpack(data);
  if (!inflated) throw new Error('a mesh is damaged, or inflates to more than the limit of 256 MiB');
  return { struct: { ...struct, compressed: false }, data: inflated };
}

/** From meshoptimizer's form. @type {(content: Content) => Content} */
function decode({ struct, data }) {
  checkViews({ struct: { ...struct, encoded: true }, data });
  if (viewsOf(struct).reduce((sum, { count, stride }) => sum + count * stride, 0) > MOST_BYTES)
    throw new Error('a mesh decodes to more than the limit of 256 MiB');
  const { MeshoptDecoder: decoder } = require('third-party/meshopt-decoder.js');
  const packer = new Packer();
  /** @type {(view: View, method: 'decodeVertexBuffer' | 'decodeIndexBuffer') => View} */
  function decoded(view, method) {
    const bytes = new Uint8Array(view.count * view.stride);
    try {
      decoder[method](bytes, view.count, view.stride, bytesOf(data, view));
    } catch (cause) {
      throw new Error('a mesh is damaged, and cannot be decoded', { cause });
    }
    return packer.add(bytes, view.stride);
  }
  const vertexBundles = struct.vertexBundles.map((/** @type {any} */ bundle) => ({
    ...bundle,
    view: decoded(bundle.view, 'decodeVertexBuffer'),
  }));
  const primitives = struct.primitives.map((/** @type {any} */ part) => ({
    ...part,
    indexView: part.indexView && decoded(part.indexView, 'decodeIndexBuffer'),
  }));
  return { struct: { ...struct, vertexBundles, primitives, encoded: false }, data: packer.finish() };
}

/** Unpacks a mesh that is packed, and throws if its bytes are damaged. @type {(mesh: any) => Content} */
function contentOf(mesh) {
  let content = { struct: mesh.getStruct(), data: mesh.data };
  if (content.data.length === 0) return content;
  if (content.struct.compressed) content = inflate(content);
  if (content.struct.encoded) content = decode(content);
  checkViews(content);
  mesh.setStruct(content.struct);
  mesh.data = content.data;
  return content;
}

/** @type {(bundle: any, name: string) => {view: View, offset: number, format: any} | undefined} */
function findInBundle({ view, attributes }, name) {
  let offset = view.offset;
  for (const attribute of attributes) {
    const format = engineGfx().FormatInfos[attribute.format];
    if (attribute.name === name) return { view, offset, format };
    offset += format.size;
  }
  return undefined;
}

/** @type {(struct: any, primitive: number, name: string) => ReturnType<typeof findInBundle>} */
const findAttribute = ({ primitives, vertexBundles }, primitive, name) =>
  primitives[primitive]?.vertexBundelIndices
    .map((/** @type {number} */ index) => findInBundle(vertexBundles[index], name))
    .find(Boolean);

/** @type {(data: Uint8Array, found: NonNullable<ReturnType<typeof findInBundle>>, target: Uint8Array, stride: number) => void} */
function copyColumn(data, { view, offset, format }, target, stride) {
  for (let vertex = 0, from = offset; vertex < view.count; vertex++, from += view.stride)
    target.set(data.subarray(from, from + format.size), vertex * stride);
}

/** @type {(mesh: any, primitive: number, name: string) => any} */
function readAttribute(mesh, primitive, name) {
  const { struct, data } = contentOf(mesh);
  const found = findAttribute(struct, primitive, name);
  if (!found || data.length === 0) return null;
  const bytes = new Uint8Array(found.view.count * found.format.size);
  copyColumn(data, found, bytes, found.format.size);
  return new (engineGfx().getTypedArrayConstructor(found.format))(bytes.buffer);
}

/** @type {(mesh: any, primitive: number) => any} */
function readIndices(mesh, primitive) {
  const { struct, data } = contentOf(mesh);
  const view = struct.primitives[primitive]?.indexView;
  if (!view || data.length === 0) return null;
  if (!INDEX_ARRAYS[view.stride]) throw new Error(`a mesh has indices of ${view.stride} bytes`);
  return new INDEX_ARRAYS[view.stride](data.slice(view.offset, view.offset + view.count * view.stride).buffer);
}

/** @param {ArrayLike<number>} positions */
function boundsOf(positions) {
  const [least, most] = [Infinity, -Infinity].map((first) =>
    [first, first, first].map((part) => (positions.length ? part : 0)),
  );
  for (let index = 0; index < positions.length; index++) {
    least[index % 3] = Math.min(least[index % 3], positions[index]);
    most[index % 3] = Math.max(most[index % 3], positions[index]);
  }
  return { min: vec3(...least), max: vec3(...most) };
}

module.exports = {
  ...{ Packer, boundsOf, bytesOf, contentOf, copyColumn, decode, engineGfx },
  ...{ findAttribute, findInBundle, inflate, readAttribute, readIndices },
};
