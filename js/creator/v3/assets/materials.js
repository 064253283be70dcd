'use strict';
// Effects, materials and their passes. They keep what scripts set on them, and compile no shader.

const { affixed, defineClasses, split } = require('../../../device/classes.js');
const { create } = require('../gfx.js');
const { Asset } = require('./asset.js');
const textures = require('./textures.js');

const PASSES = Symbol('passes');
const VALUE_TYPES = 'Float32 Int32 Vec2 Vec3 Vec4 Color Mat3 Mat4 Quat TextureBase GFXTexture';
const SETTERS = `${affixed('setProperty', VALUE_TYPES)} ${affixed('setProperty', VALUE_TYPES, 'Array')}`;
const BLOCK_FLOATS = 256;
const DEFAULT_BLEND = { blend: false, blendSrc: 1, blendDst: 0, blendSrcAlpha: 1, blendDstAlpha: 0 };

/** @type {Map<string, any>} */
const effects = new Map();
/** A handle is a uniform's place in this list, from 1. @type {string[]} */
const uniformNames = [];
let lastHash = 0;

/** A phone copies a vector or a colour, and shares a texture. @type {(value: any) => unknown} */
const copyOf = (value) => (Array.isArray(value) ? value.map(copyOf) : (value?.clone?.() ?? value));

/** @param {any} material */
function makePasses(material) {
  const descriptions = material.effectAsset?.techniques[material.technique]?.passes ?? [];
  material[PASSES] = descriptions.map((/** @type {any} */ description, /** @type {number} */ passIndex) => {
    const { program, properties = {}, blendState } = description;
    const phaseName = description.phase ?? 'default';
    const defines = material._defines[passIndex] ?? {};
    const pass = Object.assign(new classes.Pass(), { passIndex, program, properties, defines, phaseName });
    const ownBlendState = material._states[passIndex]?.blendState;
    Object.assign(pass.blendState.targets[0], blendState?.targets?.[0], ownBlendState?.targets?.[0]);
    return pass;
  });
  material.hash = ++lastHash;
  material._onPassesUpdated?.();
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
function setProperty(name, value, passIndex = 0) {
  (this._propsInternal[passIndex] ??= {})[name] = copyOf(value);
}

/** @type {(this: any, handle: number, value: unknown) => void} */
function setUniform(handle, value) {
  this.uniforms[handle] = copyOf(value);
}

/** @type {Record<string, import('../../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  EffectAsset: {
    parent: Asset,
    fields: { techniques: () => [], shaders: () => [], combinations: () => [] },
    methods: {
      onLoaded() {
        effects.set(this._name, this);
      },
    },
    statics: {
      get: (/** @type {string} */ name) =>
        effects.get(name) ?? [...effects.values()].find(({ uuid }) => uuid === name) ?? null,
      getAll: () => Object.fromEntries(effects),
      register: (/** @type {any} */ effect) => void effects.set(effect._name, effect),
      remove: (/** @type {any} */ effect) => void effects.delete(effect?._name ?? effect),
    },
  },

  Material: {
    parent: Asset,
    noOps: 'recompileShaders overridePipelineStates resetUniforms _registerPassesUpdatedListener',
    fields: {
      '_effectAsset effectAsset': null,
      '_techIdx technique': 0,
      _defines: () => [],
      _states: () => [],
      _propsInternal: () => [],
      hash: 0,
      parent: null,
    },
    accessors: {
      get effectName() {
        return this._effectAsset?._name ?? '';
      },
    },
    statics: { getHash: (/** @type {any} */ material) => material.hash },
    methods: {
      ...Object.fromEntries(split(SETTERS).map((name) => [name, setProperty])),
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
      if (description?.parent) copy.call(this, description.parent);
    },
  },

  Pass: {
    noOps: `bindTexture bindSampler update destroy _updatePassHash setRootBufferDirty overridePipelineStates setDynamicState setPriority
      beginChangeStatesSilently endChangeStatesSilently resetUniform resetTexture resetUBOs resetTextures`,
    fields: {
      blendState: () => ({
        targets: [{ ...DEFAULT_BLEND }],
        /** @type {(this: any, index: number, target: object) => void} */
        setTarget(index, target) {
          this.targets[index] = target;
        },
      }),
      rasterizerState: () => ({}),
      depthStencilState: () => ({}),
      descriptorSet: () => create('DescriptorSet', {}),
      shaderInfo: () => ({ blocks: [], samplerTextures: [] }),
      blocks: () => [new Float32Array(BLOCK_FLOATS)],
      uniforms: () => [],
      hash: () => ++lastHash,
      'batchingScheme phase phaseID': 0,
      priority: 128,
    },
    statics: { getTypeFromHandle: () => 0, getBindingFromHandle: () => 0, getOffsetFromHandle: () => 0 },
    methods: {
      getHandle: (name) => uniformNames.indexOf(name) + 1 || uniformNames.push(name),
      getBinding: () => 0,
      tryCompile: () => true,
      getShaderVariant: () => create('Shader', {}),
      setUniform,
      setUniformArray: setUniform,
      getUniform(handle) {
        return this.uniforms[handle] ?? 0;
      },
      _getUniform(handle) {
        const value = this.uniforms[handle] ?? 0;
        return typeof value === 'number' ? value : { ...value, type: 'w' in value ? 2 : 1 };
      },
    },
  },

  ProgramLib: { singleton: true, noOps: 'register define destroyShaderByDefines', methods: { hasProgram: () => true } },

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

module.exports = { classes };
