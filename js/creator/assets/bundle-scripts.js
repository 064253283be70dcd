'use strict';
// Runs the scripts of bundles that import from each other. Only the game's code knows their order, so all are fetched
// before any runs. A script that imports from an absent bundle is not at fault, and merely does not run.

const { reportError } = require('native:log');
const intercept = require('./intercept.js');

/**
 * It has `start` until it runs, and `find` once it has run to its end.
 * @typedef {{start?: () => void, find?: Function, modules: Set<string>}} Script
 */

const window = /** @type {any} */ (globalThis);

const BUNDLE_SCRIPT = /\/index(\.\w+)?\.jsc?$/;
const MODULE_IN_TABLE = /(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"'{},:]+))\s*:\s*\[\s*\(?function\s*\(/g;

/** The errors that tell of a module that no script has. */
const lacksOfModule = new WeakSet();
/** Those of Creator 2.4, by path. @type {Map<string, Script>} */
const scripts = new Map();
let isAnyAbsent = false;
let haveAllRun = true;

/** @param {any} error */
function throwAsLack(error) {
  lacksOfModule.add(Object(error));
  throw error;
}

/** Creator 3 registers a bundle's modules when it is fetched, and runs them when it is opened. */
function watchImports() {
  intercept(window.System, 'instantiate', async (instantiate, ...given) => {
    try {
      return await instantiate(...given);
    } catch (error) {
      return throwAsLack(error);
    }
  });
}

/** @param {any} error */
const isExcused = (error) => isAnyAbsent && lacksOfModule.has(error);

/** Unlike `require`, it lets the caller see what the script throws. @param {string} path */
function runExcusing(path) {
  try {
    window.requireModule(path);
  } catch (error) {
    if (!isExcused(error)) reportError(error);
  }
}

/**
 * In Creator 2.4 a script runs its modules at once, and asks `__require` for any other. So it is only noted when it is
 * fetched, and runs as soon as another needs it.
 * @param {(path: string) => string} readScript
 */
function deferScripts(readScript) {
  const findEarlier = window.__require;
  /** A script that lacks the module asks back. */
  const sought = new Set();

  /** The names in an obfuscated script cannot be read, so all that have run are asked. @param {string} name */
  function findModule(name) {
    [...scripts.values()].find(({ modules }) => modules.has(name))?.start?.();
    for (const find of sought.has(name) ? [] : [...Array.from(scripts.values(), (it) => it.find), findEarlier]) {
      sought.add(name);
      try {
        if (find) return find(name, true);
      } catch {
        continue;
      } finally {
        sought.delete(name);
      }
    }
    return throwAsLack(new Error(`Cannot find module '${name}'`));
  }

  intercept(window, 'require', (run, path, ...rest) => {
    if (!BUNDLE_SCRIPT.test(path)) return run(path, ...rest);
    if (scripts.has(path)) return undefined;
    const source = readScript(path);
    /** @type {Script} */
    const script = {
      modules: new Set(Array.from(source.matchAll(MODULE_IN_TABLE), (match) => match[1] ?? match[2] ?? match[3])),
      start() {
        script.start = undefined;
        window.__require = findModule;
        isAnyAbsent && source ? runExcusing(path) : run(path, ...rest);
        // Its last step is to set `__require`, unless it has no modules.
        if (window.__require !== findModule) script.find = window.__require;
        else if (!source || source.includes('window.__require')) [isAnyAbsent, haveAllRun] = [true, false];
        window.__require = findModule;
      },
    };
    return void scripts.set(path, script);
  });
}

module.exports = {
  /** Call it before any bundle is fetched. @param {(path: string) => string} readScript */
  prepare: (readScript) => (window.System ? watchImports() : deferScripts(readScript)),

  /** @type {(open: () => Promise<unknown>, isAnyBundleAbsent: boolean) => Promise<void>} */
  async runThrough(open, isAnyBundleAbsent) {
    isAnyAbsent ||= isAnyBundleAbsent;
    for (const script of scripts.values()) script.start?.();
    await open().catch((error) => {
      haveAllRun = false;
      if (!isExcused(error)) throw error;
    });
  },

  haveAllRun: () => haveAllRun,
};
