'use strict';
// The adapter gives a skeleton either as its JSON or as the path of its file.

const media = require('native:media');

/**
 * Throws an Error that names the skeleton and the cause.
 * @template Data
 * @param {string} what Such as "the Spine skeleton".
 * @param {string} name For one that is given as JSON.
 * @param {string} jsonOrPath
 * @param {(bytes: Uint8Array, decodeText: (bytes: Uint8Array) => string) => unknown} readBinary
 * @param {(json: any) => Data} build
 */
exports.readSkeleton = function readSkeleton(what, name, jsonOrPath, readBinary, build) {
  const isText = /^\s*\{/.test(jsonOrPath);
  const bytes = isText ? undefined : media.readBytes(jsonOrPath);
  try {
    const text = bytes && /\.json$/i.test(jsonOrPath) ? media.decodeText(bytes) : jsonOrPath;
    return build(bytes && text === jsonOrPath ? readBinary(bytes, media.decodeText) : JSON.parse(text.trim()));
  } catch (cause) {
    throw new Error(`${what} ${isText ? name : jsonOrPath} cannot be read: ${/** @type {Error} */ (cause).message}`, {
      cause,
    });
  }
};
