'use strict';
// Creator 3's native side of Spine and DragonBones.

const { defineClasses, noOps } = require('../../device/classes.js');
const { advance, followed } = require('../skeletons/schedule.js');
const { Texture2D } = require('../skeletons/texture.js');
const { watchForGaps } = require('./gaps.js');

const window = /** @type {any} */ (globalThis);

/** The matrices of the bones that nodes follow. The adapter keeps the buffer, and is told when it is replaced. */
const attachInfo = {
  floats: new Float32Array(0),
  /** @type {Function | undefined} */
  onResize: undefined,
  getSharedBuffer: () => attachInfo.floats,
  setResizeCallback: (/** @type {Function} */ callback) => void (attachInfo.onResize = callback),
};

/** Zeros say that there is nothing to draw. */
const renderInfo = { getSharedBuffer: () => new Uint32Array(1), ...noOps('setResizeCallback') };

function shareBoneMatrices() {
  if (followed.size === 0) return;
  /** @type {number[]} */
  const numbers = [];
  for (const skeleton of followed) {
    // Versions differ in which of the two offsets they read.
    skeleton.getSharedBufferOffset().fill(numbers.length);
    for (const { a, b, c, d, x, y } of skeleton.boneMatrices())
      numbers.push(a, c, 0, 0, b, d, 0, 0, 0, 0, 1, 0, x, y, 0, 1);
  }
  if (numbers.length > attachInfo.floats.length) {
    attachInfo.floats = new Float32Array(numbers.length);
    attachInfo.onResize?.();
  }
  attachInfo.floats.set(numbers);
}

/** A phone has these modules as the engine has them. The adapter asks for the manager just before it looks for them. */
function matchEngineModules() {
  if (!window.cc.internal?.SpineSkeleton) delete window.spine;
  else if (window.cc.internal.SPINE_VERSION === '4.2') require('../skeletons/spine.js').useSpine4();
  if (!window.cc.internal?.ArmatureDisplay) delete window.dragonBones;
}

const middleware = defineClasses({
  MiddlewareManager: {
    singleton: true,
    construct: matchEngineModules,
    methods: {
      update: advance,
      render: shareBoneMatrices,
      getBufferCount: () => 0,
      getAttachInfoMgr: () => attachInfo,
      getRenderInfoMgr: () => renderInfo,
    },
  },
});

exports.installSkeletons = function installSkeletons() {
  watchForGaps('middleware', (window.middleware = { ...middleware, Texture2D }));
};
