'use strict';
// The native graphics objects of Creator 2.2 and later. They keep what a picture needs.

const { defineClasses, keeping } = require('../../device/classes.js');
const { surfaceOf } = require('../../draw/surface.js');
const { bytesOfImage, withMipmaps } = require('./storage.js');

const IMAGE_BYTES = Symbol('imageBytes');
const BUFFER_METHODS = 'init update self destroy getBytes';
const [NEAREST, GL_REPEAT] = [0, 0x2901];

/** An update names only what has changed. @type {(texture: any, options?: any) => void} */
function update(texture, options = {}) {
  const { images, width, height, magFilter, wrapS, premultiplyAlpha } = options;
  const surface = surfaceOf(texture);
  if (magFilter !== undefined) surface.isNearest = magFilter === NEAREST;
  if (wrapS !== undefined) surface.repeats = wrapS === GL_REPEAT;
  if (premultiplyAlpha !== undefined) surface.premultiplies = premultiplyAlpha;
  if (images?.length > 0 || width !== surface.width || height !== surface.height) {
    surface.fill(images?.[0], width ?? 0, height ?? 0);
    const { glFormat: format, glType: type, compressed } = options;
    texture[IMAGE_BYTES] = bytesOfImage(surface, { format, type, compressed: compressed ? images?.[0] : undefined });
  }
  // Mipmaps that have been made stay until the next image.
  if (options.genMipmaps ?? options.mipmap) surface.occupy(withMipmaps(surface, texture[IMAGE_BYTES]));
  else if (images?.length > 0 || surface.storage.bytes === 0) surface.occupy(texture[IMAGE_BYTES]);
}

/** @this {unknown} */
function destroy() {
  surfaceOf(this).occupy(0);
}

/** @type {(this: unknown, options: any) => void} */
function updateSubImage({ image, x, y, width, height }) {
  surfaceOf(this).patch(image?._data?._data ?? image?._data ?? image, x, y, width, height);
}

exports.gfx = defineClasses({
  GraphicsHandle: { noOps: 'getHandle' },
  Device: {
    singleton: true,
    noOps: 'setBlendColor clear setUniform setViewport setScissor setFrameBuffer',
    methods: require('./counters.js').deviceMethods,
  },
  VertexFormatNative: { construct: keeping('elements') },
  VertexBuffer: { parent: 'GraphicsHandle', noOps: BUFFER_METHODS, stores: 'Count Usage' },
  IndexBuffer: { parent: 'GraphicsHandle', noOps: BUFFER_METHODS, stores: 'Count Usage Format BytesPerIndex' },
  Program: { parent: 'GraphicsHandle', noOps: 'init link getID' },
  FrameBuffer: {
    noOps: 'destroy getWidth getHeight',
    parent: 'GraphicsHandle',
    methods: {
      init(_device, _width, _height, options) {
        this.colorTexture = options?.colors?.[0];
      },
      getHandle() {
        return this;
      },
    },
  },
  RenderTarget: { parent: 'GraphicsHandle' },
  RenderBuffer: { parent: 'RenderTarget', noOps: 'init update' },
  Texture: {
    parent: 'RenderTarget',
    noOps: 'getTarget',
    methods: {
      setAlphaAtlas: keeping('_isAlphaAtlas'),
      isAlphaAtlas() {
        return Boolean(this._isAlphaAtlas);
      },
      getWidth() {
        return surfaceOf(this).width;
      },
      getHeight() {
        return surfaceOf(this).height;
      },
    },
  },
  Texture2D: {
    parent: 'Texture',
    noOps: 'updateSubImageNative updateImage',
    methods: {
      init(_device, options) {
        update(this, options);
      },
      updateNative(options) {
        update(this, options);
      },
    },
    accessors: {
      // The adapter's own would copy the image's blank pixels, which loses their origin.
      get updateSubImage() {
        return updateSubImage;
      },
      set updateSubImage(_ignored) {},
      // The adapter's own does nothing, and leaves the texture to the collector.
      get destroy() {
        return destroy;
      },
      set destroy(_ignored) {},
    },
  },
});
