'use strict';
// A material's passes, and the library of their programs. They keep states and uniforms, and compile no shader.

const { error } = require('native:log');
const { defineClasses, each, oncePerReceiver } = require('../../../device/classes.js');
const { create, gfx } = require('../gfx.js');
const uniforms = require('./uniforms.js');

const window = /** @type {any} */ (globalThis);

const OWNER = Symbol('owner');
const [DEFAULT_STAGE, DEFAULT_PRIORITY, TRIANGLE_LIST] = [100, 128, 7];
const DEFAULT_BLEND = { blend: false, blendSrc: 1, blendDst: 0, blendSrcAlpha: 1, blendDstAlpha: 0 };
const UNKNOWN_SHADER = { blocks: [], samplerTextures: [] };
const NO_PROPERTIES = {};

/** Each effect's shaders, by name. @type {Map<string, any>} */
const programs = new Map();
/** By a pass's properties, which belong to one shader, or else by that shader. @type {WeakMap<object, import('./uniforms.js').Layout>} */
const layouts = new WeakMap();
let lastHash = 0;

/** @param {any} pass */
function layoutOf({ shaderInfo, properties }) {
  const key = properties === NO_PROPERTIES ? shaderInfo : properties;
  if (!layouts.has(key)) layouts.set(key, uniforms.layOut(shaderInfo, properties));
  return /** @type {import('./uniforms.js').Layout} */ (layouts.get(key));
}

/** @param {any} material */
function describeMaterial(material) {
  const { name, uuid, effectName } = material.parent ?? material;
  const node = material._owner?.node;
  const place = node ? ` on "${node.getPathInHierarchy()}"` : '';
  return `the material ${name ? `"${name}" ` : ''}${uuid ? `(${uuid}) ` : ''}of the effect "${effectName}"${place}`;
}

/** @type {(pass: any, handle: number, fault: string, name?: string) => void} */
function refuse(pass, handle, fault, name = [...layoutOf(pass).handles].find(([, known]) => known === handle)?.[0]) {
  const owner = pass[OWNER] ? describeMaterial(pass[OWNER]) : `a pass of ${pass.program}`;
  error(`${name ?? 'a uniform'} in ${owner} ${fault}; a phone drops the value, or crashes`);
}

/** @type {(pass: any, handle: number, values: unknown[], name?: string) => void} */
function upload(pass, handle, values, name) {
  const isLinear = name !== undefined && pass.properties[name]?.linear;
  for (let index = 0; index < values.length; index++) {
    const fault = uniforms.faultOf(handle, values[index]);
    if (fault) return refuse(pass, handle, fault, name);
    uniforms.write(pass.blocks, handle, values[index], index, isLinear);
  }
  if (!uniforms.isTexture(handle)) return;
  const [binding, texture] = [uniforms.bindingOf(handle), /** @type {any} */ (values[0])];
  pass.bindTexture(binding, texture?.getGFXTexture?.() ?? texture);
  if (texture?.getGFXSampler) pass.bindSampler(binding, texture.getGFXSampler());
}

/** @type {(pass: any, states?: any) => void} */
function applyStates(pass, states) {
  if (!states) return;
  const { blendState, rasterizerState, depthStencilState, phase } = states;
  for (const name of ['priority', 'primitive', 'stage', 'dynamicStates'])
    if (states[name] !== undefined) pass[name] = states[name];
  if (phase !== undefined) pass.phaseName = phase;
  if (blendState) Object.assign(pass.blendState.targets[0], blendState.targets?.[0]);
  if (rasterizerState) Object.assign(pass.rasterizerState, rasterizerState);
  if (depthStencilState) Object.assign(pass.depthStencilState, depthStencilState);
}

const classes = defineClasses({
  Pass: {
    noOps: `update destroy _updatePassHash setDynamicState beginChangeStatesSilently
      endChangeStatesSilently resetTexture resetTextures`,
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
      dynamics: () => ({}),
      defines: () => ({}),
      properties: NO_PROPERTIES,
      program: '',
      shaderInfo: UNKNOWN_SHADER,
      root: () => window.jsb.Root.getInstance(),
      device: () => gfx.Device.getInstance(),
      descriptorSet: () => create('DescriptorSet', {}),
      localSetLayout: () => create('DescriptorSetLayout', { bindings: [] }),
      pipelineLayout: () => create('PipelineLayout', {}),
      blocks: (/** @type {any} */ pass) => layoutOf(pass).blocks.map((first) => Float32Array.from(first)),
      hash: () => ++lastHash,
      'batchingScheme phase phaseID passIndex propertyIndex dynamicStates': 0,
      rootBufferDirty: false,
      priority: DEFAULT_PRIORITY,
      primitive: TRIANGLE_LIST,
      stage: DEFAULT_STAGE,
    },
    statics: {
      getTypeFromHandle: uniforms.typeOf,
      getBindingFromHandle: uniforms.bindingOf,
      getCountFromHandle: uniforms.countOf,
      getOffsetFromHandle: uniforms.offsetOf,
      getPassHash: (/** @type {any} */ pass) => pass.hash,
      fillPipelineInfo: applyStates,
    },
    methods: {
      initialize(description) {
        const { program, passIndex = 0, propertyIndex = passIndex, properties = NO_PROPERTIES } = description;
        const shaderInfo = programs.get(program) ?? UNKNOWN_SHADER;
        const defines = { ...description.defines };
        Object.assign(this, {
          program,
          passIndex,
          propertyIndex,
          properties,
          shaderInfo,
          defines,
          phaseName: 'default',
        });
        applyStates(this, description);
        applyStates(this, description.stateOverrides);
      },
      overridePipelineStates(_original, overrides) {
        applyStates(this, overrides);
      },
      tryCompile(defines) {
        Object.assign(this.defines, defines);
        return true;
      },
      bindTexture(binding, texture) {
        this.descriptorSet.bindTextureJSB(binding, texture);
      },
      bindSampler(binding, sampler) {
        this.descriptorSet.bindSamplerJSB(binding, sampler);
      },
      setPriority(priority) {
        this.priority = priority;
      },
      setRootBufferDirty(isDirty) {
        this.rootBufferDirty = isDirty;
      },
      getShaderVariant: () => create('Shader', {}),
      ...each(
        'getInstancedBuffer getBatchedBuffer',
        oncePerReceiver(() => window.nr.InstancedBuffer.get()),
      ),

      getHandle(name, offset, type) {
        return uniforms.partOf(layoutOf(this).handles.get(name), offset, type);
      },
      getBinding(name) {
        const handle = this.getHandle(name);
        return handle ? uniforms.bindingOf(handle) : 2 ** 32 - 1;
      },
      setUniform(handle, value) {
        upload(this, handle, [value]);
      },
      setUniformArray(handle, values) {
        upload(this, handle, values);
      },
      getUniform(handle) {
        return uniforms.read(this.blocks, handle);
      },
      _getUniform(handle) {
        return uniforms.read(this.blocks, handle);
      },
      resetUniform(name) {
        const handle = this.getHandle(name);
        const [binding, start] = [uniforms.bindingOf(handle), uniforms.offsetOf(handle)];
        const end = start + uniforms.sizeOf(uniforms.typeOf(handle));
        if (handle) this.blocks[binding]?.set(layoutOf(this).blocks[binding].slice(start, end), start);
      },
      resetUBOs() {
        layoutOf(this).blocks.forEach((first, binding) => this.blocks[binding].set(first));
      },
    },
  },

  PassInstance: { parent: 'Pass', fields: { parent: null } },

  ProgramLib: {
    singleton: true,
    noOps: 'destroyShaderByDefines',
    methods: {
      define: (shader) => (programs.set(shader.name, shader), shader),
      register(effect) {
        for (const shader of effect.shaders) this.define(shader);
      },
      hasProgram: (name) => programs.has(name),
      getTemplate: (name) => programs.get(name) ?? null,
      getTemplateInfo(name) {
        const { handles, blocks } = uniforms.layOut(programs.get(name), NO_PROPERTIES);
        return { handleMap: Object.fromEntries(handles), blockSizes: blocks.map(({ length }) => 4 * length) };
      },
      getKey: (name, defines) => `${name} ${JSON.stringify(Object.entries(defines).sort())}`,
      getDescriptorSetLayout: () => create('DescriptorSetLayout', { bindings: [] }),
      getGFXShader: (_device, name) => create('Shader', { name }),
    },
  },
});

/** The pass of a material's instance has a parent. @type {(material: any, description: object, parent?: object) => any} */
function makePass(material, description, parent) {
  const pass = parent ? Object.assign(new classes.PassInstance(), { parent }) : new classes.Pass();
  pass[OWNER] = material;
  pass.initialize(description);
  return pass;
}

/**
 * False if the pass has no such property.
 * @type {(pass: any, name: string, value: unknown) => boolean}
 */
function uploadProperty(pass, name, value) {
  const handle = pass.getHandle(name);
  if (handle && value === null && !uniforms.isTexture(handle)) pass.resetUniform(name);
  else if (handle) upload(pass, handle, Array.isArray(value) ? value : [value], name);
  return handle !== 0 || pass.shaderInfo === UNKNOWN_SHADER;
}

module.exports = { classes, describeMaterial, makePass, uploadProperty };
