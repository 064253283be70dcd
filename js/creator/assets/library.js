'use strict';
// The catalog of a build from before asset bundles: Creator 2.0 to 2.3. Its main.js has expanded the settings in place.

const promised = require('./promised.js');

const window = /** @type {any} */ (globalThis);

/** @type {(settings: any) => import('./catalog').Catalog} */
module.exports = ({ scenes = [], rawAssets = {}, packedAssets = {}, subpackages = {} }) => {
  const { AssetLibrary, loader } = window.cc;
  /** By UUID. @type {Map<string, string>} */
  const paths = new Map(scenes.map((/** @type {any} */ { uuid, url }) => [uuid, url]));
  for (const [mount, entries] of Object.entries(rawAssets)) {
    for (const [uuid, [path]] of Object.entries(/** @type {Record<string, string[]>} */ (entries)))
      paths.set(uuid, mount === 'assets' ? `resources/${path}` : `${mount}/${path}`);
  }

  /** @type {(url: string) => string} */
  const withHash = (url) => loader.md5Pipe?.transformURL(url) ?? url;
  /** @type {(short: string) => string} */
  const longForm = (short) => AssetLibrary.getLibUrlNoExt(short).split('/').pop();
  const packs = new Map(
    Object.entries(packedAssets).flatMap(([pack, uuids]) =>
      uuids.map((/** @type {string} */ it) => [longForm(it), pack]),
    ),
  );
  /** @type {(uuid: string) => string} */
  const fileOf = (uuid) => withHash(`${AssetLibrary.getLibUrlNoExt(packs.get(uuid) ?? uuid)}.json`);

  return {
    bundles: () =>
      Object.keys(subpackages ?? {}).map((name) => ({
        name,
        isRemote: false,
        open: () => promised((done) => loader.downloader.loadSubpackage(name, done)),
      })),

    assets: () =>
      Array.from(paths, ([uuid, path]) => ({
        uuid: longForm(uuid),
        path,
        file: fileOf(longForm(uuid)),
        load: () => promised((done) => AssetLibrary.loadAsset(uuid, done)),
      })),

    loaded() {
      const byLongForm = new Map(Array.from(paths, ([uuid, path]) => [longForm(uuid), path]));
      return Object.values(loader._cache)
        .map((item) => item.complete && item.content)
        .filter((asset) => asset instanceof window.cc.Asset)
        .map((asset) => {
          const uuid = asset._uuid ? longForm(asset._uuid) : '';
          return { asset, uuid, path: byLongForm.get(uuid), file: uuid && fileOf(uuid) };
        });
    },

    // Some versions have put the hash in already.
    contentFileOf: ({ _native, nativeUrl }) =>
      !_native ? '' : /-\w{12}\.\w{5}[./]/.test(nativeUrl) ? nativeUrl : withHash(nativeUrl),
  };
};
