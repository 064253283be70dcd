'use strict';
// The native objects into which Creator 3.3 to 3.5 copy their scene for drawing. Scripts only write to them.

const loop = require('native:loop');
const { affixed, defineClass, defineClasses, rowsFor, split } = require('../../device/classes.js');

const QUEUE_BYTES = 64 << 10;
const QUEUE_HEADER_BYTES = 8;
/** Plain and skinned ones come before it, and particles after. */
const BAKED_MODEL = 2;

const Mirror = defineClass('Mirror', {
  fields: { __native_ptr__: 0n },
  noOps: [
    `initWithData activate update updateBatches updateLightingmap updateLocalDescriptors updateModelBounds flushFromJSB
      seVisFlag`,
    affixed('add', 'Model SkinningModel BakedSkinningModel SphereLight SpotLight Batch'),
    affixed('remove', 'Model Models Batch Batches SphereLight SphereLights SpotLight SpotLights'),
    affixed(
      'set',
      `AABB Angle AnimInfoIdx Aspect Baked Bounds Buffers CastShadow Color ColorTemperatureRGB DescriptorSet Direction
      Enabled Frustum Illuminance IlluminanceHDR IlluminanceLDR IndicesAndJoints InputAssembler InstMatWorldIdx
      InstancedAttrBlock JointMedium LocalBuffer LuminanceHDR LuminanceLDR MainLight Node Parent Passes PipelineLayout
      PlanarInstanceShader PlanarShader Position Priority Range ReceiveShadow RootBufferAndBlock RootBufferDirty Shaders
      Size SubMeshBuffers SubModel Transform Type UseColorTemperature WorldBoundBuffer WorldBoundDescriptorSet`,
    ),
    affixed(
      'setShadow',
      'Bias Distance Enabled Far FixedArea InvisibleOcclusionRange Near NormalBias OrthoSize Pcf Saturation',
    ),
  ].join(' '),
});

/** The adapter queues these setters by their addresses. @param {string} setters */
const withQueued = (setters) => ({
  parent: Mirror,
  statics: { fnTable: Object.fromEntries(split(setters).map((name) => [name, 0n])) },
});

/** Games pick and cull by a model's bounds, which a phone's native code would move with its node. @param {number} frame */
function moveModelBounds(frame) {
  for (const model of /** @type {any} */ (globalThis).cc.director.getScene()?.renderScene?.models ?? []) {
    if (model.type <= BAKED_MODEL && model.enabled) model.updateTransform(frame);
  }
}

exports.ns = defineClasses({
  ...rowsFor(
    `Node Scene Root Camera RenderWindow SubModel Model SkinningModel BakedSkinningModel DirectionalLight
    SphereLight SpotLight Ambient Skybox Fog Shadow OctreeInfo AABB PipelineSharedSceneData`,
    { parent: Mirror },
  ),
  RenderScene: { parent: Mirror, methods: { update: moveModelBounds } },
  Pass: withQueued('blendState depthStencilState rasterizerState descriptorSet'),
  DrawBatch2D: withQueued('visFlags descriptorSet inputAssembler passes shaders'),
});

/** The adapter writes commands to a queue, which is emptied in the frame after each use. */
exports.installCommandQueue = function installCommandQueue() {
  const header = new Uint32Array(new ArrayBuffer(QUEUE_BYTES), 0, 2);
  const position = new Uint32Array(2);
  let isInUse = false;
  function empty() {
    header.set([QUEUE_HEADER_BYTES, 0]);
    position.fill(0);
    isInUse = false;
  }
  function use() {
    if (!isInUse) loop.schedule(empty, 0);
    isInUse = true;
    return position;
  }
  empty();
  Object.defineProperties(globalThis, { __fastMQ__: { value: [header.buffer] }, __fastMQInfo__: { get: use } });
};
