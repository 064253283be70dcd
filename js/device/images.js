'use strict';
// Images with their true size. Their pixels are blank, and tell a picture where the real ones are.

const { warn } = require('native:log');
const loop = require('native:loop');
const media = require('native:media');
const { withOrigin } = require('../draw/surface.js');

const GL_RGBA = 0x1908;
const GL_UNSIGNED_BYTE = 0x1401;
const SHARED_FROM_BYTES = 1 << 20;

/** @type {Map<number, WeakRef<ArrayBuffer>>} By length. */
const sharedZeros = new Map();

/**
 * Large images of one size share their bytes. A buffer for each would keep the collector busy, and a game with many
 * compressed textures would pass the limit on buffers, though it fits a phone.
 * @param {number} length
 */
function zeros(length) {
  const buffer = sharedZeros.get(length)?.deref() ?? new ArrayBuffer(length);
  if (length >= SHARED_FROM_BYTES) sharedZeros.set(length, new WeakRef(buffer));
  return new Uint8Array(buffer);
}

/** @typedef {[size: import('native:media').Size, content: import('../draw/list').Content]} Image */

/** @param {() => Image} read It may throw. */
function describe(read) {
  try {
    const [{ width, height, textureBytes }, source] = read();
    const content = { ...source, textureBytes };
    return {
      width,
      height,
      data: withOrigin(zeros(width * height * 4), () => content),
      bpp: 32,
      hasAlpha: true,
      premultiplyAlpha: false,
      compressed: false,
      numberOfMipmaps: 0,
      glFormat: GL_RGBA,
      glInternalFormat: GL_RGBA,
      glType: GL_UNSIGNED_BYTE,
    };
  } catch (error) {
    const errorMsg = /** @type {Error} */ (error).message;
    // Creator before 2.4 ignores `errorMsg`, so nothing else would tell.
    warn(`jsb.loadImage: ${errorMsg}`);
    return { errorMsg };
  }
}

/**
 * @param {string} url
 * @param {(info: object) => void} callback
 */
function download(url, callback) {
  /** @type {Parameters<typeof import('native:network').send>[6]} */
  const done = (result) =>
    callback(
      describe(() => {
        if ('failure' in result) throw new Error(`${url} could not be downloaded`);
        if (result.status !== 200) throw new Error(`${url} could not be downloaded: HTTP status ${result.status}`);
        const bytes = /** @type {ArrayBuffer} */ (result.body);
        return [media.imageSizeOfBytes(url, bytes), { file: url, bytes }];
      }),
    );
  require('native:network').send('GET', url.trim(), [], '', 0, true, done, true);
}

/** @type {(source: string) => Image} */
function readLocal(source) {
  if (source.startsWith('data:')) {
    const [file, base64] = ['a data URL', source.slice(source.indexOf(',') + 1)];
    return [media.imageSizeOfBase64(file, base64), { file, base64 }];
  }
  const path = source.replace(/^file:\/\//, '');
  return [media.imageSizeOfFile(path), { file: media.fullPathOf(path) }];
}

exports.zeros = zeros;

/**
 * From Creator 3.6.1 the result goes to a callback.
 * @type {(rgba: ArrayBufferView, width: number, height: number, path: string, callback?: (isSaved: boolean) => void) => boolean}
 */
exports.saveImageData = function saveImageData(rgba, width, height, path, callback) {
  const isSaved = media.saveImage(rgba, width, height, path);
  if (callback) loop.schedule(() => callback(isSaved), 0);
  return isSaved;
};

/**
 * @param {string} source A path, a URL or a data URL. The engine drops an image by loading an empty one.
 * @param {(info?: object) => void} callback
 */
exports.loadImage = function loadImage(source, callback) {
  if (typeof callback !== 'function') throw new TypeError('jsb.loadImage: argument 2 must be a function');
  if (!source) callback();
  else if (/^https?:\/\//i.test(source)) download(source, callback);
  else loop.schedule(() => callback(describe(() => readLocal(String(source)))), 0);
};
