'use strict';
// 3D models. They know their parts and their bounds, which games use to pick and to cull, and they draw nothing.

const { affixed, defineClasses, rowsFor } = require('../../../device/classes.js');
const { create } = require('../gfx.js');
const { IN_SCENE } = require('./in-scene.js');
const { transformOf } = require('./transform.js');
const { mat4 } = require('./values.js');

const boxClass = () => /** @type {any} */ (globalThis).cc.geometry.AABB;

/** @type {Record<string, import('../../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  SubModel: {
    noOps: 'destroy update onGeometryChanged onPipelineStateChanged onMacroPatchesStateChanged',
    fields: { passes: () => [], shaders: () => [], priority: 128, descriptorSet: () => create('DescriptorSet', {}) },
  },
  Model: {
    noOps: `initialize _registerListeners _setInstancedAttribute setInstancedAttribute initLightingmap
      onGlobalPipelineStateChanged onMacroPatchesStateChanged onGeometryChanged setCalledFromJS _updateLocalDescriptors
      _updateInstancedAttributes _initLocalDescriptors setMorphRendering bindSkeleton clearSHUBOs
      ${affixed('update', 'Transform UBOs SHUBOs WorldBound Lightingmap LocalShadowBias')}
      ${affixed('updateReflectionProbe', 'Id Cubemap BlendCubemap PlanarMap DataMap')}`,
    fields: {
      'subModels _subModels': () => [],
      'modelBounds _modelBounds': null,
      node: null,
      transform: null,
      scene: null,
      enabled: true,
      inited: true,
      type: 0,
      visFlags: 0,
      priority: 0,
    },
    accessors: {
      get worldBounds() {
        if (!this.modelBounds || !this.transform) return this.modelBounds;
        const matrix = mat4(...transformOf(this.transform).worldMatrix);
        return boxClass().transform(new (boxClass())(), this.modelBounds, matrix);
      },
    },
    methods: {
      ...IN_SCENE,
      getMacroPatches: () => [],
      createBoundingShape(least, most) {
        this.modelBounds = boxClass().fromPoints(new (boxClass())(), least, most);
      },
      initSubModel(index, subMesh, material) {
        this.subModels[index] = new classes.SubModel();
        this.setSubModelMesh(index, subMesh);
        this.setSubModelMaterial(index, material);
      },
      setSubModelMesh(index, subMesh) {
        const { vertexBuffers, attributes, indexBuffer } = subMesh;
        const inputAssembler = create('InputAssembler', { vertexBuffers, attributes, indexBuffer });
        Object.assign(this.subModels[index] ?? {}, { subMesh, inputAssembler });
      },
      setSubModelMaterial(index, material) {
        Object.assign(this.subModels[index] ?? {}, { passes: material?.passes ?? [] });
      },
      destroy() {
        Object.assign(this, { subModels: [], modelBounds: null, node: null, transform: null });
      },
    },
  },
  MorphModel: { parent: 'Model' },
  ...rowsFor('SkinningModel BakedSkinningModel', {
    parent: 'MorphModel',
    noOps: 'syncAnimInfoForJS setUploadedAnimForJS syncDataForJS uploadAnimation',
  }),
});

module.exports = classes;
