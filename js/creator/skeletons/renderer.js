'use strict';
// What Spine's and DragonBones' native renderers have in common.

const { addGettersAndSetters, addNoOps } = require('../../skeleton/members.js');
const { followed, scheduled } = require('./schedule.js');

class Renderer {
  timeScale = 1;
  opacityModifyRGB = false;
  #bufferOffsets = new Uint32Array(2);
  /** Zeros tell the adapter that there is nothing to draw. */
  #nothingToDraw = new Uint32Array(32);

  /** @param {number} _seconds */
  update(_seconds) {}

  /** @returns {import('../../skeleton/plane.js').Matrix[]} */
  boneMatrices() {
    return [];
  }

  beginSchedule() {
    scheduled.add(this);
  }

  stopSchedule() {
    scheduled.delete(this);
    followed.delete(this);
  }

  onEnable() {
    this.beginSchedule();
  }

  onDisable() {
    scheduled.delete(this);
  }

  /** @param {boolean} isEnabled */
  setAttachEnabled(isEnabled) {
    if (isEnabled) followed.add(this);
    else followed.delete(this);
  }

  getSharedBufferOffset() {
    return this.#bufferOffsets;
  }

  getMaterialData() {
    return this.#nothingToDraw;
  }

  getRenderInfoOffset() {
    return this.#nothingToDraw;
  }

  getParamsBuffer() {
    return new Float32Array(32);
  }

  getDebugData() {
    return new Float32Array(2);
  }
}
addGettersAndSetters(Renderer, 'timeScale opacityModifyRGB');
addNoOps(
  Renderer,
  `ctor render bindNodeProxy setEffect setMaterial setRenderEntity setColor setUseTint setBatchEnabled setAttachUtil
  setDebugBonesEnabled setDebugMeshEnabled setDebugSlotsEnabled updateAnimationCache updateAllAnimationCache`,
);

module.exports = { Renderer };
