'use strict';
// Lets the engine start with no scene, and then gives its catalog.

const intercept = require('./intercept.js');

const window = /** @type {any} */ (globalThis);

/** @type {any} */
let settings;
let isSceneHeld = false;
let hasAskedForScene = false;

/** Call it before the boot. Creator 2's main.js drops its settings once it has read them. */
exports.keepSettings = function keepSettings() {
  /** @type {unknown} */
  let value;
  Object.defineProperty(window, '_CCSettings', {
    configurable: true,
    get: () => value,
    set(given) {
      value = given;
      settings = given ?? settings;
    },
  });
};

/** Call it once the engine has a loader. */
exports.holdScenes = function holdScenes() {
  const { assetManager, director } = window.cc;
  director.runSceneImmediate = () => void (isSceneHeld = true);
  intercept(director, 'loadScene', (load, ...given) => {
    hasAskedForScene = true;
    return load(...given);
  });
  intercept(assetManager, 'loadAny', (load, request, ...rest) => {
    hasAskedForScene ||= Boolean(request?.scene);
    return load(request, ...rest);
  });
};

/** Whether the engine has tried to run its first scene. */
exports.isSceneHeld = () => isSceneHeld;

/** Whether it came through its own start, though its first scene may not have loaded. */
exports.hasStarted = () => isSceneHeld || hasAskedForScene;

function readCreator3Settings() {
  const { fileUtils } = window.jsb;
  const file = fileUtils
    .listFiles('@assets/src/')
    .find((/** @type {string} */ path) => /\/settings(\.\w+)?\.json$/.test(path));
  return file && JSON.parse(fileUtils.getStringFromFile(file.slice('@assets/'.length)));
}

/**
 * @param {(path: string) => string} readScript
 * @returns {import('./catalog').Catalog | undefined} Nothing if the engine has no loader.
 */
exports.openCatalog = function openCatalog(readScript) {
  if (window.cc?.assetManager) return require('./bundles.js')(settings ?? readCreator3Settings() ?? {}, readScript);
  return window.cc?.AssetLibrary && settings ? require('./library.js')(settings) : undefined;
};

exports.hasLoader = () => Boolean(window.cc?.assetManager ?? window.cc?.AssetLibrary);

exports.uuidOf = (/** @type {any} */ asset) => String(asset._uuid);

/** The names of the scenes in the bundles that are open. @returns {string[]} */
exports.listScenes = function listScenes() {
  const { assetManager, game } = window.cc;
  /** @type {string[]} */
  const urls = [];
  if (assetManager)
    assetManager.bundles.forEach((/** @type {any} */ { _config }) =>
      _config.scenes?.forEach((/** @type {any} */ { url }) => urls.push(url)),
    );
  else for (const { url } of game?._sceneInfos ?? []) urls.push(url);
  return urls.map((url) => url.replace(/^.*\/|\.\w+$/g, ''));
};
