'use strict';
// 3D models. They know their parts and their bounds, which games use to pick and to cull.

const { affixed, defineClasses, each } = require('../../../device/classes.js');
const { create } = require('../gfx.js');
const { IN_SCENE } = require('./in-scene.js');
const { transformOf } = require('./transform.js');
const { mat4 } = require('./values.js');

const boxClass = () => /** @type {any} */ (globalThis).cc.geometry.AABB;

const [JOINTS, ANIMATION] = [Symbol('joints'), Symbol('animation')];

/** @type {(box: any, node: any) => any} */
const inWorld = (box, node) => boxClass().transform(new (boxClass())(), box, mat4(...transformOf(node).worldMatrix));

/** @this {any} */
function restingBounds() {
  return this.modelBounds && this.transform ? inWorld(this.modelBounds, this.transform) : this.modelBounds;
}

/** @param {any} subMesh */
function assembled(subMesh) {
  const { vertexBuffers, attributes, indexBuffer } = subMesh;
  return { subMesh, inputAssembler: create('InputAssembler', { vertexBuffers, attributes, indexBuffer }) };
}

/** @type {Record<string, import('../../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  SubModel: {
    noOps:
      'destroy update onGeometryChanged onPipelineStateChanged onMacroPatchesStateChanged initPlanarShadowShader initPlanarShadowInstanceShader',
    fields: {
      passes: () => [],
      shaders: () => [],
      patches: () => [],
      priority: 128,
      ...each('subMesh inputAssembler planarShader planarInstanceShader', null),
      descriptorSet: () => create('DescriptorSet', {}),
    },
    methods: {
      initialize(subMesh, passes, patches) {
        Object.assign(this, { passes, patches }, assembled(subMesh));
      },
    },
  },
  Model: {
    noOps: `initialize _registerListeners _setInstancedAttribute setInstancedAttribute initLightingmap
      onGlobalPipelineStateChanged onMacroPatchesStateChanged onGeometryChanged setCalledFromJS _updateLocalDescriptors
      _updateInstancedAttributes _initLocalDescriptors setMorphRendering invalidateLocalData clearSHUBOs
      ${affixed('update', 'Transform UBOs SHUBOs WorldBound Lightingmap LocalShadowBias')}
      ${affixed('updateReflectionProbe', 'Id Cubemap BlendCubemap PlanarMap DataMap')}`,
    fields: {
      'subModels _subModels': () => [],
      'modelBounds _modelBounds': null,
      node: null,
      transform: null,
      scene: null,
      instancedAttributes: () => ({ buffer: new Uint8Array(), views: [], attributes: [] }),
      enabled: true,
      inited: true,
      type: 0,
      visFlags: 0,
      priority: 0,
      ...each('castShadow receiveShadow isDynamicBatching isInstancingEnabled useLightProbe', false),
      ...each('bakeToReflectionProbe receiveDirLight', true),
      ...each('shadowBias shadowNormalBias updateStamp reflectionProbeType reflectionProbeBlendWeight', 0),
      ...each('tetrahedronIndex reflectionProbeId reflectionProbeBlendId', -1),
      ...each('localBuffer worldBoundBuffer', () => create('Buffer', {})),
    },
    accessors: {
      get worldBounds() {
        return restingBounds.call(this);
      },
    },
    methods: {
      ...IN_SCENE,
      getMacroPatches: () => [],
      showTetrahedron: () => false,
      createBoundingShape(least, most) {
        this.modelBounds = boxClass().fromPoints(new (boxClass())(), least, most);
      },
      initSubModel(index, subMesh, material) {
        this.subModels[index] = new classes.SubModel();
        this.setSubModelMesh(index, subMesh);
        this.setSubModelMaterial(index, material);
      },
      setSubModelMesh(index, subMesh) {
        Object.assign(this.subModels[index] ?? {}, assembled(subMesh));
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
  SkinningModel: {
    parent: 'MorphModel',
    methods: {
      bindSkeleton(skeleton, root, mesh) {
        this[JOINTS] = skeleton && root && mesh && { skeleton, mesh };
        if (this[JOINTS]) this.transform = root;
      },
    },
    accessors: {
      /** Around every joint's vertices, where the joints now are. */
      get worldBounds() {
        const joints = this[JOINTS];
        if (!joints) return restingBounds.call(this);
        joints.boxes ??= joints.mesh.getBoneSpaceBounds(joints.skeleton);
        /** @type {any[]} */
        const boxes = joints.skeleton.joints.flatMap((/** @type {string} */ path, /** @type {number} */ index) => {
          const node = this.transform?.getChildByPath(path);
          return node && joints.boxes[index] ? [inWorld(joints.boxes[index], node)] : [];
        });
        return boxes.length > 0
          ? boxes.reduce((all, box) => boxClass().merge(all, all, box))
          : restingBounds.call(this);
      },
    },
  },
  BakedSkinningModel: {
    parent: 'MorphModel',
    noOps: 'bindSkeleton syncAnimInfoForJS setUploadedAnimForJS uploadAnimation',
    methods: {
      /** The engine has baked a box for each frame, and its last array starts with the present one. */
      syncDataForJS(boxes, restingBox, ...rest) {
        this[ANIMATION] = boxes && { boxes, clock: rest.at(-1) };
        if (restingBox) this.modelBounds = restingBox;
      },
    },
    accessors: {
      get worldBounds() {
        const box = this[ANIMATION]?.boxes[Math.round(this[ANIMATION].clock[0])];
        return box && this.transform ? inWorld(box, this.transform) : restingBounds.call(this);
      },
    },
  },
});

module.exports = classes;
