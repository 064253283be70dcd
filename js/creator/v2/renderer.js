'use strict';
// The native renderer of Creator 2.2 and later. It draws nothing, and ignores the memory that scripts share with it.

const { defineClasses, noOps, oncePerReceiver, runScriptConstructor } = require('../../device/classes.js');
const { advance } = require('../skeletons/schedule.js');

/**
 * An assembler's `ctor` stands in for `new` on an object that a script class made.
 * @param {string | undefined} parent
 * @param {string} [names]
 * @returns {import('../../device/classes.js').ClassRow}
 */
const assembler = (parent, names) => ({ parent, noOps: names, methods: { ctor: runScriptConstructor } });

/** @type {Record<string, import('../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  Config: { statics: noOps('addStage') },
  ProgramLib: { noOps: 'define' },
  Base: { noOps: 'init', methods: { getProgramLib: oncePerReceiver(() => new classes.ProgramLib()) } },
  ForwardRenderer: { parent: 'Base', noOps: 'init render renderCamera' },
  RenderFlow: { methods: { render: (_scene, seconds = 0) => advance(seconds) } },
  Scene: {
    noOps: `addCamera removeCamera addLight removeLight sortCameras setDebugCamera reset addView removeView
      getCamera getCameras getCameraCount getLight getLights getLightCount`,
  },
  Camera: {
    stores: 'Node ClearFlags CullingMask Far Near Fov FrameBuffer OrthoHeight Priority Stages Type Depth Stencil',
    noOps: 'setColor getColor setRect getRect setWorldMatrix',
    methods: { screenToWorld: (out) => out, worldToScreen: (out) => out },
  },
  Light: {
    noOps: `setNode setType setColor setIntensity setRange setSpotAngle setSpotExp setShadowType setShadowResolution
      setShadowDarkness setShadowMinDepth setShadowMaxDepth setShadowDepthScale setShadowFrustumSize setShadowBias
      setFrustumEdgeFalloff setWorldMatrix update`,
  },
  View: {},
  MemPool: { noOps: 'updateCommonData removeCommonData' },
  NodeMemPool: { parent: 'MemPool', noOps: 'updateNodeData removeNodeData' },
  NodeProxy: {
    noOps: `notifyUpdateParent setAssembler setName clearAssembler destroyImmediately enableVisit disableVisit
      switchTraverseToVisit switchTraverseToRender isValid getLocalMatrix`,
  },
  EffectBase: {
    noOps: 'define setProperty setBlend setStencilTest setCullMode setStencil setDepth getProperty getDefine getPasses',
  },
  EffectNative: { parent: 'EffectBase', noOps: 'init self copy updateHash switchTechnique clear getHash getTechnique' },
  EffectVariant: { parent: 'EffectBase', noOps: 'updateHash copy', stores: 'Effect' },
  CustomProperties: { noOps: 'define setProperty' },
  RenderDataList: { noOps: 'updateMesh clear' },
  AssemblerBase: assembler(undefined, 'setDirty setUseModel disableDirty isDirty reset'),
  Assembler: assembler(
    'AssemblerBase',
    `setVertexFormat setRenderDataList updateEffect updateVerticesRange updateIndicesRange ignoreOpacityFlag
      ignoreWorldMatrix updateMeshIndex isIgnoreOpacityFlag`,
  ),
  CustomAssembler: assembler('AssemblerBase', 'clearEffect updateEffect updateIABuffer'),
  MeshAssembler: assembler('CustomAssembler', 'setNode updateIAData'),
  AssemblerSprite: assembler('Assembler', 'setLocalData'),
  SimpleSprite2D: assembler('AssemblerSprite'),
  SlicedSprite2D: assembler('AssemblerSprite'),
  SimpleSprite3D: assembler('AssemblerSprite'),
  SlicedSprite3D: assembler('AssemblerSprite'),
  MaskAssembler: assembler(
    'SimpleSprite2D',
    'setMaskInverted getMaskInverted setImageStencil setRenderSubHandle setClearSubHandle',
  ),
  TiledMapAssembler: assembler('Assembler', 'updateNodes clearNodes'),
  Particle3DAssembler: assembler(
    'Assembler',
    'setParticleSpace setTrailSpace setTrailVertexFormat setTrailModuleEnable',
  ),
});

exports.renderer = { ...classes, ...noOps('addStage') };
