'use strict';
// Lets the engine start with no scene, and then gives its catalog.

const window = /** @type {any} */ (globalThis);

/** @type {any} */
let settings;
let isSceneHeld = false;
let isWatching = false;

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

/** Call it between the steps of a boot. It is true once the engine has tried to run its first scene. */
exports.holdFirstScene = function holdFirstScene() {
  const director = window.cc?.director;
  if (director && !isWatching) {
    isWatching = true;
    director.runSceneImmediate = () => void (isSceneHeld = true);
  }
  return isSceneHeld;
};

function readCreator3Settings() {
  const { fileUtils } = window.jsb;
  const file = fileUtils
    .listFiles('@assets/src/')
    .find((/** @type {string} */ path) => /\/settings(\.\w+)?\.json$/.test(path));
  return file && JSON.parse(fileUtils.getStringFromFile(file.slice('@assets/'.length)));
}

/** @returns {import('./catalog').Catalog | undefined} Nothing if the engine has no loader. */
exports.openCatalog = function openCatalog() {
  if (window.cc?.assetManager) return require('./bundles.js')(settings ?? readCreator3Settings() ?? {});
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
