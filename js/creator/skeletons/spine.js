'use strict';
// The global `spine`, as Cocos binds it.

const media = require('native:media');
const { isCreatorFrom } = require('native:profile');
const { defineClasses } = require('../../device/classes.js');
const { exposeMethods } = require('../../skeleton/members.js');
const { attachUtils } = require('./attached-nodes.js');
const { readSkeleton } = require('./sources.js');
const { checkImages } = require('./spine-images.js');
const { classes: players, loaded } = require('./spine-players.js');

const window = /** @type {any} */ (globalThis);

/** The version of Spine 4 that the build has chosen, if any. @type {string | undefined} */
let chosenVersion;
/** @type {import('./spine-runtime').SpineRuntime | undefined} */
let loadedRuntime;

/** Most builds have the module and no skeleton, so the classes that the adapter does not name are loaded on first use. */
function loadRuntime() {
  if (loadedRuntime) return loadedRuntime;
  loadedRuntime = chosenVersion ? require('./spine-4.js') : require('./spine-3.js');
  (window.middleware?.generateGetSet ?? window.jsb.generateGetSet)?.(loadedRuntime.classes);
  Object.defineProperties(spine, Object.getOwnPropertyDescriptors(loadedRuntime.classes));
  return loadedRuntime;
}

/** @type {(name: string, jsonOrPath: string, atlas: string, textures?: object, scale?: number) => any} */
function read(name, jsonOrPath, atlas, textures = {}, scale = 1) {
  return readSkeleton('the Spine skeleton', name, String(jsonOrPath), (source) => {
    const runtime = loadRuntime();
    const isBinary = source instanceof Uint8Array;
    const version = isBinary
      ? require('../../skeleton/spine/binary.js').versionOfBinary(source, media.decodeText)
      : source.skeleton?.spine;
    require('./spine-versions.js').checkVersion(
      { version, skins: isBinary ? undefined : source.skins, atlas },
      chosenVersion,
    );
    const data = runtime.read(source, { atlas, textures, scale });
    // The adapter always gives an atlas. Before Creator 2.4.4, any image that it lacks crashes the reader of binary files.
    if (atlas) checkImages(data, isBinary && !isCreatorFrom('2.4.4'));
    return Object.assign(data, { runtime });
  });
}

/** @type {(this: any, path: string, atlasPath: string, scale?: number) => unknown} */
function initWithFiles(path, atlasPath, scale) {
  const atlas = media.decodeText(media.readBytes(atlasPath));
  // A phone loads the pages by their names here, and jsb does not draw them.
  this.initWithData(read(path, path, atlas, new Proxy({}, { get: () => ({}) }), scale));
  return this;
}
Object.assign(players.SkeletonRenderer.prototype, {
  initWithJsonFile: initWithFiles,
  initWithBinaryFile: initWithFiles,
});
/** @type {(this: any, ...args: Parameters<typeof initWithFiles>) => unknown} */
function createWithFiles(...args) {
  return initWithFiles.apply(new this(), args);
}
Object.assign(players.SpineAnimation, { createWithJsonFile: createWithFiles, createWithBinaryFile: createWithFiles });

/** @type {Record<string, import('../../device/classes.js').NativeClass>} */
const inert = defineClasses({
  SkeletonDataMgr: { singleton: true, noOps: 'setDestroyCallback' },
  SkeletonCacheMgr: {
    singleton: true,
    noOps: 'buildSkeletonCache removeSkeletonCache',
    statics: { destroyInstance() {} },
  },
  VertexEffect: {},
  JitterVertexEffect: { parent: 'VertexEffect', stores: 'JitterX JitterY' },
  SwirlVertexEffect: { parent: 'VertexEffect', stores: 'Radius Angle CenterX CenterY WorldX WorldY' },
  VertexEffectDelegate: {
    stores: 'VertexEffect EffectType',
    methods: {
      initJitter() {
        return this.use('jitter', new inert.JitterVertexEffect());
      },
      initSwirlWithPow() {
        return this.use('swirl', new inert.SwirlVertexEffect());
      },
      initSwirlWithPowOut() {
        return this.initSwirlWithPow();
      },
      getJitterVertexEffect() {
        return this.getVertexEffect();
      },
      getSwirlVertexEffect() {
        return this.getVertexEffect();
      },
      clear() {
        this.use('none', null);
      },
      use(type, effect) {
        this.setEffectType(type);
        this.setVertexEffect(effect);
        return effect;
      },
    },
  },
});

/** @type {Record<string, unknown>} */
const spine = exposeMethods({
  ...{ ...players, ...attachUtils, ...inert },

  /** @type {typeof read} */
  initSkeletonData(uuid, ...rest) {
    if (!loaded.has(uuid)) loaded.set(uuid, read(uuid, ...rest));
    return loaded.get(uuid);
  },
  retainSkeletonData: (/** @type {string} */ uuid) => loaded.get(uuid),
  disposeSkeletonData: (/** @type {string} */ uuid) => void loaded.delete(uuid),
  initSkeletonRenderer: (/** @type {any} */ player, /** @type {string} */ uuid) => player.initWithUUID(uuid),
  /** Creator 2.0.8 reads the data for each skeleton. @type {(player: any, path: string, atlas: string, textures: object, scale: number) => void} */
  _initSkeletonRenderer: (player, path, ...rest) => player.initWithData(read(path, path, ...rest)),
});

/** @type {(name: string | symbol) => unknown} */
const classNamed = (name) =>
  typeof name === 'string' && /^[A-Z]/.test(name) ? loadRuntime().classes[name] : undefined;
Object.setPrototypeOf(
  spine,
  new Proxy(
    {},
    {
      get: (plain, name) => Reflect.get(plain, name) ?? classNamed(name),
      has: (plain, name) => name in plain || Boolean(classNamed(name)),
    },
  ),
);

/** The engine holds `spine` before it says which Spine it was built for. */
function useSpine4() {
  for (const name of Object.keys(loadedRuntime?.classes ?? {})) delete spine[name];
  [chosenVersion, loadedRuntime] = ['4.2', undefined];
  loadRuntime();
}

module.exports = { spine, useSpine4 };
