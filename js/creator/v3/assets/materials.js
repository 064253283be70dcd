'use strict';
// Effects and materials. They keep what scripts set on them, if a phone would take it.

const { error, warn } = require('native:log');
const { affixed, defineClasses, split } = require('../../../device/classes.js');
const { Asset } = require('./asset.js');
const { classes: passClasses, describeMaterial, makePass, uploadProperty } = require('./passes.js');
const textures = require('./textures.js');

const PASSES = Symbol('passes');
const PARENT = Symbol('parent');
const VALUE_TYPES = 'Float32 Int32 Vec2 Vec3 Vec4 Color Mat3 Mat4 Quat Quaternion TextureBase GFXTexture';

/** @type {Map<string, any>} */
const effects = new Map();
let lastHash = 0;

/** A phone copies a vector or a colour, and shares a texture. @type {(value: any) => unknown} */
const copyOf = (value) => (Array.isArray(value) ? value.map(copyOf) : (value?.clone?.() ?? value));

/** @param {any} material */
function makePasses(material) {
  const { effectAsset, technique, _defines: allDefines, _states: states, _propsInternal: values } = material;
  const passes = (material[PASSES] = /** @type {any[]} */ ([]));
  effectAsset?.techniques[technique]?.passes.forEach(
    (/** @type {any} */ description, /** @type {number} */ passIndex) => {
      const defines = {
        ...allDefines[passIndex],
        ...allDefines[description.propertyIndex],
        ...description.embeddedMacros,
      };
      if (description.switch && !(description.switch in defines)) return;
      const pass = makePass(
        material,
        { ...description, passIndex, defines, stateOverrides: states[passIndex] },
        material[PARENT]?.getPasses()[passes.length],
      );
      for (const name in values[pass.propertyIndex]) uploadProperty(pass, name, values[pass.propertyIndex][name]);
      passes.push(pass);
    },
  );
  material.hash = ++lastHash;
  material._onPassesUpdated?.();
}

/** All of them if the index is left out. @type {(material: any, index?: number) => any[]} */
const passesAt = (material, index = -1) =>
  index < 0 ? material.getPasses() : material.getPasses().slice(index, index + 1);

/** @param {any} effect */
function register(effect) {
  effects.set(effect._name, effect);
  passClasses.ProgramLib.getInstance().register(effect);
}

/** @type {(this: any, description?: any) => void} */
function describe({ effectAsset, effectName, technique, defines, states } = {}) {
  this._effectAsset = effectAsset ?? effects.get(effectName) ?? this._effectAsset;
  this._techIdx = technique ?? this._techIdx;
  const count = this._effectAsset?.techniques[this._techIdx]?.passes.length ?? 0;
  const forEachPass = (/** @type {unknown} */ given) => (Array.isArray(given) ? given : new Array(count).fill(given));
  if (defines) this._defines = forEachPass(defines);
  if (states) this._states = forEachPass(states);
  makePasses(this);
}

/** @type {(this: any, original: any, overrides?: object) => void} */
function copy(original, overrides) {
  this._propsInternal = original._propsInternal.map((/** @type {object} */ properties) => ({ ...properties }));
  const { effectAsset, technique, _defines: defines, _states: states } = original;
  describe.call(this, { effectAsset, technique, defines: [...defines], states: [...states], ...overrides });
}

/** @type {(this: any, name: string, value: unknown, passIndex?: number) => void} */
function setProperty(name, value, passIndex) {
  const takers = passesAt(this, passIndex).filter((pass) => uploadProperty(pass, name, value));
  for (const { propertyIndex } of takers) (this._propsInternal[propertyIndex] ??= {})[name] = copyOf(value);
  if (takers.length === 0) warn(`${describeMaterial(this)} has no property ${name}`);
}

/** A phone gives a list to every pass. @type {(this: any, name: string, values: unknown[]) => void} */
function setList(name, values) {
  setProperty.call(this, name, values);
}

/** @type {Record<string, import('../../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  EffectAsset: {
    parent: Asset,
    fields: { techniques: () => [], shaders: () => [], combinations: () => [], hideInEditor: false },
    methods: {
      onLoaded() {
        register(this);
      },
    },
    statics: {
      get: (/** @type {string} */ name) =>
        effects.get(name) ?? [...effects.values()].find(({ uuid }) => uuid === name) ?? null,
      getAll: () => Object.fromEntries(effects),
      register,
      isLayoutValid: () => true,
      setLayoutValid: () => {},
      remove: (/** @type {any} */ effect) => void effects.delete(effect?._name ?? effect),
    },
  },

  Material: {
    parent: Asset,
    noOps: 'recompileShaders overridePipelineStates _registerPassesUpdatedListener',
    fields: {
      '_effectAsset effectAsset': null,
      '_techIdx technique': 0,
      _defines: () => [],
      _states: () => [],
      _propsInternal: () => [],
      hash: 0,
    },
    accessors: {
      get parent() {
        return this[PARENT] ?? null;
      },
      get effectName() {
        return this._effectAsset?._name ?? '';
      },
    },
    statics: { getHash: (/** @type {any} */ material) => material.hash },
    methods: {
      ...Object.fromEntries(
        split(affixed('setProperty', VALUE_TYPES)).flatMap((name) => [
          [name, setProperty],
          [`${name}Array`, setList],
        ]),
      ),
      /** The engine chooses this for any list of numbers whose first is whole. */
      setPropertyInt32Array(name, values) {
        if (!values.every(Number.isInteger))
          error(
            `${name} in ${describeMaterial(this)} was given a list that starts with an integer; a phone then cuts off every fraction in it`,
          );
        setList.call(this, name, values.map(Math.trunc));
      },
      resetUniforms(clearsPasses = true) {
        for (const pass of clearsPasses ? this.getPasses() : []) pass.resetUBOs();
      },
      setPropertyNull(name, passIndex) {
        setProperty.call(this, name, null, passIndex);
      },
      _getProperty(name, passIndex) {
        const searched = passIndex === undefined ? this._propsInternal : [this._propsInternal[passIndex]];
        return (
          copyOf(searched.find((/** @type {any} */ properties) => properties && name in properties)?.[name]) ?? null
        );
      },
      initialize: describe,
      reset: describe,
      copy,
      onLoaded() {
        makePasses(this);
      },
      getPasses() {
        return this[PASSES] ?? [];
      },
    },
  },
  MaterialInstance: {
    parent: 'Material',
    noOps: '_registerListeners onPassStateChange',
    construct(description) {
      this[PARENT] = description?.parent;
      if (this[PARENT]) copy.call(this, this[PARENT]);
    },
    methods: {
      recompileShaders(defines, passIndex) {
        for (const pass of passesAt(this, passIndex)) pass.tryCompile(defines);
      },
      overridePipelineStates(states, passIndex) {
        for (const pass of passesAt(this, passIndex)) pass.overridePipelineStates(undefined, states);
      },
    },
  },

  BuiltinResMgr: {
    singleton: true,
    fields: { assets: () => new Map() },
    methods: {
      addAsset(name, asset) {
        this.assets.set(name, asset);
      },
      getAsset(name) {
        return this.assets.get(name) ?? null;
      },
      initBuiltinRes() {
        for (const shade of split('black white grey normal default empty')) {
          this.addAsset(`${shade}-texture`, Object.assign(new textures.Texture2D(), { uuid: `${shade}-texture` }));
          this.addAsset(
            `${shade}-cube-texture`,
            Object.assign(new textures.TextureCube(), { uuid: `${shade}-cube-texture` }),
          );
        }
        return true;
      },
    },
  },
});

module.exports = { classes: { ...classes, ...passClasses } };
