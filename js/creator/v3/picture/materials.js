'use strict';
// How the materials and textures of Creator 3 look.

const { REPLACING } = require('../../../draw/drawing.js');
const { surfaceOf, withAlphaBelow } = require('../../../draw/surface.js');
const { premultiplied } = require('../../../draw/vertices.js');
const { channelsOf, noteShader, numbersOf } = require('../../picture.js');
const { drawSkeleton } = require('../../skeletons/picture.js');

/**
 * @typedef {import('../../../draw/drawing.js').Drawing} Drawing
 * @typedef {import('../../../draw/list').Look} Look
 */

const window = /** @type {any} */ (globalThis);

const [NEAREST, REPEAT] = [1, 0];
/** In the engine's order. @type {import('../../../draw/list').Factor[]} */
const FACTORS = [
  'Zero', 'One', 'SourceAlpha', 'TargetAlpha', 'OneMinusSourceAlpha', 'OneMinusTargetAlpha',
  'SourceColor', 'TargetColor', 'OneMinusSourceColor', 'OneMinusTargetColor',
];

/** @type {(node: any, name: string) => any} */
function enabledOn(node, name) {
  const type = window.cc.js.getClassByName(`cc.${name}`);
  return (
    type && node._components.find((/** @type {any} */ component) => component instanceof type && component.enabled)
  );
}

/** From 3.6 a sampler is ours, and leads to its texture's settings. @type {(texture: any, sampler: any) => Look} */
function lookOfTexture(texture, sampler) {
  const { _magFilter: filter = sampler?.magFilter, _wrapS: wrap = sampler?.addressU } = sampler?.texture ?? {};
  return { ...surfaceOf(texture).look, isNearest: filter === NEAREST, repeats: wrap === REPEAT };
}

/** @type {(pass: any) => Look} */
function blendingOf(pass) {
  const { blend, blendSrc, blendDst, blendSrcAlpha } = pass.blendState.targets[0];
  if (!blend) return REPLACING;
  return { source: FACTORS[blendSrc], target: FACTORS[blendDst], addsWholeAlpha: FACTORS[blendSrcAlpha] === 'One' };
}

/**
 * @param {Drawing} drawing
 * @param {import('../../../draw/list').Geometry} geometry
 * @param {{pass: any, texture?: any, sampler?: any, threshold?: number, node?: any, style?: Look}} material
 */
function drawWithPass(drawing, geometry, { pass, texture, sampler, threshold = 0, node, style }) {
  const { SAMPLE_FROM_RT: isFlipped, IS_GRAY: isGray, USE_ALPHA_TEST: testsAlpha } = pass.defines;
  const isGraphics = /graphics/.test(pass.program);
  const look = texture && !isGraphics ? lookOfTexture(texture, sampler) : {};
  /** @param {number} index */
  function vertexAt(index) {
    const vertex = geometry.vertexAt(index);
    if (isFlipped) vertex[4] = 1 - vertex[4];
    return isGraphics ? premultiplied(vertex) : vertex;
  }
  noteShader(drawing, pass.program, node);
  drawing.add(
    { ...geometry, vertexAt },
    {
      ...(pass.defines.CC_USE_EMBEDDED_ALPHA ? withAlphaBelow(look) : look),
      ...blendingOf(pass),
      isGray: Boolean(isGray),
      fadesEdges: isGraphics && !style?.clearedBits,
      leastAlpha: testsAlpha || threshold > 0 ? Math.max(Math.ceil(255 * threshold), 1) : 0,
      ...style,
    },
  );
}

/** @type {(drawing: Drawing, component: any, opacity: number) => void} */
function drawSkeletonOf(drawing, component, opacity) {
  drawSkeleton(drawing, component, {
    matrix: numbersOf(component.node.worldMatrix),
    tint: [...channelsOf(component.color).slice(0, 3), opacity],
    lookOf: (texture) => lookOfTexture(texture.getGFXTexture(), texture.getGFXSampler()),
  });
}

/** What a node's own components leave of the opacity above it. @type {(node: any) => number} */
const ownOpacity = (node) =>
  ((enabledOn(node, 'UIOpacity')?.opacity ?? 255) / 255) * ((node._uiProps?.uiComp?.color?.a ?? 255) / 255);

module.exports = { blendingOf, drawSkeletonOf, drawWithPass, enabledOn, lookOfTexture, ownOpacity };
