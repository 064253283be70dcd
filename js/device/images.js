'use strict';
// Images with their true size and no pixels.

const { warn } = require('native:log');
const loop = require('native:loop');
const media = require('native:media');

const GL_RGBA = 0x1908;
const GL_UNSIGNED_BYTE = 0x1401;

/** @param {() => import('native:media').Size} readSize It may throw. */
function describe(readSize) {
  try {
    const { width, height } = readSize();
    return {
      width,
      height,
      data: new Uint8Array(width * height * 4),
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
        if (request.status !== 200) throw new Error(`${url} could not be downloaded`);
        return media.imageSizeOfBytes(url, request.response);
      }),
    );
  request.open('GET', url);
  request.responseType = 'arraybuffer';
  request.send();
}

/** @param {string} source */
function readLocalSize(source) {
  const dataUrl = /^data:[^,]*;base64,/.exec(source);
  if (dataUrl) return media.imageSizeOfBase64('a data URL', source.slice(dataUrl[0].length));
  return media.imageSizeOfFile(source.replace(/^file:\/\//, ''));
}

/**
 * @param {string} source A path, a URL or a data URL. The engine drops an image by loading an empty one.
 * @param {(info?: object) => void} callback
 */
exports.loadImage = function loadImage(source, callback) {
  if (typeof callback !== 'function') throw new TypeError('jsb.loadImage: argument 2 must be a function');
  if (!source) callback();
  else if (/^https?:\/\//.test(source)) download(source, callback);
  else loop.schedule(() => callback(describe(() => readLocalSize(String(source)))), 0);
};
