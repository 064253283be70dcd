'use strict';
// The adapter gives a skeleton either as its JSON or as the path of its file.

const { callerIsGame } = require('native:caller');
const { reportError } = require('native:log');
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

/** Set while `jsb check` reads a skeleton, since it tells of the fault itself. */
exports.reading = { isChecking: false };

/**
 * Throws an Error that names the skeleton and the cause. A phone gives a game nothing to catch, so it fails one that
 * catches this too.
 * @template Data
 * @param {string} what Such as "the Spine skeleton".
 * @param {string} name For one that is given as JSON.
 * @param {string} jsonOrPath
 * @param {(source: any) => Data} build Gets the parsed JSON, or the bytes of a binary file.
 */
exports.readSkeleton = function readSkeleton(what, name, jsonOrPath, build) {
  const isText = /^\s*(\{|\/[/*][^]*\{)/.test(jsonOrPath);
  const bytes = isText ? undefined : media.readBytes(jsonOrPath);
  try {
    if ((bytes ?? jsonOrPath).length > LONGEST_FILE) throw new Error('it is larger than the limit of 64 MiB');
    const text = bytes && /\.json$/i.test(jsonOrPath) ? media.decodeText(bytes) : jsonOrPath;
    return build(bytes && text === jsonOrPath ? bytes : parseJson(text));
  } catch (/** @type {any} */ cause) {
    const error = new Error(`${what} ${isText ? name : jsonOrPath} cannot be read: ${cause.message}`, { cause });
    if (!exports.reading.isChecking && callerIsGame(true)) reportError(error);
    throw error;
  }
};
