'use strict';
// How much room a texture of Creator 3.6 and later takes on the GPU.

const { bytesWithMipmaps } = require('../../../draw/surface.js');

const window = /** @type {any} */ (globalThis);

const FACES_OF_CUBE = 6;

/** @type {(texture: any, levels: number) => number} */
exports.bytesOfTexture = function bytesOfTexture(texture, levels) {
  const { width, height, _mipFilter: wantsMipmaps } = texture;
  const format = texture._getGFXFormat?.() ?? texture.format;
  /** @type {(across: number, down: number, levels?: number) => number} */
  const bytesOf = (across, down, count = 1) =>
    window.cc.gfx?.FormatSurfaceSize?.(format, across, down, 1, count) ?? 4 * across * down;
  const bytes = wantsMipmaps ? bytesWithMipmaps(width, height, bytesOf) : bytesOf(width, height, levels);
  return texture instanceof window.jsb.TextureCube ? FACES_OF_CUBE * bytes : bytes;
};
