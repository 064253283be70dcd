'use strict';
// The WebGL calls that keep what they are given, so that a picture can be made of it.

const { surfaceOf, textureOf } = require('../../draw/surface.js');
const { takeOverCounter } = require('./counters.js');
const { bytesOfImage, withMipmaps } = require('./storage.js');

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

/** @type {(pixels: unknown, width: number, height: number, layout: Parameters<typeof bytesOfImage>[1]) => void} */
function upload(pixels, width, height, layout) {
  const texture = textures[unit];
  if (!texture) return;
  const surface = Object.assign(surfaceOf(texture), { premultiplies });
  surface.fill(pixels, width, height);
  surface.occupy((texture.imageBytes = bytesOfImage(surface, layout)));
}

/** @type {import('../../device/classes.js').Methods} */
const methods = {
  /** The renderer of Creator 2.0 and 2.1 links its first shader as it first draws. Its count lacks native components. */
  linkProgram: takeOverCounter,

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
  texImage2D: (_target, level, _kept, width, height, _border, format, type, pixels) =>
    level === 0 ? upload(pixels, width, height, { format, type }) : undefined,
  compressedTexImage2D: (_target, level, format, width, height, _border, pixels) =>
    level === 0 ? upload(pixels, width, height, { format, type: 0, compressed: pixels }) : undefined,
  generateMipmap() {
    const texture = textures[unit];
    if (texture) surfaceOf(texture).occupy(withMipmaps(surfaceOf(texture), texture.imageBytes));
  },
  deleteTexture: (texture) => void (texture && surfaceOf(texture).occupy(0)),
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
