'use strict';
// Finds the file that an import names, as Node, TypeScript and Creator do. Each function gives a real path, or ''.

const packageFields = require('third-party/resolve.exports.js');
const { folderOf, foldersAbove, join, packageAround, readSettings, realFileAt } = require('./files.js');
const { optionsAt } = require('./tsconfig.js');

const EXTENSIONS = ['.ts', '.js', '.mjs', '.cjs', '.mts', '.cts', '.tsx', '.jsx', '.json'];
/** A package's build for browsers is the one that needs nothing of Node's. */
const CONDITIONS = { unsafe: true, conditions: ['browser', 'require', 'import'] };
/** Stands for a module that a package's `browser` field leaves out. The loader knows it. */
const EMPTY_MODULE = 'empty:';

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
  firstFound([path, ...EXTENSIONS.map((ending) => path + ending), path.replace(/js(x?)$/, 'ts$1')], realFileAt);

/** @param {string} path */
function asFileOrFolder(path) {
  const file = asFile(path);
  if (file) return file;
  const { browser, main, module } = readSettings(`${path}/package.json`) ?? {};
  const entries = [browser, main, module, '.'].filter((entry) => typeof entry === 'string');
  return firstFound(entries, (entry) => asFile(join(path, entry)) || asFile(join(path, `${entry}/index`)));
}

/** @type {(field: 'exports' | 'imports', table: unknown, name: string) => string[]} */
function targetsIn(field, table, name) {
  try {
    return packageFields[field]({ name: '\0', [field]: table }, name, CONDITIONS) ?? [];
  } catch {
    return [];
  }
}

/** @type {(packages: string, name: string) => string} */
function inPackages(packages, name) {
  const packageName = name.split('/', name.startsWith('@') ? 2 : 1).join('/');
  const root = `${packages}/${packageName}`;
  const exported = readSettings(`${root}/package.json`)?.exports;
  if (!exported) return asFileOrFolder(`${packages}/${name}`);
  const targets = targetsIn('exports', exported, `.${name.slice(packageName.length)}`);
  return firstFound(targets, (target) => realFileAt(join(root, target)));
}

/** The patterns of `paths` work as those of `exports` do. @type {(name: string, folder: string) => string} */
function throughAliases(name, folder) {
  const { paths = {}, pathsFolder = '', baseUrl } = optionsAt(folder) ?? {};
  const table = Object.fromEntries(Object.entries(paths).map(([key, targets]) => [`./${key}`, targets]));
  const aliased = targetsIn('exports', table, `./${name}`).map((target) => join(baseUrl ?? pathsFolder, target));
  return firstFound(baseUrl ? [...aliased, join(baseUrl, name)] : aliased, asFileOrFolder);
}

/** `db://assets/` is the project's folder of that name, and `db://NAME/` an extension's. @type {(name: string, folder: string) => string} */
function inAssetDatabase(name, folder) {
  const [, database, path] = /^db:\/\/([^/]+)\/(.*)/.exec(name) ?? [];
  const assets = database === 'assets' ? 'assets' : `extensions/${database}/assets`;
  return firstFound(foldersAbove(folder), (above) => asFileOrFolder(`${above}/${assets}/${path}`));
}

/** @type {(name: string, folder: string) => string} */
function find(name, folder) {
  if (/^(\.\.?(\/|$)|\/)/.test(name)) return asFileOrFolder(join(folder, name));
  const aliased = throughAliases(name, folder);
  if (aliased) return aliased;
  if (name.startsWith('db://')) return inAssetDatabase(name, folder);
  if (!name.startsWith('#'))
    return firstFound(foldersAbove(folder), (above) => inPackages(`${above}/node_modules`, name));
  const { root, manifest } = packageAround(folder);
  return firstFound(targetsIn('imports', manifest.imports, name), (target) => find(target, root));
}

/**
 * What the object form of a package's `browser` field puts in the place of a module.
 * @type {(folder: string, isMeant: (key: string, root: string) => boolean) => string}
 */
function replacementIn(folder, isMeant) {
  const { root, manifest } = packageAround(folder);
  const entries = typeof manifest.browser === 'object' ? Object.entries(manifest.browser ?? {}) : [];
  const [, target] = entries.find(([key]) => isMeant(key, root)) ?? [];
  if (target === false) return EMPTY_MODULE;
  return typeof target === 'string' ? find(target, root) || asFileOrFolder(join(root, target)) : '';
}

/** @type {(name: string, folder: string) => string} */
function resolve(name, folder) {
  const file = (!name.startsWith('.') && replacementIn(folder, (key) => key === name)) || find(name, folder);
  if (!file.startsWith('/')) return file;
  const isThisFile = (/** @type {string} */ key, /** @type {string} */ root) =>
    /[./]/.test(key) && asFileOrFolder(join(root, key)) === file;
  return replacementIn(folderOf(file), isThisFile) || file;
}

/** A module's twin lies beside it, and a package's above its importer. @type {(name: string, folder: string) => string} */
function resolveMock(name, folder) {
  const path = resolve(name, folder);
  const twins =
    path.startsWith('/') && !path.includes('/node_modules/')
      ? [`${folderOf(path)}/__mocks__${path.slice(path.lastIndexOf('/')).replace(/\.\w+$/, '')}`]
      : foldersAbove(folder).map((above) => `${above}/__mocks__/${name}`);
  return firstFound(twins, asFileOrFolder);
}

module.exports = { resolve, resolveMock };
