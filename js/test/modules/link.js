'use strict';
// Runs an ES module, which js/project/transform.js has made into a generator that yields its imports.

/**
 * @typedef {object} Module
 * @property {any} exports
 * @property {Module} [parent] The one that imported it first.
 * @property {Promise<unknown>} [loading] While it, or one of its imports, waits at a top-level `await`.
 *
 * @typedef {[name: string, hasBindings: boolean]} Import
 * @typedef {(link: object) => Generator<Import, void, unknown> | AsyncGenerator<Import, void, unknown>} Body
 */

const { defineProperty, hasOwn, keys } = Object;

/** A test may spy on an export or assign to it, and every importer then sees that. @type {(exports: object, name: string, get: () => unknown) => void} */
function defineExport(exports, name, get) {
  const set = (/** @type {unknown} */ value) => defineProperty(exports, name, { value, writable: true });
  defineProperty(exports, name, { get, set, enumerable: true, configurable: true });
}

/** A CommonJS module's default export is the whole of it. @param {any} exports */
const withDefault = (exports) => (exports?.__esModule ? exports : { default: exports });

/** @param {any} exports */
function namespaceOf(exports) {
  if (Object(exports) !== exports || exports.__esModule) return withDefault(exports);
  return new Proxy(exports, { get: (_, name) => (name === 'default' ? exports : exports[name]) });
}

/** What the importer must wait for. In a circle it must not. @type {(imported: Module, importer: Module | undefined) => Module['loading']} */
const loadingOf = (imported, importer) =>
  importer ? (importer === imported ? undefined : loadingOf(imported, importer.parent)) : imported.loading;

/** @type {(module: Module, body: Body, load: (...wanted: Import) => Module) => void} */
function link(module, body, load) {
  const { exports } = module;
  const running = body({
    withDefault,
    namespaceOf,
    /** @param {[string, () => unknown][]} getters */
    export(getters) {
      defineProperty(exports, '__esModule', { value: true });
      for (const [name, get] of getters) defineExport(exports, name, get);
    },
    /** @param {any} source */
    exportAll(source) {
      for (const name of keys(source ?? {})) {
        if (name !== 'default' && !hasOwn(exports, name)) defineExport(exports, name, () => source[name]);
      }
    },
  });

  /** It gives a promise only if something has to wait. @type {(step: IteratorResult<Import> | Promise<IteratorResult<Import>>) => Promise<unknown> | undefined} */
  function goOn(step) {
    while (!('then' in step)) {
      if (step.done) return undefined;
      const imported = load(...step.value);
      const loading = imported.loading && loadingOf(imported, module);
      if (loading) return loading.then(() => goOn(running.next(imported.exports)));
      step = running.next(imported.exports);
    }
    return step.then(goOn);
  }
  module.loading = goOn(running.next())?.then(() => delete module.loading);
}

module.exports = { link, loadingOf, namespaceOf };
