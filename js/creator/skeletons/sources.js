'use strict';
// The adapter gives a skeleton either as its JSON or as the path of its file.

const media = require('native:media');

const LONGEST_FILE = 64 << 20;

/** What people leave in a file that they edit, and a phone refuses too. @type {[RegExp, string][]} */
const SLIPS = [
  [/\0/, 'it is UTF-16; save it as UTF-8'],
  [/\/[/*]/, 'JSON allows no comments'],
  [/,\s*[\]}]/, 'JSON allows no trailing comma'],
];

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    const outsideStrings = text.replace(/\\./g, '').replace(/"[^"]*"/g, '""');
    const slip = SLIPS.find(([pattern]) => pattern.test(text.includes('\0') ? text : outsideStrings));
    throw slip ? new Error(`${slip[1]} (${/** @type {Error} */ (cause).message})`, { cause }) : cause;
  }
}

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
  const isText = /^\s*(\{|\/[/*][^]*\{)/.test(jsonOrPath);
  const bytes = isText ? undefined : media.readBytes(jsonOrPath);
  try {
    if ((bytes ?? jsonOrPath).length > LONGEST_FILE) throw new Error('it is larger than the limit of 64 MiB');
    const text = bytes && /\.json$/i.test(jsonOrPath) ? media.decodeText(bytes) : jsonOrPath;
    return build(bytes && text === jsonOrPath ? readBinary(bytes, media.decodeText) : parseJson(text));
  } catch (cause) {
    throw new Error(`${what} ${isText ? name : jsonOrPath} cannot be read: ${/** @type {Error} */ (cause).message}`, {
      cause,
    });
  }
};
