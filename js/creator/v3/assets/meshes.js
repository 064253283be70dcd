'use strict';
// Meshes. Their vertices can be read, since physics colliders and ray casts are made from them.

const { defineClass, defineClasses } = require('../../../device/classes.js');
const math = require('../../math.js');
const { matrixOf } = require('../scene/values.js');
const { Asset } = require('./asset.js');

const bytes = () => require('./mesh-data.js');
const making = () => require('./mesh-making.js');

const SUB_MESHES = Symbol('subMeshes');
const GEOMETRIES = Symbol('geometries');
const POSITION = 'a_position';
const TRIANGLE_LIST = 7;
const JOINTS_OF_VERTEX = 4;

/** @type {(content: import('./mesh-data.js').Content, mesh?: any) => any} */
function meshOf(content, mesh) {
  mesh ??= new classes.Mesh();
  mesh.reset(content);
  return mesh;
}

/** @type {(primitive: number, geometry: unknown, options?: {maxSubMeshes: number}) => any[]} */
const geometriesWith = (primitive, geometry, options) =>
  Array.from({ length: options?.maxSubMeshes ?? 1 }, (_, index) => (index === primitive ? geometry : {}));

/** @type {(geometries: any[], info?: object) => import('./mesh-data.js').Content} */
function dynamicContent(geometries, info) {
  const { struct, data } = making().fromGeometries(geometries);
  return { struct: { ...struct, dynamic: { info } }, data };
}

/** The box around the vertices that each joint moves, as that joint sees them. @type {(this: any, skeleton: any) => unknown[]} */
function getBoneSpaceBounds(skeleton) {
  const { AABB } = /** @type {any} */ (globalThis).cc.geometry;
  const poses = skeleton.bindposes.map(matrixOf);
  /** @type {number[][]} */
  const points = poses.map(() => []);
  for (let primitive = 0; primitive < this.subMeshCount; primitive++) {
    const [joints, weights, positions] = ['a_joints', 'a_weights', POSITION].map((name) =>
      this.readAttribute(primitive, name),
    );
    for (let at = 0; joints && positions && at < weights?.length; at++) {
      const start = 3 * Math.floor(at / JOINTS_OF_VERTEX);
      if (weights[at] !== 0)
        points[joints[at]]?.push(...math.transform(positions.subarray(start, start + 3), poses[joints[at]]));
    }
  }
  return points.map((moved) =>
    moved.length > 0 ? AABB.fromPoints(new AABB(), ...Object.values(bytes().boundsOf(moved))) : null,
  );
}

/** @type {Record<string, import('../../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  RenderingSubMesh: {
    parent: Asset,
    construct(_vertexBuffers, attributes = [], primitiveMode = TRIANGLE_LIST) {
      this.primitiveMode = primitiveMode;
      this.iaInfo = { attributes, vertexBuffers: [], indexBuffer: null, indirectBuffer: null };
    },
    noOps: 'enableVertexIdChannel genFlatBuffers invalidateGeometricInfo',
    stores: 'DrawInfo',
    fields: {
      mesh: null,
      subMeshIdx: 0,
      primitiveMode: TRIANGLE_LIST,
      'iaInfo _iaInfo': null,
      'flatBuffers _flatBuffers': () => [],
      jointMappedBuffers: () => [],
    },
    methods: {
      getIndexBuffer: () => null,
      getVertexBuffers: () => [],
      getAttributes() {
        return this.iaInfo.attributes;
      },
      getGeometricInfo() {
        const positions = this.mesh?.readAttribute(this.subMeshIdx, POSITION) ?? new Float32Array();
        return {
          positions,
          indices: this.mesh?.readIndices(this.subMeshIdx) ?? undefined,
          boundingBox: bytes().boundsOf(positions),
        };
      },
    },
  },

  Mesh: {
    parent: Asset,
    construct() {
      this.setStruct({ vertexBundles: [], primitives: [] });
    },
    noOps: 'initialize destroyRenderingMesh releaseData',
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
      get minPosition() {
        return this.getMinPosition();
      },
      get maxPosition() {
        return this.getMaxPosition();
      },
      get subMeshCount() {
        return this.getStruct().primitives.length;
      },
      get jointBufferIndices() {
        return this.getStruct().primitives.map((/** @type {any} */ primitive) => primitive.jointMapIndex ?? 0);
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
      /** A phone unpacks the mesh now, so a damaged file fails its load. */
      onLoaded() {
        bytes().contentOf(this);
      },
      readAttribute(primitive, name) {
        return bytes().readAttribute(this, primitive, name);
      },
      readIndices(primitive) {
        return bytes().readIndices(this, primitive);
      },
      readAttributeFormat(primitive, name) {
        return bytes().findAttribute(this.getStruct(), primitive, name)?.format ?? null;
      },
      copyAttribute(primitive, name, buffer, stride, offset) {
        const { struct, data } = bytes().contentOf(this);
        const found = bytes().findAttribute(struct, primitive, name);
        if (found) bytes().copyColumn(data, found, new Uint8Array(buffer, offset), stride);
        return Boolean(found);
      },
      copyIndices(primitive, target) {
        const indices = this.readIndices(primitive);
        indices?.forEach((/** @type {number} */ index, /** @type {number} */ at) => (target[at] = index));
        return indices !== null;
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
      getBoneSpaceBounds,
      validateMergingMesh(other) {
        return making().canMerge(this.getStruct(), other.getStruct());
      },
      merge(other, worldMatrix, validates) {
        if (validates && !this.validateMergingMesh(other)) return false;
        this.reset(making().merge(this, other, worldMatrix));
        return true;
      },
      updateSubMesh(primitive, geometry) {
        const geometries = this[GEOMETRIES];
        if (!geometries?.[primitive]) return;
        geometries[primitive] = geometry;
        // Its renderers keep the sub-meshes that they have.
        const { struct, data } = dynamicContent(geometries, this.getStruct().dynamic.info);
        this.setStruct(struct);
        this.data = data;
      },
    },
  },

  MeshUtils: {
    statics: {
      createMeshInfo: (geometry) => making().fromGeometries([geometry]),
      createMesh: (geometry, mesh) => meshOf(making().fromGeometries([geometry]), mesh),
      createDynamicMesh(primitive, geometry, mesh, options) {
        const geometries = geometriesWith(primitive, geometry, options);
        return Object.assign(meshOf(dynamicContent(geometries, options), mesh), { [GEOMETRIES]: geometries });
      },
      inflateMesh: (content) => bytes().inflate(content),
      decodeMesh: (content) => bytes().decode(content),
    },
  },
});

module.exports = classes;
