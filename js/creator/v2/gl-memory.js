'use strict';
// The WebGL calls that keep what they are given, so that a picture can be made of it.

const { surfaceOf, textureOf } = require('../../draw/surface.js');

const GL = {
  TEXTURE_MAG_FILTER: 0x2800,
  TEXTURE_WRAP_S: 0x2802,
  NEAREST: 0x2600,
  REPEAT: 0x2901,
  UNPACK_PREMULTIPLY_ALPHA: 0x9241,
  COLOR_ATTACHMENT0: 0x8ce0,
};

/** By target. @type {Record<number, any>} */
const buffers = {};
/** By unit. @type {Record<number, any>} */
const textures = {};
let unit = 0;
let premultiplies = false;
/** @type {any} */
let framebuffer;

/** From Creator 2.2 a framebuffer's handle is the native object. */
const drawnTexture = () => framebuffer?._id?.colorTexture ?? framebuffer?.colorTexture;

/** The screen as a texture, whose first row is its lowest. */
function screenSurface() {
  const list = require('../collect.js').collectScreen();
  const surface = surfaceOf({});
  surface.setContent(undefined, list.width, list.height);
  const drawing = surface.beginDrawing(false);
  const upsideDown = { left: 0, top: list.height, right: list.width, bottom: 0 };
  drawing.fill({ ...require('../../draw/drawing.js').REPLACING, texture: textureOf(list) }, undefined, upsideDown);
  surface.finishDrawing(drawing);
  return surface;
}

/** @type {import('../../device/classes.js').Methods} */
const methods = {
  bindBuffer: (target, buffer) => void (buffers[target] = buffer),
  /** The engine fills the same array for each frame, so no copy is needed. */
  bufferData(target, data) {
    if (buffers[target] && ArrayBuffer.isView(data)) buffers[target].content = data;
  },
  bufferSubData: (target, offset, data) => (offset === 0 ? methods.bufferData(target, data) : undefined),

  activeTexture: (chosen) => void (unit = chosen),
  bindTexture: (_target, texture) => void (textures[unit] = texture),
  pixelStorei(name, value) {
    if (name === GL.UNPACK_PREMULTIPLY_ALPHA) premultiplies = Boolean(value);
  },
  texImage2D(_target, level, _format, width, height, ...rest) {
    if (level === 0 && textures[unit])
      Object.assign(surfaceOf(textures[unit]), { premultiplies }).fill(rest[3], width, height);
  },
  compressedTexImage2D: (target, level, format, width, height, border, pixels) =>
    methods.texImage2D(target, level, format, width, height, border, 0, 0, pixels),
  texSubImage2D(_target, level, x, y, width, height, ...rest) {
    if (level === 0 && textures[unit]) surfaceOf(textures[unit]).patch(rest[2], x, y, width, height);
  },
  texParameteri(_target, name, value) {
    if (textures[unit] && name === GL.TEXTURE_MAG_FILTER) surfaceOf(textures[unit]).isNearest = value === GL.NEAREST;
    if (textures[unit] && name === GL.TEXTURE_WRAP_S) surfaceOf(textures[unit]).repeats = value === GL.REPEAT;
  },

  bindFramebuffer: (_target, chosen) => void (framebuffer = chosen),
  framebufferTexture2D(_target, attachment, _textureTarget, texture) {
    if (framebuffer && texture && attachment === GL.COLOR_ATTACHMENT0) framebuffer.colorTexture = texture;
  },
  createFramebuffer() {
    require('./picture/batches.js').watchRenderer();
    return { _id: 1 };
  },
  readPixels(x, y, width, height, _format, _type, target) {
    const pixels = (drawnTexture() ? surfaceOf(drawnTexture()) : screenSurface()).readPixels(x, y, width, height);
    new Uint8Array(target.buffer, target.byteOffset, target.byteLength).set(pixels.subarray(0, target.byteLength));
  },
};

module.exports = { methods };
