'use strict';
// The native graphics objects of Creator 2.2 and later. Only a texture's size is remembered.

const { defineClasses } = require('../../device/classes.js');

const SIZE = Symbol('size');
const BUFFER_METHODS = 'init update self destroy getBytes';

/**
 * @param {any} texture
 * @param {{ width?: number, height?: number }} [options]
 */
function storeSize(texture, options) {
  texture[SIZE] = { width: options?.width, height: options?.height };
}

exports.gfx = defineClasses({
  GraphicsHandle: { noOps: 'getHandle' },
  Device: {
    singleton: true,
    noOps: 'resetDrawCalls setBlendColor clear setUniform setViewport setScissor setFrameBuffer',
    methods: { getDrawCalls: () => 0 },
  },
  VertexFormatNative: {},
  VertexBuffer: { parent: 'GraphicsHandle', noOps: BUFFER_METHODS, stores: 'Count Usage' },
  IndexBuffer: { parent: 'GraphicsHandle', noOps: BUFFER_METHODS, stores: 'Count Usage Format BytesPerIndex' },
  Program: { parent: 'GraphicsHandle', noOps: 'init link getID' },
  FrameBuffer: { parent: 'GraphicsHandle', noOps: 'init destroy getWidth getHeight' },
  RenderTarget: { parent: 'GraphicsHandle' },
  RenderBuffer: { parent: 'RenderTarget', noOps: 'init update' },
  Texture: {
    parent: 'RenderTarget',
    noOps: 'setAlphaAtlas isAlphaAtlas getTarget',
    methods: {
      getWidth() {
        return this[SIZE]?.width ?? 0;
      },
      getHeight() {
        return this[SIZE]?.height ?? 0;
      },
    },
  },
  Texture2D: {
    parent: 'Texture',
    noOps: 'updateSubImageNative updateImage',
    methods: {
      init(_device, options) {
        storeSize(this, options);
      },
      updateNative(options) {
        storeSize(this, options);
      },
    },
  },
});
