'use strict';
// Finds the file that an import names, as Node and TypeScript do.

const { folderOf, foldersAbove, join, readJson, realFileAt } = require('./project.js');
const { aliasesOf } = require('./tsconfig.js');

const EXTENSIONS = ['.ts', '.js', '.mjs', '.cjs', '.mts', '.cts', '.json'];
/** A package's build for browsers is the one that needs nothing of Node's. */
const CONDITIONS = ['browser', 'require', 'import', 'default'];

/** @type {<T>(candidates: T[], find: (candidate: T) => string) => string} */
function firstFound(candidates, find) {
  for (const candidate of candidates) {
    const found = find(candidate);
    if (found) return found;
  }
  return '';
}

/** TypeScript lets `./a.js` stand for `./a.ts`. @param {string} path */
const asFile = (path) =>
  firstFound([path, ...EXTENSIONS.map((ending) => path + ending), path.replace(/js$/, 'ts')], realFileAt);

/** @param {string} folder */
const manifestIn = (folder) => (realFileAt(`${folder}/package.json`) ? readJson(`${folder}/package.json`) : {});

/** @param {string} path */
function asFileOrFolder(path) {
  const file = asFile(path);
  if (file) return file;
  const { browser, main, module } = manifestIn(path);
  const entries = [browser, main, module, '.'].filter((entry) => typeof entry === 'string');
  return firstFound(entries, (entry) => asFile(join(path, entry)) || asFile(join(path, `${entry}/index`)));
}

/**
 * What a table gives for a name. A key may have one `*`, and the key with the most before it wins.
 * @param {Record<string, unknown>} table
 * @param {string} name
 * @returns {string[]}
 */
function lookUp(table, name) {
  if (Object.hasOwn(table, name)) return targetsOf(table[name]);
  const [key] = Object.keys(table)
    .filter((each) => each.includes('*') && name.startsWith(each.split('*')[0]) && name.endsWith(each.split('*')[1]))
    .sort((a, b) => b.indexOf('*') - a.indexOf('*'));
  if (!key) return [];
  const [before, after] = key.split('*');
  return targetsOf(table[key]).map((target) =>
    target.split('*').join(name.slice(before.length, name.length - after.length)),
  );
}

/** @type {(target: any) => string[]} */
function targetsOf(target) {
  if (typeof target === 'string') return [target];
  if (Array.isArray(target)) return target.flatMap(targetsOf);
  return Object.keys(target ?? {})
    .filter((key) => CONDITIONS.includes(key))
    .flatMap((key) => targetsOf(target[key]));
}

/** @type {(packages: string, name: string) => string} */
function inPackages(packages, name) {
  const packageName = name.split('/', name.startsWith('@') ? 2 : 1).join('/');
  const root = `${packages}/${packageName}`;
  const { exports } = manifestIn(root);
  if (!exports) return asFileOrFolder(`${packages}/${name}`);
  const table = Object.keys(exports).some((key) => key.startsWith('.')) ? exports : { '.': exports };
  return firstFound(lookUp(table, `.${name.slice(packageName.length)}`), (target) => realFileAt(join(root, target)));
}

/**
 * @param {string} name
 * @param {string} importer
 * @returns {string} The file's real path, or ''.
 */
module.exports = function resolve(name, importer) {
  const folder = folderOf(importer);
  if (/^(\.\.?(\/|$)|\/)/.test(name)) return asFileOrFolder(join(folder, name));
  const { paths = {}, pathsFolder = '', baseUrl } = importer.includes('/node_modules/') ? {} : aliasesOf(folder);
  const aliased = lookUp(paths, name).map((target) => join(baseUrl ?? pathsFolder, target));
  if (baseUrl) aliased.push(join(baseUrl, name));
  return (
    firstFound(aliased, asFileOrFolder) ||
    firstFound(foldersAbove(folder), (above) => inPackages(`${above}/node_modules`, name))
  );
};
