'use strict';
// The global `spine`, as Cocos binds it.

const { warn } = require('native:log');
const media = require('native:media');
const { defineClasses } = require('../../device/classes.js');
const { classes: attachments } = require('../../skeleton/spine/attachments.js');
const { readBinary } = require('../../skeleton/spine/binary.js');
const { Color } = require('../../skeleton/spine/color.js');
const { classes: records, readSkeletonData } = require('../../skeleton/spine/data.js');
const { Animation, classes: timelines } = require('../../skeleton/spine/timelines.js');
const { attachUtils } = require('./renderer.js');
const { readSkeleton } = require('./sources.js');
const { classes: players, loaded } = require('./spine-players.js');

/** @type {(name: string, jsonOrPath: string, atlas: string, textures?: object, scale?: number) => any} */
function read(name, jsonOrPath, atlas, textures = {}, scale = 1) {
  return readSkeleton('the Spine skeleton', name, String(jsonOrPath), readBinary, (json) => {
    const data = Object.assign(readSkeletonData(json, { atlas, scale }), { textures, isUnread: json.isUnread });
    const outcome = json.isUnread
      ? 'its animations have no length, and its bones stay at rest'
      : 'its poses may be wrong';
    if (parseInt(json.skeleton?.spine) >= 4)
      warn(`jsb reads Spine 3, and the skeleton ${name} is of ${json.skeleton.spine}: ${outcome}`);
    return data;
  });
}

/** @type {(this: any, path: string, atlasPath: string, scale?: number) => unknown} */
function initWithFiles(path, atlasPath, scale) {
  this.initWithData(read(path, path, media.decodeText(media.readBytes(atlasPath)), {}, scale));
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

exports.spine = {
  ...{ ...attachments, ...records, ...timelines, Animation, Color },
  ...require('../../skeleton/spine/bounds.js'),
  ...require('../../skeleton/spine/skeleton.js'),
  ...require('../../skeleton/spine/tracks.js'),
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
};
