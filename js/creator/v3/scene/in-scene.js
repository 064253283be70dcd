'use strict';
// What the things that a render scene lists have in common.

exports.DEFAULT_VISIBILITY = 0x6c9fffff;

/** @type {import('../../../device/classes.js').Methods} */
exports.IN_SCENE = {
  attachToScene(scene) {
    this.scene = scene;
  },
  detachFromScene() {
    this.scene = null;
  },
};
