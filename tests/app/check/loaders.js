// Asset loaders with the names of Creator's, for the tiny engine: bundles as in 2.4, or one library as before that.
// An asset's file is JSON with a `type`, and either a `native` file or a tree of `nodes`.
(function () {
  'use strict';

  const settings = window._CCSettings;
  const classes = { ...cc.components, 'cc.MissingScript': class {} };
  const loaded = new Map();

  cc.Asset = class {};
  cc.js = {
    getClassByName: (name) => classes[name],
    getClassName: (it) =>
      it.type || Object.keys(classes).find((name) => [it, it.constructor].includes(classes[name])) || '',
  };

  function buildNode({ name, components = [], calls, children = [] }, Type = cc.Node) {
    const node = new Type(name);
    for (const each of components) node.addComponent(classes[each] || classes['cc.MissingScript']);
    if (calls) node.addComponent(cc.Button).clickEvents = [{ target: node, ...calls }];
    for (const child of children) node.addChild(buildNode(child));
    return node;
  }

  function later(done, read) {
    setTimeout(() => {
      let result;
      try {
        result = read();
      } catch (error) {
        return done(error);
      }
      done(null, result);
    });
  }

  function readJson(path) {
    if (!jsb.fileUtils.isFileExist(path)) throw new Error(`cannot read ${path}`);
    return JSON.parse(jsb.fileUtils.getStringFromFile(path));
  }

  function readAsset(folder, uuid) {
    const { type, native, nodes } = readJson(`${folder}import/${uuid.slice(0, 2)}/${uuid}.json`);
    const root = nodes && buildNode(nodes, type === 'cc.SceneAsset' ? cc.Scene : cc.Node);
    const asset = Object.assign(new cc.Asset(), {
      type,
      _uuid: uuid,
      _native: native,
      nativeUrl: folder + native,
      data: root,
    });
    loaded.set(uuid, asset);
    return asset;
  }

  if (settings.rawAssets) {
    cc.loader = { _cache: {} };
    cc.AssetLibrary = {
      getLibUrlNoExt: (uuid) => `assets/main/import/${uuid.slice(0, 2)}/${uuid}`,
      loadAsset: (uuid, done) => later(done, () => readAsset('assets/main/', uuid)),
    };
    return;
  }

  const bundles = new Map();
  cc.assetManager = {
    downloader: {},
    assets: loaded,
    bundles,
    getBundle: (name) => bundles.get(name),
    loadAny: ({ uuid }, { bundle }, done) => later(done, () => readAsset(bundles.get(bundle).base, uuid)),
    loadBundle: (name, done) =>
      later(done, () => {
        const base = `assets/${name}/`;
        bundles.set(name, {
          name,
          base,
          _config: { importBase: 'import', assetInfos: readJson(`${base}config.json`) },
        });
      }),
  };
})();
