'use strict';
// What a render scene calls on each thing that it lists.

/** @type {import('../../../device/classes.js').Methods} */
exports.IN_SCENE = {
  attachToScene(scene) {
    this.scene = scene;
  },
  detachFromScene() {
    this.scene = null;
  },
};
