'use strict';
// `n2d`: the native half of Creator 3's 2D renderer. It keeps what it is given, for a picture to read.

const { defineClasses, oncePerReceiver } = require('../../../device/classes.js');

const SHARED_BYTES = 64;

const sharedBuffer = () => oncePerReceiver(() => new ArrayBuffer(SHARED_BYTES));

/** @type {Record<string, import('../../../device/classes.js').NativeClass>} */
const n2d = defineClasses({
  RenderEntity: {
    fields: { staticDrawInfoSize: 0, staticDrawInfos: () => [], dynamicDrawInfos: () => [] },
    methods: {
      addDynamicRenderDrawInfo(info) {
        this.dynamicDrawInfos.push(info);
      },
      setDynamicRenderDrawInfo(info, index) {
        this.dynamicDrawInfos[index] = info;
      },
      removeDynamicRenderDrawInfo() {
        this.dynamicDrawInfos.pop();
      },
      clearDynamicRenderDrawInfos() {
        this.dynamicDrawInfos.length = 0;
      },
      clearStaticRenderDrawInfos() {
        this.staticDrawInfoSize = 0;
      },
      getEntitySharedBufferForJS: sharedBuffer(),
      getStaticRenderDrawInfo(index) {
        return (this.staticDrawInfos[index] ??= new n2d.RenderDrawInfo());
      },
    },
  },
  RenderDrawInfo: {
    noOps: 'changeMeshBuffer',
    methods: {
      getAttrSharedBufferForJS: sharedBuffer(),
      setRender2dBufferToNative(positions) {
        this.localPositions = positions;
      },
    },
  },
  Batcher2d: {
    noOps: 'syncRootNodesToNative syncMeshBuffersToNative releaseDescriptorSetCache uploadBuffers reset update',
    statics: { setSorting2DCount() {} },
  },
  UIMeshBuffer: { noOps: 'initialize syncSharedBufferToNative reset destroy uploadBuffers' },
  UIModelProxy: {
    noOps: 'initModel activeSubModels uploadData clear destroy updateModels attachDrawInfo attachNode clearModels',
    methods: { getModel: oncePerReceiver(() => new (require('./models.js').Model)()) },
  },
  StencilManager: {},
});

module.exports = n2d;
