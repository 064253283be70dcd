'use strict';
// `jsb.Scene`: the node at the root, which owns the lists of what its cameras would draw.

const { defineClasses } = require('../../../device/classes.js');
const { SceneGlobals } = require('./globals.js').classes;
const { Node, childrenOf, joinScene, ownScene } = require('./node.js');
const { BaseNode } = require('./object.js');
const { Root } = require('./root.js').classes;

const RENDER_SCENE = Symbol('renderScene');

module.exports = defineClasses({
  Scene: {
    parent: Node,
    construct() {
      ownScene(this);
      this[RENDER_SCENE] = Root.getInstance()?.createScene({}) ?? null;
      this.setSceneGlobals(new SceneGlobals());
    },
    stores: 'SceneGlobals',
    fields: { autoReleaseAssets: false },
    methods: {
      getRenderScene() {
        return this[RENDER_SCENE];
      },
      _load() {
        joinScene(this, this);
      },
      _destroy() {
        for (const child of childrenOf(this)) child.setActive(false);
        Root.getInstance()?.destroyScene(this[RENDER_SCENE]);
        this._active = this._activeInHierarchy = false;
      },
    },
  },
});

module.exports.BaseNode = BaseNode;
