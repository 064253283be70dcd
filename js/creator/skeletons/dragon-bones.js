'use strict';
// DragonBones armatures that never move and send no events. The adapter derives a property `foo` from each `getFoo`.

const { defineClasses, noOps, oncePerReceiver } = require('../../device/classes.js');

const DISPLAY = Symbol('display');

/** Creator 3's adapter turns `getInstance` into a call of `getFactory`. */
const factory = () => (theFactory ??= new classes.CCFactory());
/** @type {unknown} */
let theFactory;

const newState = () => new classes.AnimationState();

/** @type {import('../../device/classes.js').ClassRow} */
const ARMATURE_DISPLAY = {
  noOps: `bindNodeProxy dispose playAnimation setEffect setColor setBatchEnabled setOpacityModifyRGB setTimeScale
    setDebugBonesEnabled getDebugData setAttachUtil setDBEventCallback addDBEventListener removeDBEventListener
    updateAnimationCache updateAllAnimationCache onEnable onDisable beginSchedule stopSchedule
    setAttachEnabled setMaterial setRenderEntity`,
  methods: {
    armature: oncePerReceiver((display) => Object.assign(new classes.Armature(), { [DISPLAY]: display })),
    convertToRootSpace: (point) => point,
    getRenderInfoOffset: oncePerReceiver(() => new Uint32Array(1)),
    getSharedBufferOffset: oncePerReceiver(() => new Uint32Array(2)),
    getParamsBuffer: oncePerReceiver(() => new Float32Array(17)),
    getRootDisplay() {
      return this;
    },
  },
};

/** @type {Record<string, import('../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  BaseFactory: {
    noOps: 'getDragonBonesData addTextureAtlasData removeTextureAtlasData replaceSkin changeSkin replaceSlotDisplay',
    methods: { parseTextureAtlasData: (_json, _texture, name) => ({ name }) },
  },
  CCFactory: {
    parent: 'BaseFactory',
    singleton: true,
    statics: { ...noOps('getClock isInit destroyFactory'), getFactory: () => factory() },
    noOps: 'add remove setTimeScale parseDragonBonesDataByPath removeDragonBonesDataByUUID getTextureAtlasDataByIndex',
    methods: { buildArmatureDisplay: () => new classes.CCArmatureDisplay() },
  },
  ArmatureCacheMgr: { singleton: true, noOps: 'removeArmatureCache' },
  CCArmatureDisplay: ARMATURE_DISPLAY,
  CCArmatureCacheDisplay: ARMATURE_DISPLAY,
  Armature: {
    noOps: 'dispose advanceTime invalidUpdate',
    methods: {
      getAnimation: oncePerReceiver(() => new classes.Animation()),
      getBone: () => new classes.Bone(),
      getSlot: () => new classes.Slot(),
      getBones: () => [],
      getSlots: () => [],
      getDisplay() {
        return this[DISPLAY];
      },
    },
  },
  Animation: {
    noOps: 'stop reset',
    methods: {
      play: newState,
      fadeIn: newState,
      getState: newState,
      gotoAndPlayByFrame: newState,
      gotoAndPlayByTime: newState,
      gotoAndStopByFrame: newState,
      gotoAndStopByTime: newState,
      getAnimationNames: () => [],
    },
  },
  AnimationState: { noOps: 'play stop fadeOut', methods: { isPlaying: () => false } },
  EventObject: {},
  TransformObject: {},
  Bone: { parent: 'TransformObject', noOps: 'invalidUpdate' },
  Slot: { parent: 'TransformObject', noOps: 'invalidUpdate', stores: 'ChildArmature' },
  RealTimeAttachUtil: { noOps: 'associateAttachedNode' },
  CacheModeAttachUtil: { noOps: 'associateAttachedNode' },
});

exports.dragonBones = { ...classes };
