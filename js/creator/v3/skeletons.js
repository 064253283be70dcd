'use strict';
// Creator 3's native side of Spine and DragonBones.

const { defineClasses, noOps, oncePerReceiver } = require('../../device/classes.js');
const { dragonBones } = require('../skeletons/dragon-bones.js');
const { spine } = require('../skeletons/spine.js');
const { watchForGaps } = require('./gaps.js');

const window = /** @type {any} */ (globalThis);

/** Zeros say that there is nothing to draw. */
function sharedMemory() {
  const words = new Uint32Array(64);
  return { getSharedBuffer: () => words, ...noOps('setResizeCallback') };
}

/** A phone has these modules only if the engine has. The adapter asks for the manager just before it looks for them. */
function withdrawUnusedModules() {
  if (!window.cc.internal?.SpineSkeleton) delete window.spine;
  if (!window.cc.internal?.ArmatureDisplay) delete window.dragonBones;
}

const middleware = defineClasses({
  Texture2D: { noOps: 'setRealTexture setRealTextureIndex setPixelsWide setPixelsHigh setTexParamCallback' },
  MiddlewareManager: {
    singleton: true,
    construct: withdrawUnusedModules,
    noOps: 'update render',
    methods: {
      getBufferCount: () => 0,
      getAttachInfoMgr: oncePerReceiver(sharedMemory),
      getRenderInfoMgr: oncePerReceiver(sharedMemory),
    },
  },
});

exports.installSkeletons = function installSkeletons() {
  for (const [name, namespace] of Object.entries({ middleware, spine, dragonBones })) {
    watchForGaps(name, (window[name] = namespace));
  }
};
