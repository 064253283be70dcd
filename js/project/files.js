'use strict';
// The files of the user's project, which lie outside the game and its sandbox.

const host = require('native:project');

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf('/'));

/** @type {(folder: string, path: string) => string} */
function join(folder, path) {
  const names = [];
  for (const name of (path.startsWith('/') ? path : `${folder}/${path}`).split('/')) {
    if (name === '..') names.pop();
    else if (name && name !== '.') names.push(name);
  }
  return `/${names.join('/')}`;
}

/** The folder and those around it, nearest first. The root is ''. @type {(folder: string) => string[]} */
const foldersAbove = (folder) => (folder ? [folder, ...foldersAbove(folderOf(folder))] : ['']);

/** @param {string} path */
const realFileAt = (path) => host.realFileAt(path);

/** @type {Map<string, any>} */
const parsed = new Map();

/**
 * Gives nothing if there is no such file.
 * @type {(path: string, parse?: (text: string) => unknown) => any}
 */
function readSettings(path, parse = JSON.parse) {
  if (parsed.has(path)) return parsed.get(path);
  const text = realFileAt(path) ? host.readText(path) : undefined;
  try {
    return parsed.set(path, text === undefined ? undefined : Object(parse(text.trim() || '{}'))).get(path);
  } catch (/** @type {any} */ error) {
    throw new SyntaxError(`${path}: ${error.message}`);
  }
}

/** The nearest package.json, and its folder. @param {string} folder */
function packageAround(folder) {
  const root = foldersAbove(folder).find((above) => readSettings(`${above}/package.json`)) ?? '';
  return { root, manifest: readSettings(`${root}/package.json`) ?? {} };
}

module.exports = { folderOf, foldersAbove, join, packageAround, readSettings, realFileAt };
