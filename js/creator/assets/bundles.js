'use strict';
// The catalog of a build with asset bundles: Creator 2.4 and 3.

const scripts = require('./bundle-scripts.js');
const promised = require('./promised.js');

const window = /** @type {any} */ (globalThis);

/** Before 3.6 it is listed with no path. */
const DEFAULT_PHYSICS_MATERIAL = 'ba21476f-2866-4f81-9c4d-6e359316e448';
const BUNDLE_PART = /\/(import|native|(index|config|cc\.config)(\.\w+)?\.(jsc?|json))\/?$/;

/** The folders of the package that look like bundles. An SDK may keep other files beside them. */
function bundleFolders() {
  const { fileUtils } = window.jsb;
  /** @type {(folder: string) => string[]} */
  const entriesOf = (folder) =>
    fileUtils.isDirectoryExist(folder)
      ? fileUtils.listFiles(folder).filter((/** @type {string} */ path) => !/\/\.\.?\/$/.test(path))
      : [];
  return entriesOf('@assets/assets/')
    .filter((folder) => entriesOf(folder).some((path) => BUNDLE_PART.test(path)))
    .map((folder) => folder.split('/').slice(-2)[0]);
}

/**
 * Creator 3 lists its own defaults even where it has left out their classes, such as the pipeline that a project has
 * replaced. The engine loads those that it needs by itself.
 * @param {any} info
 */
const isEngineDefault = ({ path, uuid }) => path?.startsWith('db:/internal/') || uuid === DEFAULT_PHYSICS_MATERIAL;

/** The first stage of a load refuses an asset that lies in a bundle that is not open. @param {any} manager */
function holdLoadsFromClosedBundles(manager) {
  const { pipes } = manager.pipeline;
  const [resolve] = pipes;
  const lacksBundle = () =>
    manager.bundles.find((/** @type {any} */ { deps }) =>
      deps?.some((/** @type {string} */ name) => !manager.getBundle(name)),
    );
  pipes[0] = (/** @type {unknown} */ task, /** @type {Function} */ done) =>
    resolve(task, (/** @type {unknown} */ error) => (error && lacksBundle()) || done(error));
}

/** @type {(settings: any, readScript: (path: string) => string) => import('./catalog').Catalog} */
module.exports = (settings, readScript) => {
  const manager = window.cc.assetManager;
  const { bundleVers = {}, remoteBundles = [], projectBundles = [], hasResourcesBundle } = settings.assets ?? settings;
  manager.downloader.maxRetryCount = 0;
  holdLoadsFromClosedBundles(manager);
  scripts.prepare(readScript);
  /** By UUID. @type {Map<string, string>} */
  const paths = new Map();

  /** @type {(bundle: any, info: any) => import('./catalog').ListedAsset} */
  function listed(bundle, info) {
    const path = info.url ?? (info.path && `${bundle.name}/${info.path}`);
    if (path) paths.set(info.uuid, path);
    const { uuid, ver, ext = '.json', extension } = info.packs?.[0] ?? info;
    return {
      uuid: info.uuid,
      path,
      file: `${bundle.base}${bundle._config.importBase}/${uuid.slice(0, 2)}/${uuid}${ver ? `.${ver}` : ''}${extension ?? ext}`,
      load: () => promised((done) => manager.loadAny({ uuid: info.uuid }, { bundle: bundle.name }, done)),
    };
  }

  return {
    bundles: () =>
      [
        ...new Set([
          ...(hasResourcesBundle ? ['resources'] : []),
          ...projectBundles,
          ...Object.keys(bundleVers),
          ...remoteBundles,
          ...bundleFolders(),
        ]),
      ].map((name) => ({
        name,
        isRemote: remoteBundles.includes(name) && !manager.getBundle(name),
        fetch: async () =>
          manager.getBundle(name) ?? promised((done) => manager.downloader.download(name, name, 'bundle', {}, done)),
        open: (isAnyAbsent) =>
          scripts.runThrough(() => promised((done) => manager.loadBundle(name, done)), isAnyAbsent),
      })),

    haveAllScriptsRun: scripts.haveAllRun,

    assets() {
      /** @type {import('./catalog').ListedAsset[]} */
      const assets = [];
      manager.bundles.forEach((/** @type {any} */ bundle) =>
        bundle._config.assetInfos.forEach((/** @type {any} */ info) => {
          // A pack is a file of several assets, and a redirect leads to another bundle's own entry.
          if (!info.packedUuids && !info.redirect && info.uuid.length >= 36 && !isEngineDefault(info))
            assets.push(listed(bundle, info));
        }),
      );
      return assets;
    },

    loaded() {
      /** @type {import('./catalog').KnownAsset[]} */
      const all = [];
      manager.assets.forEach((/** @type {any} */ asset, /** @type {string} */ uuid) =>
        all.push({ asset, uuid, path: paths.get(uuid) }),
      );
      return all;
    },

    contentFileOf: (asset) => (asset._native ? asset.nativeUrl : ''),
    downloadOf: (url) => manager.cacheManager?.getCache(url) || manager.cacheManager?.getTemp?.(url),
  };
};
