'use strict';
// Spine skeletons that never move. Lookups succeed and give objects at rest, so that game code which reads a bone or a
// track runs on. No listener is ever called.

const { defineClasses, noOps, oncePerReceiver } = require('../../device/classes.js');

const TRACKS = Symbol('tracks');
const LISTENERS = ['Start', 'Interrupt', 'End', 'Dispose', 'Event', 'Complete']
  .map((event) => `set${event}Listener setTrack${event}Listener`)
  .join(' ');

/** @param {string} name */
const findAnimation = (name) => ({ name, duration: 0 });

/** @param {string} name */
const findBone = (name) => ({
  data: { name, index: 0 },
  children: [],
  x: 0,
  y: 0,
  worldX: 0,
  worldY: 0,
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
});

/** @param {string} name */
const findSlot = (name) => ({
  data: { name, index: 0 },
  bone: findBone(name),
  color: { r: 1, g: 1, b: 1, a: 1 },
  ...noOps('getAttachment setAttachment setToSetupPose'),
});

/**
 * @this {any}
 * @param {number} trackIndex
 * @param {string} name
 * @param {boolean} loop
 */
function setAnimation(trackIndex, name, loop) {
  const entry = { trackIndex, loop, animation: findAnimation(name), trackTime: 0, animationEnd: 0, timeScale: 1 };
  return ((this[TRACKS] ??= [])[trackIndex] = entry);
}

/** @type {import('../../device/classes.js').ClassRow} */
const ANIMATED = {
  parent: 'SkeletonRenderer',
  statics: noOps('setGlobalTimeScale'),
  noOps: `${LISTENERS} setCompleteListenerNative setTrackCompleteListenerNative setMix setAnimationStateData
    updateAnimationCache updateAllAnimationCache`,
  methods: {
    findAnimation,
    setAnimation,
    addAnimation: setAnimation,
    getState: oncePerReceiver(() => ({ timeScale: 1, ...noOps('setEmptyAnimation addEmptyAnimation') })),
    getCurrent(trackIndex) {
      return this[TRACKS]?.[trackIndex] ?? null;
    },
    clearTrack(trackIndex) {
      delete this[TRACKS]?.[trackIndex];
    },
    clearTracks() {
      this[TRACKS] = [];
    },
  },
};

const classes = defineClasses({
  SkeletonDataMgr: { singleton: true, noOps: 'setDestroyCallback' },
  SkeletonCacheMgr: { singleton: true, noOps: 'removeSkeletonCache' },
  VertexEffectDelegate: { noOps: 'initJitter initSwirlWithPow initSwirlWithPowOut clear' },
  RealTimeAttachUtil: { noOps: 'associateAttachedNode' },
  CacheModeAttachUtil: { noOps: 'associateAttachedNode' },
  SkeletonRenderer: {
    noOps: `bindNodeProxy onEnable onDisable setEffect setColor setSkin setTimeScale setUseTint setBatchEnabled
      setOpacityModifyRGB setDebugBonesEnabled setDebugMeshEnabled setDebugSlotsEnabled getDebugData paused
      beginSchedule stopSchedule destroy setAttachUtil setVertexEffectDelegate setSlotsRange getAttachment
      setAttachment setToSetupPose setBonesToSetupPose setSlotsToSetupPose updateWorldTransform
      setAttachEnabled setMaterial setRenderEntity setSlotTexture`,
    methods: {
      findBone,
      findSlot,
      getSkeleton: oncePerReceiver(() => ({ bones: [], slots: [], data: { findAnimation }, findBone, findSlot })),
      getRenderInfoOffset: oncePerReceiver(() => new Uint32Array(1)),
      getSharedBufferOffset: oncePerReceiver(() => new Uint32Array(2)),
      getParamsBuffer: oncePerReceiver(() => new Float32Array(17)),
    },
  },
  SkeletonAnimation: ANIMATED,
  SkeletonCacheAnimation: ANIMATED,
  SpineAnimation: ANIMATED,
});

/** @type {Map<string, object>} */
const skeletonData = new Map();

/**
 * A binary skeleton is not read. It has no size, so its node keeps the one that the editor gave it.
 * @param {string} uuid
 * @param {string} jsonOrPath
 */
function initSkeletonData(uuid, jsonOrPath) {
  const { skeleton, animations = {} } = /^\s*\{/.test(jsonOrPath) ? JSON.parse(jsonOrPath) : {};
  const data = {
    getWidth: () => skeleton?.width,
    getHeight: () => skeleton?.height,
    animations: Object.keys(animations).map(findAnimation),
    findAnimation,
  };
  skeletonData.set(uuid, data);
  return data;
}

exports.spine = {
  ...classes,
  ...noOps('initSkeletonRenderer'),
  initSkeletonData,
  retainSkeletonData: (/** @type {string} */ uuid) => skeletonData.get(uuid),
  disposeSkeletonData: (/** @type {string} */ uuid) => void skeletonData.delete(uuid),
};
