'use strict';
// A WebGL 1 context that runs no shader. The build adds the constants.
//
// It must not have `_flushCommands`: the build would then pack its calls into a buffer for the host to decode.

const { isCreatorFrom, isPlatformPresumed, os } = require('native:profile');
const { defineClass, noOps } = require('../../device/classes.js');

const LINK_STATUS = 0x8b82;
const FRAMEBUFFER_COMPLETE = 0x8cd5;

/** @type {Record<number, number | string>} */
const PARAMETERS = {
  0x0d33: 4096, // MAX_TEXTURE_SIZE
  0x1f00: 'jsb', // VENDOR
  0x1f01: 'headless', // RENDERER
  0x1f02: 'WebGL 1.0', // VERSION
  0x84e8: 4096, // MAX_RENDERBUFFER_SIZE
  0x851c: 4096, // MAX_CUBE_MAP_TEXTURE_SIZE
  0x8869: 16, // MAX_VERTEX_ATTRIBS
  0x8872: 16, // MAX_TEXTURE_IMAGE_UNITS
  0x8b4c: 16, // MAX_VERTEX_TEXTURE_IMAGE_UNITS
  0x8b4d: 32, // MAX_COMBINED_TEXTURE_IMAGE_UNITS
  0x8dfb: 256, // MAX_VERTEX_UNIFORM_VECTORS
  0x8dfc: 16, // MAX_VARYING_VECTORS
  0x8dfd: 16, // MAX_FRAGMENT_UNIFORM_VECTORS
};

/**
 * The engine picks among a texture's files by these, so the file that a phone would load is the one that is checked.
 * Cocos began to report ETC2 in 2.2, and ASTC in 2.4.11. A desktop has none of the formats that Creator writes.
 */
function getSupportedExtensions() {
  const own = { Android: 'etc1', iOS: 'pvrtc' }[os];
  const formats = own ? [own, isCreatorFrom('2.2.0') && 'etc', isCreatorFrom('2.4.11') && 'astc'] : [];
  // One folder serves Gradle and Xcode alike, and ETC1 in it can only be meant for Android.
  if (os === 'iOS' && isPlatformPresumed) formats.push('etc1');
  return formats.filter(Boolean).map((format) => `WEBGL_compressed_texture_${format}`);
}

let lastId = 0;
const createObject = () => ({ _id: ++lastId });

const gl = {
  ...noOps(`attachShader bindAttribLocation bindRenderbuffer blendColor blendEquation blendEquationSeparate blendFunc
    blendFuncSeparate clear clearColor clearDepth clearStencil colorMask compileShader compressedTexSubImage2D
    copyTexImage2D copyTexSubImage2D cullFace deleteBuffer deleteFramebuffer deleteProgram deleteRenderbuffer
    deleteShader depthFunc depthMask depthRange detachShader disable disableVertexAttribArray drawArrays
    drawElements enable enableVertexAttribArray finish flush framebufferRenderbuffer frontFace
    getActiveAttrib getActiveUniform getAttachedShaders getAttribLocation getBufferParameter getContextAttributes
    getFramebufferAttachmentParameter getProgramInfoLog getRenderbufferParameter getShaderInfoLog
    getShaderPrecisionFormat getShaderSource getTexParameter getUniform getUniformLocation getVertexAttrib
    getVertexAttribOffset hint isBuffer isContextLost isEnabled isFramebuffer isProgram isRenderbuffer isShader
    isTexture lineWidth polygonOffset renderbufferStorage sampleCoverage scissor shaderSource stencilFunc
    stencilFuncSeparate stencilMask stencilMaskSeparate stencilOp stencilOpSeparate texParameterf uniform1f uniform1fv
    uniform1i uniform1iv uniform2f uniform2fv uniform2i uniform2iv uniform3f uniform3fv uniform3i uniform3iv uniform4f
    uniform4fv uniform4i uniform4iv uniformMatrix2fv uniformMatrix3fv uniformMatrix4fv useProgram validateProgram
    vertexAttrib1f vertexAttrib1fv vertexAttrib2f vertexAttrib2fv vertexAttrib3f vertexAttrib3fv vertexAttrib4f
    vertexAttrib4fv vertexAttribPointer viewport`),
  ...require('./gl-memory.js').methods,
  createBuffer: createObject,
  createProgram: createObject,
  createRenderbuffer: createObject,
  createShader: createObject,
  createTexture: createObject,
  checkFramebufferStatus: () => FRAMEBUFFER_COMPLETE,
  getError: () => 0,
  getExtension: (/** @type {string} */ name) => (getSupportedExtensions().includes(name) ? {} : null),
  getSupportedExtensions,
  getParameter: (/** @type {number} */ name) => PARAMETERS[name] ?? 0,
  getShaderParameter: () => true,
  // With no attributes and no uniforms, the engine skips all shader reflection.
  getProgramParameter: (/** @type {unknown} */ _program, /** @type {number} */ name) => name === LINK_STATUS || 0,
};

module.exports = { __gl: gl, __ccgl: gl, WebGLRenderingContext: defineClass('WebGLRenderingContext', {}) };
