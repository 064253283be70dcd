'use strict';
// The names that the nearest tsconfig.json gives to folders.

const { folderOf, foldersAbove, join, readJson, realFileAt } = require('./project.js');

/** @typedef {{paths?: Record<string, unknown>, pathsFolder?: string, baseUrl?: string}} Aliases */

/** @type {Map<string, Aliases>} */
const known = new Map();

/** JSON with comments and trailing commas is a JavaScript literal. @param {string} text */
const parseWithComments = (text) => new Function(`return (${text.trim() || '{}'}\n)`)();

/**
 * A base that is missing is passed over: Creator makes its own in `temp/`, which a checkout does not have.
 * @type {(name: string, folder: string) => string | undefined}
 */
function findBase(name, folder) {
  const places = /^[./]/.test(name) ? [folder] : foldersAbove(folder).map((above) => `${above}/node_modules`);
  return places
    .flatMap((place) => ['', '.json', '/tsconfig.json'].map((ending) => join(place, name + ending)))
    .find(realFileAt);
}

/** @type {(file: string | undefined) => Aliases} */
function read(file) {
  if (!file || known.has(file)) return known.get(file ?? '') ?? {};
  /** @type {Aliases} */
  const aliases = {};
  const { extends: bases = [], compilerOptions: { paths, baseUrl } = /** @type {any} */ ({}) } = readJson(
    file,
    parseWithComments,
  );
  known.set(file, aliases);
  const folder = folderOf(file);
  for (const base of [bases].flat()) Object.assign(aliases, read(findBase(base, folder)));
  if (paths) Object.assign(aliases, { paths, pathsFolder: folder });
  if (baseUrl) aliases.baseUrl = join(folder, baseUrl);
  return aliases;
}

/** @param {string} folder */
exports.aliasesOf = (folder) =>
  read(
    foldersAbove(folder)
      .map((above) => `${above}/tsconfig.json`)
      .find(realFileAt),
  );
