'use strict';
// What Spine, DragonBones and particles share on the native side.

const { defineClasses, oncePerReceiver } = require('../../device/classes.js');
const { advance } = require('../skeletons/schedule.js');
const { Texture2D } = require('../skeletons/texture.js');
const { ParticleSimulator, emitterOf } = require('./particles.js');

/** @this {unknown} */
ParticleSimulator.prototype.getParticleCount = function getParticleCount() {
  const system = emitterOf(this).node?.getComponent(/** @type {any} */ (globalThis).cc.ParticleSystem);
  return system ? require('./picture/particles.js').countParticles(system) : 0;
};

exports.middleware = {
  ParticleSimulator,
  Texture2D,
  ...defineClasses({
    MiddlewareManager: {
      singleton: true,
      noOps: 'render',
      // Creator 2.0.8 asks for the ids of the shared vertex and index buffers as it loads.
      methods: { update: advance, getGLVBID: () => 0, getGLIBID: () => 0 },
    },
    RenderInfoMgr: {
      singleton: true,
      noOps: 'setResizeCallback',
      // Creator 2.1 reads this buffer for each skeleton, and takes zero to mean that there is nothing to draw.
      methods: { getRenderInfo: oncePerReceiver(() => new Uint32Array(1)) },
    },
  }),
};
