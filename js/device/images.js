'use strict';
// Images with their true size and no pixels.

const { warn } = require('native:log');
const loop = require('native:loop');
const media = require('native:media');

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

/** @param {() => import('native:media').Size} readSize It may throw. */
function describe(readSize) {
  try {
    const { width, height } = readSize();
    return {
      width,
      height,
      data: zeros(width * height * 4),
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
  const request = new /** @type {any} */ (globalThis).XMLHttpRequest();
  request.onloadend = () =>
    callback(
      describe(() => {
        const { status } = request;
        if (status !== 200) throw new Error(`${url} could not be downloaded${status ? `: HTTP status ${status}` : ''}`);
        return media.imageSizeOfBytes(url, request.response);
      }),
    );
  request.open('GET', url);
  request.responseType = 'arraybuffer';
  request.send();
}

/** @param {string} source */
function readLocalSize(source) {
  if (source.startsWith('data:')) return media.imageSizeOfBase64('a data URL', source.slice(source.indexOf(',') + 1));
  return media.imageSizeOfFile(source.replace(/^file:\/\//, ''));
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
  else loop.schedule(() => callback(describe(() => readLocalSize(String(source)))), 0);
};
