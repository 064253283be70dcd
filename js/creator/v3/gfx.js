'use strict';
// Creator 3's graphics objects. Each keeps the description that it was made from, and what a picture needs.

const { os } = require('native:profile');
const { defineClasses, rowsFor, split } = require('../../device/classes.js');
const { contentOf, surfaceOf, withSurface } = require('../../draw/surface.js');

const window = /** @type {any} */ (globalThis);

const GLES3 = 2;
const CUBE = 3;
const RGBA8 = 35;
const DEPTH_STENCIL = 55;
const CAN_RENDER_AND_SAMPLE = 3;
const CAN_SAMPLE = 2;
const OCCUPIED = Symbol('occupied');
const BOUND = Symbol('bound');

/** The engine picks among a texture's files by these, so the file that a phone would load is the one that is checked. */
const COMPRESSED_FORMATS =
  { Android: /^(FORMAT_)?(ETC|EAC|ASTC)/, iOS: /^(FORMAT_)?(ETC2|EAC|ASTC|PVRTC)/ }[os] ?? /^$./;

const OF_GLES3 = /^(ELEMENT_INDEX_UINT|INSTANCED_ARRAYS|MULTIPLE_RENDER_TARGETS|BLEND_MINMAX)$/;

/** The numbers differ between versions, so the engine's own table is asked. @type {(table: string, id: number) => boolean} */
const isSupportedCompression = (table, id) => COMPRESSED_FORMATS.test(window.cc?.gfx?.[table]?.[id] ?? '');

let lastId = 0;
/** Of the buffers that scripts have made. */
let bufferBytes = 0;

/** @type {(buffer: any, bytes: number) => void} */
function occupy(buffer, bytes) {
  bufferBytes += bytes - (buffer[OCCUPIED] ?? 0);
  buffer[OCCUPIED] = bytes;
}

/**
 * @param {string} className
 * @param {object} description
 */
function create(className, description) {
  const object = new gfx[className]();
  // The adapter wraps `initialize`, and a phone's device does not go through the wrapper.
  (INITIALIZERS[className] ?? copyDescription).call(object, description);
  return object;
}

/** @type {(this: any, description: object) => void} */
function copyDescription(description) {
  Object.assign(this, description);
}

/** Those that do more than copy. @type {Record<string, (this: any, description: any) => void>} */
const INITIALIZERS = {
  Buffer({ buffer: viewed, range, ...description }) {
    Object.assign(this, viewed ? { usage: viewed.usage, memUsage: viewed.memUsage, size: range } : description);
    this.stride ||= this.size || 1;
    if (!viewed) occupy(this, this.size ?? 0);
  },
  Texture(description) {
    const { width, height, format } = description.texture ?? description;
    Object.assign(this, description, { width, height, format, info: description });
    if (description.texture) withSurface(this, surfaceOf(description.texture));
    else resize.call(this, width, height);
  },
  Sampler(description) {
    Object.assign(this, description, { info: description });
  },
  InputAssembler(description) {
    const vertexCount = description.vertexBuffers?.[0]?.count ?? 0;
    Object.assign(this, description, { vertexCount, indexCount: description.indexBuffer?.count ?? 0 });
  },
  Swapchain({ width = window.innerWidth, height = window.innerHeight }) {
    const texture = (/** @type {number} */ format) => create('Texture', { width, height, format });
    Object.assign(this, { width, height, colorTexture: texture(RGBA8), depthStencilTexture: texture(DEPTH_STENCIL) });
  },
};

/** @type {(this: any, width: number, height: number) => void} */
function resize(width, height) {
  Object.assign(this, { width, height });
  surfaceOf(this).setContent(undefined, width, height);
  // Only the engine's own textures state a usage. The others stand for the screen, or for an asset that counts itself.
  if (!this.usage || this.texture) return;
  const { format, depth = 1, levelCount = 1, layerCount = 1 } = this;
  surfaceOf(this).occupy(layerCount * window.cc.gfx.FormatSurfaceSize(format, width, height, depth, levelCount));
}

const costs = () => require('../costs/index.js');

/** @type {(images: unknown[], texture: any, regions: any[]) => void} */
function copyToTexture(images, texture, regions) {
  regions.forEach(({ texOffset: { x, y }, texExtent: { width, height }, texSubres }, index) => {
    if (texSubres?.mipLevel) return;
    const surface = surfaceOf(texture);
    surface.patch(images[index], x, y, width, height);
    if (texture.type === CUBE)
      surface.setFace(texSubres.baseArrayLayer, contentOf(images[index], width, height), width, height);
  });
}

/** @type {(texture: unknown, targets: ArrayBufferView[], regions: any[]) => void} */
function copyFromTexture(texture, targets, regions) {
  regions.forEach(({ texOffset: { x, y }, texExtent: { width, height } }, index) => {
    const { buffer, byteOffset, byteLength } = targets[index];
    new Uint8Array(buffer, byteOffset, byteLength).set(
      surfaceOf(texture).readPixels(x, y, width, height).subarray(0, byteLength),
    );
  });
}

/** @param {string} kind */
const bindings = (kind) => ({
  /** @type {(this: any, binding: number, object: unknown) => void} */
  [`bind${kind}JSB`](binding, object) {
    (this[BOUND] ??= {})[kind + binding] = object;
  },
  /** @type {(this: any, binding: number) => unknown} */
  [`get${kind}`](binding) {
    return this[BOUND]?.[kind + binding] ?? null;
  },
});

const CREATED = `Buffer Texture DescriptorSet DescriptorSetLayout PipelineLayout PipelineState Shader InputAssembler
  RenderPass Framebuffer Sampler Swapchain CommandBuffer Queue`;

/** @type {(className: string, row?: import('../../device/classes.js').ClassRow) => import('../../device/classes.js').ClassRow} */
const made = (className, row = {}) => ({
  ...row,
  parent: 'GFXObject',
  methods: { initialize: INITIALIZERS[className] ?? copyDescription, ...row.methods },
});

/** @type {Record<string, import('../../device/classes.js').NativeClass>} */
const gfx = defineClasses({
  GFXObject: {
    noOps: 'destroy',
    fields: { 'objectID typedID id hash attributesHash': () => ++lastId, __native_ptr__: 0n },
  },
  ...Object.fromEntries(split(CREATED).map((className) => [className, made(className)])),
  ...rowsFor('GeneralBarrier TextureBarrier', { parent: 'GFXObject' }),
  ...rowsFor('PipelineStateInfo BlendState BlendTarget RasterizerState DepthStencilState DeviceInfo', {
    noOps: 'reset setTarget',
    fields: { __native_ptr__: 0n },
  }),
  Buffer: made('Buffer', {
    methods: {
      /** The engine fills the same array for each frame, so no copy is needed. */
      update(content) {
        this.content = content;
      },
      resize(size) {
        occupy(this, (this.size = size));
      },
      destroy() {
        occupy(this, 0);
      },
    },
    accessors: {
      get count() {
        return Math.floor(this.size / this.stride);
      },
    },
  }),
  Texture: made('Texture', {
    methods: {
      resize,
      destroy() {
        if (!this.texture) surfaceOf(this).occupy(0);
      },
    },
  }),
  Swapchain: made('Swapchain', {
    noOps: 'createSurface destroySurface',
    methods: { resize },
    fields: { surfaceTransform: 0 },
  }),
  InputAssembler: made('InputAssembler', {
    fields: {
      firstVertex: 0,
      firstIndex: 0,
      vertexOffset: 0,
      instanceCount: 0,
      firstInstance: 0,
      drawInfo: () => ({}),
    },
  }),
  DescriptorSet: made('DescriptorSet', {
    noOps: 'update',
    methods: { ...bindings('Buffer'), ...bindings('Texture'), ...bindings('Sampler') },
  }),
  Queue: made('Queue', { noOps: 'submit' }),
  CommandBuffer: made('CommandBuffer', {
    noOps: `begin end beginRenderPass endRenderPass bindPipelineState bindDescriptorSet bindInputAssembler draw
      setViewport setScissor updateBuffer copyBuffersToTexture blitTexture pipelineBarrier`,
  }),
  Device: {
    noOps: 'acquire present flushCommands resize enableAutoBarrier destroy',
    fields: {
      gfxAPI: GLES3,
      'deviceName renderer vendor': 'jsb',
      queue: () => create('Queue', {}),
      commandBuffer: () => create('CommandBuffer', {}),
      memoryStatus: () => ({
        get bufferSize() {
          return bufferBytes;
        },
        get textureSize() {
          return costs().countTextureBytes();
        },
      }),
      capabilities: () => ({
        clipSpaceMinZ: -1,
        clipSpaceSignY: 1,
        screenSpaceSignY: 1,
        maxTextureSize: 4096,
        maxCubeMapTextureSize: 4096,
        uboOffsetAlignment: 16,
        maxVertexUniformVectors: 256,
        maxFragmentUniformVectors: 256,
        maxVertexAttributes: 16,
        maxTextureUnits: 16,
        maxVertexTextureUnits: 16,
      }),
      // Creator 3.3 has no swapchain, and asks the device for these.
      'width nativeWidth': () => window.innerWidth,
      'height nativeHeight': () => window.innerHeight,
      devicePixelRatio: 1,
      surfaceTransform: 0,
      colorFormat: RGBA8,
      depthStencilFormat: DEPTH_STENCIL,
    },
    methods: {
      ...Object.fromEntries(
        split(CREATED).map((name) => [`create${name}`, (description) => create(name, description)]),
      ),
      copyBuffersToTexture: copyToTexture,
      copyTexImagesToTexture: copyToTexture,
      copyTextureToBuffers: copyFromTexture,
      getSampler: (description) => create('Sampler', description),
      getUboOffsetAlignment: () => 16,
      initialize: () => true,
      hasFeature: (feature) =>
        OF_GLES3.test(window.cc?.gfx?.Feature?.[feature]) || isSupportedCompression('Feature', feature),
      getFormatFeatures(format) {
        if (format >= 1 && format <= DEPTH_STENCIL) return CAN_RENDER_AND_SAMPLE;
        return isSupportedCompression('Format', format) ? CAN_SAMPLE : 0;
      },
    },
    accessors: {
      get numDrawCalls() {
        return costs().countDraws().drawCalls;
      },
      get numTris() {
        return costs().countDraws().triangles;
      },
      get numInstances() {
        return costs().countDraws().instances;
      },
    },
    singleton: true,
  },
  DeviceManager: { statics: { create: () => gfx.Device.getInstance() } },
});

module.exports = { RGBA8, create, gfx };
