'use strict';
// The files of the user's project, which lie outside the game and its sandbox.

const host = require('../host.js');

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
const readText = (path) => host.rare.readFile(path).replace(/^\uFEFF/, '');

/** @type {(path: string, parse?: (text: string) => unknown) => any} */
function readJson(path, parse = JSON.parse) {
  const text = readText(path);
  try {
    return parse(text);
  } catch (/** @type {any} */ error) {
    throw new SyntaxError(`${path}: ${error.message}`);
  }
}

/** @param {string} path */
const realFileAt = (path) => host.rare.realFileAt(path);

module.exports = { folderOf, foldersAbove, join, readJson, readText, realFileAt };
