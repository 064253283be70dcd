// Asset loaders with the names of Creator's, for the tiny engine: bundles as in 2.4 and 3, or one library as before.
// An asset's file is JSON with a `type`. It may have a `native` file, a tree of `nodes`, the UUIDs that it `needs`, the
// data classes that it `uses`, and other `fields`. Like Creator's, the loaders log a failure again for each asset that it
// reaches.
(function () {
  'use strict';

  const settings = window._CCSettings;
  const classes = Object.assign(cc.components, { 'cc.MissingScript': class {}, 'cc.ClickEvent': class {} });
  const loaded = new Map();

  cc.Asset = class {};
  cc.EffectAsset = class extends cc.Asset {
    onLoad() {}
  };
  cc.Component = class {};
  cc.deserialize = {
    reportMissingClass: (id) => console[settings.rawAssets ? 'warn' : 'error'](`Can not find class '${id}'`),
  };
  cc.js = {
    getClassByName: (name) => classes[name],
    getClassName: (it) =>
      it.type || Object.keys(classes).find((name) => [it, it.constructor].includes(classes[name])) || '',
  };

  function findClass(name) {
    if (!classes[name]) cc.deserialize.reportMissingClass(name);
    return classes[name] || classes['cc.MissingScript'];
  }

  /** Each object with a `handler` among a component's properties calls a component of the same node. */
  function buildNode({ name, active = true, components = {}, children = [] }, Type = cc.Node) {
    const node = Object.assign(new Type(name), { active });
    const revive = (_key, value) =>
      value && value.handler ? Object.assign(new classes['cc.ClickEvent'](), value, { target: node }) : value;
    for (const [type, properties] of Object.entries(components))
      Object.assign(node.addComponent(findClass(type)), JSON.parse(JSON.stringify(properties), revive));
    for (const child of children) node.addChild(buildNode(child));
    return node;
  }

  function deserialize(uuid, { type, native, nodes, needs = [], uses = [], fields }) {
    uses.forEach(findClass);
    const data = nodes && buildNode(nodes, type === 'cc.SceneAsset' ? cc.Scene : cc.Node);
    const nativeUrl = /^res\//.test(native) ? native : `assets/main/${native}`;
    const asset = type === 'cc.EffectAsset' ? new cc.EffectAsset() : new cc.Asset();
    return Object.assign(asset, { type, _uuid: uuid, _native: native, nativeUrl, data, needs }, fields);
  }

  const fileOf = (uuid) => `assets/main/import/${uuid.slice(0, 2)}/${uuid}`;
  const promised = (start) =>
    new Promise((resolve, reject) => start((error, result) => (error ? reject(error) : resolve(result))));
  const answer = (promise, done) => promise.then((result) => done(null, result), done);

  async function readJson(path) {
    await new Promise((resolve) => setTimeout(resolve));
    const text = jsb.fileUtils.getStringFromFile(path);
    if (!text) throw new Error(`cannot read ${path}`);
    return JSON.parse(text);
  }

  function parseList(text) {
    if (text.endsWith('</plist>')) return text;
    console.error('[xmldom error] unexpected end of input');
    throw new TypeError('the list has no root');
  }

  /** `steps` has a generation's ways to read an asset's own file, and a property list. */
  async function loadAsset(uuid, steps) {
    try {
      const asset = await steps.readAsset(uuid);
      if (asset.nativeUrl.endsWith('.plist')) await steps.readList(uuid, asset.nativeUrl);
      if (asset.nativeUrl.endsWith('.png'))
        await promised((done) => jsb.loadImage(asset.nativeUrl, ({ errorMsg }) => done(errorMsg)));
      const needed = await Promise.all(asset.needs.map((each) => loadAsset(each, steps)));
      if (asset.type === 'cc.Material') asset.effectAsset = needed[0];
      if (asset.onLoad) asset.onLoad();
      if (!loaded.has(uuid)) loaded.set(uuid, asset);
      return loaded.get(uuid);
    } catch (error) {
      console.error(`${uuid} failed: ${error}`);
      throw error;
    }
  }

  function installLibrary() {
    const flow = (item, content) =>
      promised((done) =>
        answer(content, (error, result) => cc.loader.flowOut({ ...item, error, end: () => done(error, result) })),
      );
    const steps = {
      readAsset(uuid) {
        const url = `${fileOf(uuid)}.json`;
        const reading = readJson(url).then((json) => deserialize(uuid, json));
        return flow({ uuid, url }, reading);
      },
      readList(_uuid, url) {
        const result = cc.loader.loader.handle({ url });
        return flow({ url }, result instanceof Error ? Promise.reject(result) : Promise.resolve(result));
      },
    };
    cc.AssetLibrary = { getLibUrlNoExt: fileOf, loadAsset: (uuid, done) => answer(loadAsset(uuid, steps), done) };
    cc.director._getSceneUuid = (name) => jsb.fileUtils.isFileExist(`res/scenes/${name}.json`);
    cc.loader = {
      _cache: {},
      loader: { handle: ({ url }) => parseList(jsb.fileUtils.getStringFromFile(url)) },
      flowOut: (item) => item.end(),
      _getResUuid(wanted, Type) {
        const isIt = ([, [path, type]]) => path === wanted && (!Type || Type.type === type);
        return (Object.entries(settings.rawAssets.assets).find(isIt) || [])[0];
      },
      _urlNotFound: (path, _Type, done) => setTimeout(() => done(new Error(`${path} does not exist`))),
      loadRes(path, Type, done) {
        const uuid = this._getResUuid(path, Type);
        if (uuid) cc.AssetLibrary.loadAsset(uuid, done);
        else this._urlNotFound(path, Type, done);
      },
    };
  }

  function installBundles() {
    const bundles = Object.assign(new Map(), { find: (isIt) => [...bundles.values()].find(isIt) });
    const scriptsThatRan = new Set();

    async function readBundle(name) {
      const config = await readJson(`assets/${name}/config.json`);
      if (config.hasScript && !scriptsThatRan.has(name)) window.require(`assets/${name}/index.js`);
      scriptsThatRan.add(name);
      return config;
    }

    async function openBundle(name) {
      const { assetInfos = [], deps, hasScript } = await readBundle(name);
      bundles.set(name, {
        name,
        deps,
        base: `assets/${name}/`,
        _config: { importBase: 'import', assetInfos },
        getInfoWithPath: (wanted, Type) =>
          assetInfos.find(({ path, type }) => path === wanted && (!Type || Type.type === type)),
        getSceneInfo: (scene) => jsb.fileUtils.isFileExist(`res/scenes/${scene}.json`),
        load: (path, type, done) => manager.loadAny(path, { __requestType__: 'path', type, bundle: name }, done),
      });
      if (hasScript && window.System) await System.import(name);
      return bundles.get(name);
    }

    function resolve({ input, options }) {
      const bundle = bundles.get(options.bundle);
      const { uuid } = typeof input === 'string' ? bundle.getInfoWithPath(input, options.type) || {} : input;
      if (!uuid) throw new Error(`Bundle ${bundle.name} doesn't contain ${input}`);
      const closed = (bundle.deps || []).find((name) => !bundles.has(name));
      if (closed) throw new Error(`Please load bundle ${closed} first`);
      return uuid;
    }

    const steps = {
      async readAsset(uuid) {
        const id = `${uuid}@import`;
        const json = await promised((done) =>
          manager.downloader.download(id, `${fileOf(uuid)}.json`, '.json', {}, done),
        );
        return promised((done) => manager.parser.parse(id, json, 'import', {}, done));
      },
      readList: (uuid, url) => promised((done) => manager.parser.parse(`${uuid}@native`, url, '.plist', {}, done)),
    };
    const manager = (cc.assetManager = {
      assets: loaded,
      bundles,
      downloader: {
        download: (_id, url, type, _options, done) => answer((type === 'bundle' ? readBundle : readJson)(url), done),
      },
      parser: {
        parse: (id, content, type, _options, done) =>
          done(
            null,
            type === 'import'
              ? deserialize(id.split('@')[0], content)
              : parseList(jsb.fileUtils.getStringFromFile(content)),
          ),
      },
      transformPipeline: { sync: resolve },
      pipeline: {
        pipes: [
          (task, done) =>
            answer((async () => (task.uuid = manager.transformPipeline.sync(task)))(), (error) => done(error)),
        ],
      },
      getBundle: (name) => bundles.get(name),
      loadBundle: (name, done) => answer(openBundle(name), done),
      loadAny(input, options, done) {
        const task = { input, options };
        manager.pipeline.pipes[0](task, (error) => (error ? done(error) : answer(loadAsset(task.uuid, steps), done)));
      },
    });
  }

  if (settings.rawAssets) installLibrary();
  else installBundles();
})();
