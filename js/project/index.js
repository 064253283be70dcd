'use strict';
// What app/modules/ProjectTools.cpp asks about the user's project. These modules have a context to themselves, which
// lasts through all of a worker's test files. Only text goes in and out.

const { packageAround } = require('./files.js');

const resolver = () => require('./resolver.js');

module.exports = {
  /** @type {(name: string, folder: string) => string} */
  resolve: (name, folder) => resolver().resolve(name, folder),
  /** @type {(name: string, folder: string) => string} */
  resolveMock: (name, folder) => resolver().resolveMock(name, folder),

  /**
   * What a file is by its name alone. A script may yet turn out to be a module.
   * @type {(extension: string, folder: string) => import('./transform.js').Kind}
   */
  kindOf(extension, folder) {
    if (/^\.([cm]?ts|tsx|jsx)$/.test(extension))
      return extension.endsWith('x') ? (extension === '.tsx' ? 'tsx' : 'jsx') : 'ts';
    const isModule = extension === '.mjs' || (extension === '.js' && packageAround(folder).manifest.type === 'module');
    return isModule ? 'js' : 'script';
  },

  /** @type {(creator: string, folder: string) => string} */
  compilerOptionsOf: (creator, folder) => JSON.stringify(require('./tsconfig.js').compilerOptionsOf(folder, creator)),

  /** @type {typeof import('./transform.js')} */
  transform: (source, file) => require('./transform.js')(source, file),
};
