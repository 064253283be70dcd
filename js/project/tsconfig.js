'use strict';
// What the nearest tsconfig.json says of names and of classes.

const { folderOf, foldersAbove, join, readSettings, realFileAt } = require('./files.js');

/**
 * The `compilerOptions` of a file and its bases. `baseUrl` is absolute.
 * @typedef {Record<string, any> & {pathsFolder?: string, lacksBase?: boolean, isOfCreator3?: boolean}} Options
 */

/** Those that change the code which esbuild writes. */
const PASSED_ON = ['verbatimModuleSyntax', 'jsx', 'jsxFactory', 'jsxFragmentFactory', 'jsxImportSource'];

/** JSON with comments and trailing commas is a JavaScript literal. @param {string} text */
const parseWithComments = (text) => new Function(`return (${text}\n)`)();

/** @type {(name: string, folder: string) => string | undefined} */
function findBase(name, folder) {
  const places = /^[./]/.test(name) ? [folder] : foldersAbove(folder).map((above) => `${above}/node_modules`);
  return places
    .flatMap((place) => ['', '.json', '/tsconfig.json'].map((ending) => join(place, name + ending)))
    .find(realFileAt);
}

/** @type {(file: string, heirs: string[]) => Options} */
function read(file, heirs) {
  if (heirs.includes(file)) return {};
  const { extends: bases = [], compilerOptions: own = {} } = readSettings(file, parseWithComments);
  const folder = folderOf(file);
  /** @type {Options} */
  const options = {};
  for (const name of [bases].flat()) {
    // Creator 3 makes its own base in `temp/`, which a checkout does not have.
    const base = findBase(name, folder);
    Object.assign(options, base ? read(base, [...heirs, file]) : { lacksBase: true });
    if (name.includes('tsconfig.cocos')) options.isOfCreator3 = true;
  }
  return {
    ...options,
    ...own,
    ...(own.paths && { pathsFolder: folder }),
    ...(own.baseUrl && { baseUrl: join(folder, own.baseUrl) }),
  };
}

/** @type {Map<string, Options | undefined>} */
const known = new Map();

/** A package is built already, so its own file does not count. @param {string} folder */
function optionsAt(folder) {
  if (known.has(folder) || folder.includes('/node_modules/')) return known.get(folder);
  const file = foldersAbove(folder)
    .map((above) => `${above}/tsconfig.json`)
    .find(realFileAt);
  return known.set(folder, file ? read(file, []) : undefined).get(folder);
}

/**
 * Where the file is silent, Creator's way holds for a game, and TypeScript's for any other project. Creator has the
 * older decorators, and only Creator 3 makes a field that has no value.
 * @param {string} folder
 * @param {string} creator The generation of the game under test, or ''.
 */
function compilerOptionsOf(folder, creator) {
  const options = optionsAt(folder) ?? { lacksBase: true };
  const isCreator3 = creator === '3' || Boolean(options.isOfCreator3);
  const isGame = isCreator3 || creator !== '';
  const hasModernTarget = /^es(next|202[2-9]|20[3-9]\d)$/i.test(options.target);
  return {
    ...Object.fromEntries(PASSED_ON.map((name) => [name, options[name]])),
    emitDecoratorMetadata: (!isGame && options.emitDecoratorMetadata) || undefined,
    experimentalDecorators: options.experimentalDecorators ?? (isGame || Boolean(options.lacksBase)),
    useDefineForClassFields: options.useDefineForClassFields ?? (isGame ? isCreator3 : hasModernTarget),
  };
}

module.exports = { compilerOptionsOf, optionsAt };
