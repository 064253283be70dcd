'use strict';
// How the effects of Creator 2 look. Their getters warn of a missing name, so the fields are read, which differ by version.

const { REPLACING } = require('../../../draw/drawing.js');
const { surfaceOf, withAlphaBelow } = require('../../../draw/surface.js');
const { vertexReader } = require('../../../draw/vertices.js');
const { channelsOf, numbersOf } = require('../../picture.js');
const { drawSkeleton } = require('../../skeletons/picture.js');

const window = /** @type {any} */ (globalThis);

/** By OpenGL's numbers. @type {Record<number, import('../../../draw/list').Factor>} */
const FACTORS = {
  0: 'Zero',
  1: 'One',
  0x300: 'SourceColor',
  0x301: 'OneMinusSourceColor',
  0x302: 'SourceAlpha',
  0x303: 'OneMinusSourceAlpha',
  0x304: 'TargetAlpha',
  0x305: 'OneMinusTargetAlpha',
  0x306: 'TargetColor',
  0x307: 'OneMinusTargetColor',
};
const GL_FLOAT = 0x1406;
const ALPHA_BELOW_DEFINES = ['CC_USE_ALPHA_ATLAS_texture', 'CC_USE_ALPHA_ATLAS_TEXTURE', '_USE_ETC1_TEXTURE'];

/** The batcher of Creator 2.0 and 2.1. */
const modelBatcher = () => window.cc.renderer._walker ?? window.cc.renderer._handle;

/** @type {(model: any) => any} */
const effectOfModel = (model) => model._effect ?? model._effects[0];

/** @type {(effect: any) => any[]} */
const passesOf = (effect) => effect.passes ?? effect._techniques[0]._passes;

/** @type {(effect: any) => any} */
const passOf = (effect) => passesOf(effect)[0];

/** @type {(effect: any) => Record<string, any>} */
const propertiesOf = (effect) => passOf(effect)._properties ?? effect._properties;

/** @type {(effect: any, name: string) => any} */
function propertyOf(effect, name) {
  const property = propertiesOf(effect)[name];
  return property && Object(property) === property && 'value' in property ? property.value : property;
}

/** Under the name of any version. @type {(effect: any, ...names: string[]) => unknown} */
function defineOf(effect, ...names) {
  const defines = passOf(effect)._defines ?? effect._defines;
  const valueOf = (/** @type {string} */ wanted) =>
    Array.isArray(defines) ? defines.find(({ name }) => name === wanted)?.value : defines[wanted];
  return names.map(valueOf).find((value) => value !== undefined);
}

/** @param {any} texture The engine's, or the device's. */
function surfaceOfTexture(texture) {
  const own = texture.getImpl?.() ?? texture;
  return surfaceOf(own._glID ?? own);
}

/**
 * @param {any} texture
 * @param {unknown} [hasAlphaBelow] Before Creator 2.4, the device's texture is not told this.
 */
function lookOfTexture(texture, hasAlphaBelow = texture._isAlphaAtlas) {
  const { look } = surfaceOfTexture(texture);
  return hasAlphaBelow ? withAlphaBelow(look) : look;
}

/** A custom shader may call its texture anything. @param {any} effect */
function mainTextureOf(effect) {
  const names = ['texture'];
  for (const name in propertiesOf(effect)) names.push(name);
  return names.map((name) => propertyOf(effect, name)).find((value) => value?.updateSubImage || value?.getImpl);
}

/** @param {any} effect */
function surfaceOfEffect(effect) {
  const texture = mainTextureOf(effect);
  return texture && surfaceOfTexture(texture);
}

/** The painter lacks OpenGL's later factors, and the last that it has stands in. @param {number} factor */
const factorOf = (factor) => FACTORS[Math.min(factor, 0x307)];

/** @type {(effect: any) => string} */
const shaderOf = (effect) => effect._name || effect._effect?._name || passOf(effect)._programName;

/** @type {(effect: any) => import('../../../draw/list').Look} */
function lookOf(effect) {
  const pass = passOf(effect);
  const isBuiltInSprite = /^(builtin-)?(2d-)?sprite\b/.test(shaderOf(effect));
  const texture = (!isBuiltInSprite || defineOf(effect, 'USE_TEXTURE', 'useTexture')) && mainTextureOf(effect);
  const threshold = defineOf(effect, 'USE_ALPHA_TEST', 'alphaTest') && propertyOf(effect, 'alphaThreshold');
  return {
    ...(texture && lookOfTexture(texture, defineOf(effect, ...ALPHA_BELOW_DEFINES))),
    ...(pass._blend ? { source: factorOf(pass._blendSrc), target: factorOf(pass._blendDst) } : REPLACING),
    isGray: /gray.sprite/.test(shaderOf(effect)),
    leastAlpha: Math.ceil(255 * Number(threshold?.[0] ?? threshold ?? 0)),
  };
}

/** @type {(data: ArrayBuffer | ArrayBufferView, elements: any[]) => (index: number) => import('../../../draw/list').Vertex} */
const readerFor = (data, elements) =>
  vertexReader(
    data,
    elements[0].stride,
    elements.map(({ name, offset, num, type }) => ({ name, offset, count: num, isFloat: type === GL_FLOAT })),
  );

/** @type {(node: any) => number[]} */
const worldMatrixOf = (node) => numbersOf(node.getWorldMatrix(window.cc.mat4?.() ?? window.cc.vmath.mat4.create()));

/** @type {(drawing: import('../../../draw/drawing.js').Drawing, component: any, opacity: number) => void} */
function drawSkeletonOf(drawing, component, opacity) {
  const tint = [...channelsOf(component.node.color).slice(0, 3), opacity];
  drawSkeleton(drawing, component, { matrix: worldMatrixOf(component.node), tint, lookOf: lookOfTexture });
}

module.exports = {
  defineOf,
  drawSkeletonOf,
  effectOfModel,
  lookOf,
  lookOfTexture,
  modelBatcher,
  passOf,
  passesOf,
  propertyOf,
  readerFor,
  shaderOf,
  surfaceOfEffect,
  worldMatrixOf,
};
