'use strict';
// `jsb.Asset`, and the kinds that only hold a value.

const { defineClasses } = require('../../../device/classes.js');
const { defineObjectClass } = require('../scene/object.js');

const Asset = defineObjectClass('Asset', {
  construct() {
    this._name = '';
  },
  noOps: 'onLoaded addAssetRef decAssetRef serialize deserialize',
  fields: { '_uuid uuid': '', _native: '', _nativeUrl: '', isDefault: false },
  accessors: {
    /** This is what makes the loader fetch an asset's image, sound or bytes. */
    get _nativeDep() {
      return this._native ? { __isNative__: true, uuid: this._uuid, ext: this._native } : undefined;
    },
  },
  methods: {
    validate: () => true,
    initDefault(uuid) {
      if (uuid) this._uuid = uuid;
      this.isDefault = true;
    },
  },
});

const holders = defineClasses({
  SceneAsset: { parent: Asset, stores: 'Scene' },
  BufferAsset: {
    parent: Asset,
    fields: { _nativeAsset: null },
    methods: {
      buffer() {
        return this._nativeAsset?.buffer ?? this._nativeAsset;
      },
    },
  },
  Skeleton: {
    parent: Asset,
    noOps: '_setBindposes',
    fields: { 'joints _joints': () => [], 'hash _hash': 0 },
    accessors: {
      get inverseBindposes() {
        return this._bindposes.map((/** @type {any} */ pose) => pose.clone().invert());
      },
    },
  },
});

module.exports = { Asset, ...holders };
