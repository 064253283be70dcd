'use strict';
// How much room a texture of Creator 2 takes on the GPU, from what OpenGL is told of it.

const { bytesWithMipmaps } = require('../../draw/surface.js');

/** ALPHA, RGB, LUMINANCE and LUMINANCE_ALPHA. @type {Record<number, number>} */
const CHANNELS = { 0x1906: 1, 0x1907: 3, 0x1909: 1, 0x190a: 2 };
/** FLOAT and HALF_FLOAT. @type {Record<number, number>} */
const CHANNEL_BYTES = { 0x1406: 4, 0x8d61: 2 };
/** 4444, 5551 and 565. */
const PACKED_TYPES = [0x8033, 0x8034, 0x8363];

/**
 * @param {import('../../draw/surface.js').Surface} surface It has been filled.
 * @param {{format: number, type: number, compressed?: ArrayBufferView}} upload
 */
exports.bytesOfImage = ({ width, height, bytesOfFile }, { format, type, compressed }) =>
  bytesOfFile ??
  compressed?.byteLength ??
  width * height * (PACKED_TYPES.includes(type) ? 2 : (CHANNELS[format] ?? 4) * (CHANNEL_BYTES[type] ?? 1));

/** @type {(surface: import('../../draw/surface.js').Surface, imageBytes: number) => number} */
exports.withMipmaps = ({ width, height }, imageBytes) =>
  bytesWithMipmaps(width, height, (across, down) => Math.ceil((imageBytes * across * down) / (width * height)));
