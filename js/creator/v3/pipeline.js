'use strict';
// Render pipelines. They only note a frame's batches, and tell the textures that cameras draw into of it.

const { affixed, defineClasses, noOps, rowsFor } = require('../../device/classes.js');
const { create } = require('./gfx.js');
const { noteBatches } = require('./last-batches.js');

const INITIALIZED = { noOps: 'initialize destroy' };

function noteTargets() {
  const { windows, mainWindow, scenes } = /** @type {any} */ (globalThis).cc.director.root;
  noteBatches(scenes);
  for (const each of windows)
    if (each !== mainWindow && each.cameras.length > 0) require('./picture/cameras.js').noteTarget(each);
}

/**
 * @param {import('../../device/classes.js').NativeClass} [Asset] From 3.6 a pipeline is a native asset.
 * @param {() => object} [makeSceneData] Before 3.6 the engine makes that itself.
 */
exports.definePipelines = function definePipelines(Asset, makeSceneData) {
  const nr = defineClasses({
    RenderPipeline: {
      parent: Asset,
      noOps: `initialize resize setPipelineSharedSceneData setProfiler setGeometryRenderer
        onGlobalPipelineStateChanged ${affixed('setMacro', 'Bool Int String')} setValue ${Asset ? '' : 'destroy'}`,
      methods: { activate: () => true, render: noteTargets },
      fields: {
        macros: () => ({}),
        constantMacros: '',
        shadingScale: 1,
        descriptorSet: () => create('DescriptorSet', {}),
        descriptorSetLayout: () => create('DescriptorSetLayout', { bindings: [] }),
        globalDSManager: () => noOps('bindBuffer bindSampler bindTexture update'),
        ...(makeSceneData && { pipelineSceneData: makeSceneData }),
      },
    },
    ...rowsFor('ForwardPipeline DeferredPipeline', { parent: 'RenderPipeline' }),
    RenderFlow: INITIALIZED,
    ...rowsFor(affixed('', 'Forward Shadow Main Gbuffer Lighting ReflectionProbe', 'Flow'), { parent: 'RenderFlow' }),
    RenderStage: INITIALIZED,
    ...rowsFor(affixed('', 'Forward Shadow Gbuffer Lighting Bloom PostProcess Postprocess ReflectionProbe', 'Stage'), {
      parent: 'RenderStage',
    }),
    PipelineStateManager: { statics: { getOrCreatePipelineState: () => create('PipelineState', {}) } },
    InstancedBuffer: { statics: { get: () => noOps('destroy') } },
    GeometryRenderer: {
      noOps: affixed(
        'add',
        `DashedLine Line Triangle Quad BoundingBox Cross Frustum Capsule Cylinder Cone Circle Arc Polygon Disc Sector
        Sphere Torus Octahedron Bezier Spline Mesh IndexedMesh`,
      ),
    },
    ...rowsFor('RenderPipelineInfo RenderFlowInfo RenderStageInfo RenderQueueDesc'),
  });

  // The root never says that it uses a custom pipeline, so a game's builder of one is never called.
  const render = defineClasses({
    Factory: {
      statics: {
        ...noOps('destroy'),
        init: () => ({ getPassID: () => 0, getSubpassID: () => 0, getPhaseID: () => 0 }),
        createPipeline: () => new nr.RenderPipeline(),
      },
    },
  });
  return { nr, render };
};
