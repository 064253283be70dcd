'use strict';
// The native renderer of Creator 2.2 and later. It draws only when a picture or a render texture needs it.

const { defineClasses, noOps, oncePerReceiver } = require('../../device/classes.js');
const { placeAttachedNodes } = require('../skeletons/attached-nodes.js');
const { advance } = require('../skeletons/schedule.js');
const { takeOverCounter } = require('./counters.js');
const { valueCheckOf } = require('./effect-values.js');
const { cameras, flow } = require('./flow.js');

/** @type {(root: any, seconds?: number, camera?: unknown) => void} */
function render(root, seconds = 0, camera = undefined) {
  if (flow.isRefreshing) return;
  if (camera) return require('./picture/nodes.js').renderCamera(camera, root._owner);
  advance(seconds);
  placeAttachedNodes();
  for (const each of cameras) if (each.getFrameBuffer()) require('./picture/nodes.js').noteTarget(each);
}

/** @type {Record<string, import('../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  Config: { statics: noOps('addStage') },
  ProgramLib: { noOps: 'define' },
  Base: { noOps: 'init', methods: { getProgramLib: oncePerReceiver(() => new classes.ProgramLib()) } },
  ForwardRenderer: { parent: 'Base', noOps: 'init render renderCamera' },
  RenderFlow: { construct: takeOverCounter, methods: { render } },
  Scene: {
    noOps: `addLight removeLight sortCameras setDebugCamera reset addView removeView
      getCamera getCameras getCameraCount getLight getLights getLightCount`,
    methods: { addCamera: (camera) => void cameras.add(camera), removeCamera: (camera) => void cameras.delete(camera) },
  },
  Camera: {
    stores: 'Node ClearFlags CullingMask Far Near Fov FrameBuffer OrthoHeight Priority Stages Type Depth Stencil',
    noOps: 'getColor getRect setWorldMatrix',
    fields: { color: () => [0, 0, 0, 255], rectangle: () => ({ x: 0, y: 0, width: 1, height: 1 }) },
    methods: {
      screenToWorld(...args) {
        return require('./camera.js').convert('screenToWorld', this, args);
      },
      worldToScreen(...args) {
        return require('./camera.js').convert('worldToScreen', this, args);
      },
      setColor(...parts) {
        this.color = parts.map((part) => 255 * part);
      },
      setRect(x, y, width, height) {
        this.rectangle = { x, y, width, height };
      },
    },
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
    noOps: 'define setBlend setStencilTest setCullMode setStencil setDepth getProperty getDefine getPasses',
    methods: {
      setProperty(name, value) {
        (this.getEffect?.() ?? this).checkValue?.(name, value);
      },
      updateHash(hash) {
        this.hash = hash;
      },
    },
  },
  EffectNative: {
    parent: 'EffectBase',
    noOps: 'self switchTechnique clear getHash getTechnique',
    methods: {
      init(...given) {
        this.checkValue = valueCheckOf(given);
      },
      copy(original) {
        this.checkValue = original.checkValue;
      },
    },
  },
  EffectVariant: {
    parent: 'EffectBase',
    noOps: 'copy',
    stores: 'Effect',
    construct(effect) {
      this.setEffect(effect);
    },
  },
  CustomProperties: { noOps: 'define setProperty' },
});

exports.renderer = { ...classes, ...require('./assemblers.js').classes, ...noOps('addStage') };
