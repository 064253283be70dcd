'use strict';
// Has the engine load every asset that the build lists. app/check/AssetCheck.cpp drives it, and plays the frames.

const faultsWithin = require('./creator/assets/contents.js');
const { hasLoader, holdFirstScene, keepSettings, openCatalog, uuidOf } = require('./creator/assets/index.js');
const { runningEngine } = require('./creator/index.js');

/** The engines' queues take time that grows with the square of their length. */
const MOST_AT_ONCE = 64;
const LONGEST_CAUSE = 300;

const result = {
  /** @type {string[]} */
  faults: [],
  /** @type {string[]} */
  uncheckedBundles: [],
  /** The files that hold assets' content, each with its asset's path or ''. @type {Record<string, string>} */
  contentFiles: {},
  /** How long the editor found each sound to be, by its file. @type {Record<string, number>} */
  soundSeconds: {},
  assetCount: 0,
  isDone: false,
};
/** The names of what is loading now. @type {Set<{name: string}>} */
const underWay = new Set();
let endedLoads = 0;

/** @type {(name: string, load: () => Promise<unknown>) => Promise<unknown>} */
async function attempt(name, load) {
  const entry = { name };
  underWay.add(entry);
  try {
    return await load();
  } catch (/** @type {any} */ error) {
    const cause = typeof error === 'string' ? error : (error.message ?? error.errorMessage ?? JSON.stringify(error));
    result.faults.push(`${name} does not load: ${cause.split('\n')[0].slice(0, LONGEST_CAUSE)}`);
    return undefined;
  } finally {
    underWay.delete(entry);
    endedLoads++;
  }
}

/** @type {(catalog: import('./creator/assets/catalog').Catalog, hasServers: boolean) => Promise<void>} */
async function checkAll(catalog, hasServers) {
  const engine = /** @type {import('./creator/engine').Engine} */ (runningEngine());
  // A scene may use the script classes of any bundle, so all of them are opened first.
  for (const { name, isRemote, open } of catalog.bundles()) {
    if (isRemote && !hasServers) result.uncheckedBundles.push(name);
    else await attempt(`the bundle ${name}`, open);
  }

  const seen = new Set();
  /** @type {(asset: any, path?: string, description?: string) => void} */
  const examine = (asset, path = '', description = '') => {
    if (!asset || seen.has(asset)) return;
    seen.add(asset);
    const name = `${path || asset.name || engine.className(asset)} (${description || uuidOf(asset)})`;
    for (const fault of faultsWithin(engine, asset)) result.faults.push(`${name} ${fault}`);
    const file = catalog.contentFileOf(asset);
    const download = file && catalog.downloadOf?.(file);
    if (file) result.contentFiles[download || file] ||= path || (download ? file : '');
    const seconds = file && (asset.getDuration?.() ?? asset.duration);
    if (seconds > 0) result.soundSeconds[download || file] = Number(seconds);
  };
  const queue = catalog.assets().values();
  const loadSome = async () => {
    for (const { path, file, load } of queue) {
      examine(await attempt(`${path ?? 'an asset'} (${file})`, load), path, file);
    }
  };
  await Promise.all(Array.from({ length: MOST_AT_ONCE }, loadSome));
  for (const { asset, path } of catalog.loaded()) examine(asset, path);
  result.assetCount = seen.size;
  result.isDone = true;
}

module.exports = {
  hasLoader,
  keepSettings,
  holdFirstScene,

  /** False if the engine has no catalog. @param {boolean} hasServers */
  start(hasServers) {
    const catalog = openCatalog();
    if (catalog) checkAll(catalog, hasServers);
    return Boolean(catalog);
  },

  /** It grows while the check moves on, and is -1 at its end. */
  progress: () => (result.isDone ? -1 : endedLoads),

  finish() {
    for (const { name } of underWay) result.faults.push(`${name} never finishes loading`);
    return result;
  },
};
