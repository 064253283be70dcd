'use strict';
// Has the engine load every asset that the build lists. app/check/AssetCheck.cpp drives it, and plays the frames.

const flawsWithin = require('./creator/assets/contents.js');
const {
  failures,
  logMissingClass,
  missingClasses,
  standInForImages,
  withholdFailures,
} = require('./creator/assets/failures.js');
const {
  hasLoader,
  hasStarted,
  holdScenes,
  isSceneHeld,
  keepSettings,
  openCatalog,
  uuidOf,
} = require('./creator/assets/index.js');
const takeInventory = require('./creator/assets/inventory.js');
const { runningEngine } = require('./creator/index.js');
const listShaderUses = require('./creator/shaders/variants.js');

/** @typedef {import('./creator/assets/catalog').ListedAsset} ListedAsset */

/** The engines' queues take time that grows with the square of their length. */
const MOST_AT_ONCE = 64;
/** After so many frames in which no load ends, those under way make room for others. */
const FRAMES_TO_MAKE_ROOM = 60;
const LONGEST_CAUSE = 300;

/** @type {import('./creator/assets/catalog').Catalog} */
let catalog;
/** @type {ListedAsset[]} */
let listed = [];
/** @type {string[]} */
const uncheckedBundles = [];
/** @type {{name: string, cause: string}[]} */
const failedBundles = [];
/** The files that hold assets' content, each with its asset's path or ''. @type {Record<string, string>} */
const contentFiles = {};
/** How long the editor found each sound to be, by its file. @type {Record<string, number>} */
const soundSeconds = {};
/** A subject leaves the file out, since each build may pack an asset into another. @type {(import('./creator/assets/catalog').Flaw & {subject: string})[]} */
const flaws = [];
const examined = new Set();
/** Each load that has not ended, with the call that stops the wait for it. @type {Map<ListedAsset, () => void>} */
const underWay = new Map();
let steps = 0;
let idleFrames = 0;
let hasAskedForAll = false;

/** @param {any} error */
function causeOf(error) {
  const cause = typeof error === 'string' ? error : (error.message ?? error.errorMessage ?? JSON.stringify(error));
  return cause.split('\n')[0].slice(0, LONGEST_CAUSE);
}

const startedEngine = () => /** @type {import('./creator/engine').Engine} */ (runningEngine());

function noteStep() {
  steps++;
  idleFrames = 0;
}

/** A scene may use the script classes of any bundle, so all of them are opened first. @param {boolean} hasServers */
async function openBundles(hasServers) {
  const bundles = new Set(catalog.bundles());
  for (const bundle of bundles) {
    if (bundle.isRemote && !hasServers && bundles.delete(bundle)) uncheckedBundles.push(bundle.name);
  }
  for (const stage of /** @type {const} */ (['fetch', 'open'])) {
    for (const bundle of bundles) {
      try {
        await bundle[stage]?.(uncheckedBundles.length + failedBundles.length > 0);
      } catch (error) {
        bundles.delete(bundle);
        const cause = causeOf(error);
        // A script that throws fails each bundle that imports it.
        if (stage === 'fetch' || failedBundles.every((other) => other.cause !== cause))
          failedBundles.push({ name: bundle.name, cause });
      }
      noteStep();
    }
  }
}

/** @type {(asset: any, path?: string, description?: string) => void} */
function examine(asset, path = '', description = '') {
  if (!asset || examined.has(asset)) return;
  examined.add(asset);
  const engine = startedEngine();
  const [name, place] = [path || asset.name || engine.className(asset), description || uuidOf(asset)];
  for (const flaw of flawsWithin(engine, asset, missingClasses.get(uuidOf(asset)) ?? new Set()))
    flaws.push({ ...flaw, subject: `${name} ${flaw.text}`, text: `${name} (${place}) ${flaw.text}` });
  const file = catalog.contentFileOf(asset);
  const download = file && catalog.downloadOf?.(file);
  if (file) contentFiles[download || file] ||= path || (download ? file : '');
  const seconds = file && (asset.getDuration?.() ?? asset.duration);
  if (seconds > 0) soundSeconds[download || file] = Number(seconds);
}

/** @param {ListedAsset} entry */
async function load(entry) {
  const asset = await entry.load().catch((error) => void failures.push({ error, uuid: entry.uuid }));
  entry.asset = asset;
  examine(asset, entry.path, entry.file);
  underWay.delete(entry);
}

/** @param {boolean} hasServers */
async function loadAll(hasServers) {
  await openBundles(hasServers);
  listed = catalog.assets();
  const queue = listed.values();
  const loadSome = async () => {
    for (const entry of queue) {
      await new Promise((resolve, reject) => {
        underWay.set(entry, () => resolve(undefined));
        load(entry).then(resolve, reject);
      });
      noteStep();
    }
  };
  await Promise.all(Array.from({ length: MOST_AT_ONCE }, loadSome));
  hasAskedForAll = true;
}

/** The files that the engine could not use, each with its cause. They join the content files. */
function listFailedFiles() {
  /** @type {Record<string, string>} */
  const causes = {};
  for (const { error, uuid, file: given } of failures) {
    const own = listed.find((entry) => entry.uuid === uuid);
    const file = given ?? own?.file ?? String(uuid);
    const user = own?.path ? own : listed.find((it) => it.path && (it.file === file || file.includes(it.uuid)));
    causes[file] ??= causeOf(error);
    contentFiles[file] ||= user?.path ?? '';
  }
  return causes;
}

/**
 * A fault that follows from another is no finding, even if the user accepts that other.
 * @param {boolean} hasHeardFault The host has heard of a throw or of a lost file.
 * @param {boolean} hasLostScript One of them kept a script of the game's from defining its classes.
 * @param {string[]} foldersWithLoss The folders of the bundles that have lost a file.
 */
function finish(hasHeardFault, hasLostScript, foldersWithLoss) {
  for (const { asset, path } of catalog.loaded()) examine(asset, path);
  const faults = failedBundles
    .filter(({ name }) => !hasLostScript && !foldersWithLoss.some((folder) => folder.endsWith(`/${name}`)))
    .map(({ name, cause }) => [name, `the bundle ${name} does not load: ${cause}`]);
  const warnings = uncheckedBundles.map((name) => `the remote bundle ${name} is unchecked; pass --serve to check it`);

  const lacksScripts =
    hasLostScript || failedBundles.length > 0 || !hasStarted() || catalog.haveAllScriptsRun?.() === false;
  for (const { subject, text, lacksClass, isDormant } of flaws) {
    if (lacksScripts && lacksClass) continue;
    if (isDormant) warnings.push(`${text}; the node is saved inactive`);
    else faults.push([subject, text]);
  }
  if (!lacksScripts) new Set([...missingClasses.values()].flatMap((ids) => [...ids])).forEach(logMissingClass);
  else warnings.push("classes that do not exist are not listed, since the game's scripts may not all have run");

  const hasCause = hasHeardFault || failures.length > 0 || failedBundles.length > 0;
  const waiting = Array.from(underWay.keys(), ({ path, file }) => [path ?? file, `${path ?? 'an asset'} (${file})`]);
  if (!hasCause && uncheckedBundles.length === 0)
    faults.push(...waiting.map(([subject, name]) => [subject, `${name} never finishes loading`]));
  else if (waiting.length > 0)
    warnings.push(`assets that need what did not load are unchecked: ${waiting.length}, such as ${waiting[0][1]}`);

  const failedFiles = listFailedFiles();
  const assetCount = examined.size;
  return { faults, warnings, contentFiles, soundSeconds, failedFiles, hasCause, assetCount, isDone: hasAskedForAll };
}

module.exports = {
  hasLoader,
  hasStarted,
  isSceneHeld,
  finish,

  beforeBoot() {
    keepSettings();
    standInForImages();
  },

  /** False if the engine has no loader yet. */
  takeOverEngine() {
    if (!runningEngine() || !hasLoader()) return false;
    holdScenes();
    withholdFailures();
    return true;
  },

  /**
   * False if the engine has no catalog.
   * @type {(hasServers: boolean, readScript: (path: string) => string) => boolean}
   */
  start(hasServers, readScript) {
    const opened = openCatalog(readScript);
    if (!opened) return false;
    catalog = opened;
    loadAll(hasServers);
    return true;
  },

  // Call these two after `finish`. Each gives JSON.

  listShaderUses: () => JSON.stringify(listShaderUses(startedEngine(), catalog.loaded())),

  takeInventory() {
    const known = [...listed, ...catalog.loaded()].filter(({ uuid }) => uuid);
    /** @param {unknown} asset */
    const contentFileOf = (asset) => {
      const file = catalog.contentFileOf(asset);
      return (file && catalog.downloadOf?.(file)) || file;
    };
    return JSON.stringify(takeInventory(startedEngine(), known, contentFileOf));
  },

  /** Call it after each frame. It grows while the check moves on, and is -1 at its end. */
  progress() {
    if (++idleFrames === FRAMES_TO_MAKE_ROOM) underWay.forEach((stopWaiting) => stopWaiting());
    return hasAskedForAll && underWay.size === 0 ? -1 : steps;
  },
};
