'use strict';
// Meshes. Their vertices can be read, since physics colliders and ray casts are made from them.

const { warn } = require('native:log');
const { defineClass, defineClasses } = require('../../../device/classes.js');
const { vec3 } = require('../scene/values.js');
const { Asset } = require('./asset.js');

/** @typedef {{offset: number, length: number, count: number, stride: number}} View A run of a mesh's bytes. */

const SUB_MESHES = Symbol('subMeshes');
const POSITION = 'a_position';
const TRIANGLE_LIST = 7;
const INDEX_ARRAYS = /** @type {Record<number, any>} */ ({ 1: Uint8Array, 2: Uint16Array, 4: Uint32Array });
/** What `createMesh` takes, with each one's attribute and format. */
const GEOMETRY = {
  positions: [POSITION, 'RGB32F'],
  normals: ['a_normal', 'RGB32F'],
  uvs: ['a_texCoord', 'RG32F'],
  tangents: ['a_tangent', 'RGBA32F'],
  colors: ['a_color', 'RGBA32F'],
};

const engineGfx = () => /** @type {any} */ (globalThis).cc.gfx;

/** @type {(mesh: any, primitive: number, name: string) => {view: View, offset: number, format: number} | undefined} */
function findAttribute(mesh, primitive, name) {
  const { primitives, vertexBundles } = mesh.getStruct();
  for (const bundle of primitives[primitive]?.vertexBundelIndices ?? []) {
    const { view, attributes } = vertexBundles[bundle];
    let offset = view.offset;
    for (const { name: attributeName, format } of attributes) {
      if (attributeName === name) return { view, offset, format };
      offset += engineGfx().FormatInfos[format].size;
    }
  }
  return undefined;
}

/** @param {any} mesh */
function isReadable(mesh) {
  const { compressed, encoded, quantized } = mesh.getStruct();
  if (compressed || encoded || quantized) warn(`the mesh ${mesh.uuid} is packed, and jsb cannot read its vertices`);
  return mesh.data.length > 0 && !(compressed || encoded || quantized);
}

/** @type {(this: any, primitive: number, name: string) => ArrayLike<number> | null} */
function readAttribute(primitive, name) {
  const found = findAttribute(this, primitive, name);
  if (!found || !isReadable(this)) return null;
  const format = engineGfx().FormatInfos[found.format];
  const bytes = new Uint8Array(found.view.count * format.size);
  for (let vertex = 0, from = found.offset; vertex < found.view.count; vertex++, from += found.view.stride) {
    bytes.set(this.data.subarray(from, from + format.size), vertex * format.size);
  }
  return new (engineGfx().getTypedArrayConstructor(format))(bytes.buffer);
}

/** @type {(this: any, primitive: number) => ArrayLike<number> | null} */
function readIndices(primitive) {
  const view = this.getStruct().primitives[primitive]?.indexView;
  if (!view || !isReadable(this)) return null;
  return new INDEX_ARRAYS[view.stride](this.data.slice(view.offset, view.offset + view.count * view.stride).buffer);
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

/** @type {(geometry: any, mesh?: any) => any} */
function createMesh(geometry, mesh) {
  /** @type {[bytes: Uint8Array, offset: number][]} */
  const runs = [];
  let offset = 0;
  /** @type {(numbers: Float32Array | Uint32Array, stride: number) => View} */
  const append = (numbers, stride) => {
    const view = { offset, length: numbers.byteLength, count: numbers.byteLength / stride, stride };
    runs.push([new Uint8Array(numbers.buffer), offset]);
    offset += view.length;
    return view;
  };
  const { Format, FormatInfos } = engineGfx();
  const vertexBundles = Object.entries(GEOMETRY)
    .filter(([key]) => geometry[key]?.length > 0)
    .map(([key, [name, format]]) => ({
      attributes: [{ name, format: Format[format] }],
      view: append(Float32Array.from(geometry[key]), FormatInfos[Format[format]].size),
    }));
  const indices = geometry.indices ?? geometry.indices16 ?? geometry.indices32;
  const primitive = {
    vertexBundelIndices: vertexBundles.map((_, index) => index),
    primitiveMode: geometry.primitiveMode ?? TRIANGLE_LIST,
    indexView: indices && append(Uint32Array.from(indices), 4),
  };

  const data = new Uint8Array(offset);
  for (const run of runs) data.set(...run);
  const { min, max } = boundsOf(geometry.positions ?? []);
  const struct = {
    vertexBundles,
    primitives: [primitive],
    minPosition: geometry.minPos ?? min,
    maxPosition: geometry.maxPos ?? max,
  };
  mesh ??= new classes.Mesh();
  mesh.reset({ struct, data });
  return mesh;
}

/** @type {Record<string, import('../../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  RenderingSubMesh: {
    parent: Asset,
    construct(_vertexBuffers, _attributes, primitiveMode = TRIANGLE_LIST) {
      this.primitiveMode = primitiveMode;
    },
    noOps: 'enableVertexIdChannel genFlatBuffers invalidateGeometricInfo',
    stores: 'DrawInfo',
    fields: { mesh: null, subMeshIdx: 0 },
    methods: {
      getIndexBuffer: () => null,
      getVertexBuffers: () => [],
      getAttributes: () => [],
      getGeometricInfo() {
        const positions = this.mesh?.readAttribute(this.subMeshIdx, POSITION) ?? new Float32Array();
        return {
          positions,
          indices: this.mesh?.readIndices(this.subMeshIdx) ?? undefined,
          boundingBox: boundsOf(positions),
        };
      },
    },
  },

  Mesh: {
    parent: Asset,
    construct() {
      this.setStruct({ vertexBundles: [], primitives: [] });
    },
    noOps: 'initialize destroyRenderingMesh updateSubMesh releaseData',
    stores: 'Struct',
    fields: {
      'data _data': () => new Uint8Array(),
      'hash _hash': 0,
      'allowDataAccess _allowDataAccess': true,
      morphRendering: null,
    },
    accessors: {
      get _nativeAsset() {
        return this.data.buffer;
      },
      set _nativeAsset(bytes) {
        this.data = new Uint8Array(bytes);
      },
      get subMeshCount() {
        return this.getStruct().primitives.length;
      },
      get renderingSubMeshes() {
        const { primitives, vertexBundles } = this.getStruct();
        if (this[SUB_MESHES]?.length === primitives.length) return this[SUB_MESHES];
        return (this[SUB_MESHES] = primitives.map((/** @type {any} */ primitive, /** @type {number} */ subMeshIdx) => {
          const attributes = primitive.vertexBundelIndices.flatMap(
            (/** @type {number} */ index) => vertexBundles[index].attributes,
          );
          return Object.assign(new classes.RenderingSubMesh([], attributes, primitive.primitiveMode), {
            mesh: this,
            subMeshIdx,
          });
        }));
      },
    },
    statics: { IStruct: defineClass('IStruct', {}) },
    methods: {
      readAttribute,
      readIndices,
      readAttributeFormat(primitive, name) {
        return engineGfx().FormatInfos[findAttribute(this, primitive, name)?.format ?? -1] ?? null;
      },
      reset({ struct, data }) {
        this.assign(struct, data);
      },
      assign(struct, data) {
        this.setStruct(struct);
        Object.assign(this, { data, [SUB_MESHES]: undefined });
      },
      getMinPosition() {
        return this.getStruct().minPosition;
      },
      getMaxPosition() {
        return this.getStruct().maxPosition;
      },
      getBoneSpaceBounds: (skeleton) => skeleton.joints.map(() => null),
      // Merging and copying only save draw calls.
      merge: () => true,
      copyAttribute: () => true,
      copyIndices: () => true,
      validateMergingMesh: () => true,
    },
  },

  MeshUtils: {
    statics: {
      createMesh,
      createDynamicMesh: (_primitive, geometry, mesh) => createMesh(geometry, mesh),
    },
  },
});

module.exports = classes;
