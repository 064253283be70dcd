'use strict';
// `jsb.Node`: its place in the tree, whether it is active, and its end. The engine keeps its own list of children, which
// only the calls to `_on...` keep in step.

const { defineClass, noOps } = require('../../../device/classes.js');
const math = require('../../math.js');
const movement = require('./movement.js');
const { BaseNode, Flag } = require('./object.js');
const { Part, TRANSFORM, Transform, Word, transformOf } = require('./transform.js');
const { shared } = require('./values.js');

const STATE = Symbol('state');
const CANNOT_REORDER_WHILE_DEACTIVATING = 3821;

let lastId = 0;

/** @type {(node: any) => any} */
const parentOf = (node) => transformOf(node).parent?.node ?? null;
/** @type {(node: any) => any[]} */
const childrenOf = (node) => transformOf(node).children.map((child) => child.node);
/** The engine takes a node apart after `_onPreDestroy`, and games go on calling it. @type {(node: any) => boolean} */
const isGone = (node) => node[STATE].isGone;

/** @type {(node: any, visit: (node: any) => void, leave?: (node: any) => void) => void} */
function walk(node, visit, leave) {
  visit?.(node);
  for (const child of childrenOf(node)) walk(child, visit, leave);
  leave?.(node);
}

/** @type {(root: any, scene: unknown) => void} */
function joinScene(root, scene) {
  walk(root, (node) => {
    node[STATE].scene = scene;
    node._onSceneUpdated(scene);
  });
}

/** @param {any} parent */
function renumberChildren(parent, first = 0) {
  const { children } = transformOf(parent);
  for (let index = first; index < children.length; index++) children[index].words[Word.SIBLING_INDEX] = index;
  if (parent[STATE].hearsOrder) parent._onSiblingOrderChanged();
}

/** @type {(node: any, parent: any) => void} */
function unlink(node, parent) {
  if (!parent || parent._objFlags & Flag.DESTROYING) return;
  const siblings = transformOf(parent).children;
  const index = siblings.lastIndexOf(transformOf(node));
  if (index < 0) return;
  siblings.splice(index, 1);
  renumberChildren(parent, index);
  parent._onChildRemoved(node);
}

/** @type {(node: any, parent: any) => void} */
function storeParent(node, parent) {
  const transform = transformOf(node);
  transform.parent = parent ? transformOf(parent) : null;
  transform.invalidate(Part.ALL);
}

/** @type {(this: any, parent: any, keepsWorld?: boolean) => void} */
function setParent(parent, keepsWorld = false) {
  parent ??= null;
  const oldParent = parentOf(this);
  if (parent === oldParent || isGone(this)) return;
  if (parent && !transformOf(parent)) throw new TypeError("a node's parent must be a node");
  const transform = transformOf(this);
  const worldMatrix = keepsWorld ? transform.worldMatrix : undefined;

  storeParent(this, parent);
  transform.words[Word.SIBLING_INDEX] = 0;
  if (parent?.[STATE].scene && parent[STATE].scene !== this[STATE].scene) joinScene(this, parent[STATE].scene);
  if (worldMatrix) {
    const parentMatrix = transform.parent?.worldMatrix ?? math.IDENTITY;
    if (math.volumeOf(parentMatrix) !== 0)
      movement.setLocalMatrix(this, math.multiply(math.invert(parentMatrix), worldMatrix));
  }

  if (this[STATE].hearsParent) this._onParentChanged(oldParent);
  unlink(this, oldParent);
  if (parent && !isGone(parent)) {
    transform.words[Word.SIBLING_INDEX] = transformOf(parent).children.push(transform) - 1;
    parent._onChildAdded(this);
  }

  this._onReAttach();
  if (this._persistNode && (!parent || parent[STATE].scene !== parent)) this._onRemovePersistRootNode();
  const isActiveNow = this._active && isActiveInHierarchy(parent);
  if (isActiveNow !== this._activeInHierarchy) this._onActiveNode(isActiveNow);
}

/** @type {(node: any) => boolean} */
const isActiveInHierarchy = (node) => Boolean(node) && !isGone(node) && node._activeInHierarchy;

/** @type {(this: any, isActive: boolean) => void} */
function setActive(isActive) {
  if (isGone(this) || this._active === isActive) return;
  this._active = isActive;
  if (isActiveInHierarchy(parentOf(this))) this._onActiveNode(isActive);
}

/** @type {(node: any, field: string, value: string) => any} */
const findChild = (node, field, value) =>
  transformOf(node).children.find((child) => child.node[field] === value)?.node ?? null;

/** A method by which the engine asks to hear of a kind of change. @param {string} flag */
const subscribing = (flag) =>
  /** @this {any} */
  function () {
    this[STATE][flag] = true;
  };

/** @this {any} */
function sharedBuffer() {
  return transformOf(this).words.buffer;
}

/** @type {import('../../../device/classes.js').Methods} */
const methods = {
  ...movement.methods,
  _getSharedArrayBufferObject: sharedBuffer,
  _initAndReturnSharedBuffer: sharedBuffer,
  _registerOnParentChanged: subscribing('hearsParent'),
  _registerOnSiblingOrderChanged: subscribing('hearsOrder'),
  _registerOnMobilityChanged: subscribing('hearsMobility'),

  setActive,
  setParent,
  getParent() {
    return parentOf(this);
  },
  modifyParent(parent) {
    storeParent(this, parent);
  },
  _setChildren(children) {
    transformOf(this).children = children.map(transformOf);
  },
  removeFromParent() {
    setParent.call(this, null);
  },
  removeChild(child) {
    if (child && parentOf(child) === this) setParent.call(child, null);
  },
  removeAllChildren() {
    for (const child of childrenOf(this).reverse()) setParent.call(child, null);
  },

  setSiblingIndex(wanted) {
    const parent = parentOf(this);
    if (!parent || isGone(this)) return;
    if (parent._objFlags & Flag.DEACTIVATING)
      return /** @type {any} */ (globalThis).cc.errorID(CANNOT_REORDER_WHILE_DEACTIVATING);
    const siblings = transformOf(parent).children;
    const index = Math.trunc(wanted < 0 ? Math.max(0, siblings.length + wanted) : wanted) || 0;
    const oldIndex = siblings.indexOf(transformOf(this));
    if (index === oldIndex || oldIndex < 0) return;
    siblings.splice(index, 0, ...siblings.splice(oldIndex, 1));
    renumberChildren(parent);
    this._onSiblingIndexChanged(index);
  },
  _updateSiblingIndex() {
    renumberChildren(this);
  },

  isChildOf(ancestor) {
    return this === ancestor || Boolean(parentOf(this)?.isChildOf(ancestor));
  },
  getChildByName(name) {
    return name ? findChild(this, '_name', String(name)) : null;
  },
  getChildByUuid(uuid) {
    return findChild(this, '_id', uuid);
  },
  getChildByPath(path) {
    const names = String(path).split('/').filter(Boolean);
    return names.reduce((node, name) => node && findChild(node, '_name', name), this);
  },
  getPathInHierarchy() {
    const parent = parentOf(this);
    return parent && parent[STATE].scene !== parent ? `${parent.getPathInHierarchy()}/${this._name}` : this._name;
  },
  walk(visit, leave) {
    walk(this, visit, leave);
  },

  _destroy() {
    setActive.call(this, false);
  },
  /** @returns {boolean} Whether the node goes because its parent does. */
  _onPreDestroy() {
    this._objFlags |= Flag.DESTROYING;
    const parent = parentOf(this);
    const goesWithParent = Boolean(parent?._objFlags & Flag.DESTROYING);
    if (this._persistNode) this._onRemovePersistRootNode();
    if (parent && !goesWithParent) {
      if (this[STATE].hearsParent) this._onParentChanged(this);
      unlink(this, parent);
    }
    this[STATE].isGone = true;
    return goesWithParent;
  },
  destruct() {
    this._name = '';
    this[STATE].scene = null;
    transformOf(this).children = [];
  },
};

/** @type {ThisType<any>} */
const accessors = {
  get _parentInternal() {
    return parentOf(this);
  },
  set _parentInternal(parent) {
    storeParent(this, parent);
  },
  get _persistNode() {
    return Boolean(this._objFlags & Flag.PERSISTENT);
  },
  set _persistNode(isPersistent) {
    this._objFlags = isPersistent ? this._objFlags | Flag.PERSISTENT : this._objFlags & ~Flag.PERSISTENT;
  },
  get mobility() {
    return this._mobility;
  },
  set mobility(mobility) {
    this._mobility = mobility;
    if (this[STATE].hearsMobility) this._onMobilityChanged();
  },
};

const Node = defineClass(
  'Node',
  {
    construct(name) {
      if (typeof name !== 'string') this._name = 'New Node';
      this[TRANSFORM] = new Transform(this);
      this[STATE] = { scene: null, isGone: false, hearsParent: false, hearsOrder: false, hearsMobility: false };
    },
    // Only the engine's own accessor knows where this version keeps the flag.
    finish() {
      this._active = true;
    },
    noOps: `_registerListeners _registerOnChildAdded _registerOnChildRemoved _registerOnLayerChanged
      _registerOnLightProbeBakingChanged pauseSystemEvents resumeSystemEvents`,
    fields: { '_id uuid': () => `Node.${++lastId}`, _mobility: 0 },
    methods,
    accessors: Object.defineProperties(accessors, Object.getOwnPropertyDescriptors(movement.accessors)),
    statics: {
      _setTempFloatArray: (/** @type {ArrayBuffer} */ buffer) => void (shared.floats = new Float32Array(buffer)),
      resetHasChangedFlags: Transform.forgetChanges,
      ...noOps('clearNodeArray _incSkewCompCount _decSkewCompCount'),
    },
  },
  BaseNode,
);

module.exports = {
  Node,
  childrenOf,
  joinScene,
  ownScene: (/** @type {any} */ scene) => void (scene[STATE].scene = scene),
};
