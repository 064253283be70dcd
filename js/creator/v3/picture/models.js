'use strict';
// The 3D models of Creator 3, each with its main texture and colour, under the main light.

const { drawBoxPlaceholder } = require('../../../draw/placeholders.js');
const { drawSolid } = require('../../../draw/solids.js');
const math = require('../../math.js');
const { drawGuarded, noteModel, numbersOf, quotedPath } = require('../../picture.js');
const { contentOf, findAttribute } = require('../assets/mesh-data.js');
const { forwardPasses, modelsInView } = require('../models-in-view.js');
const { blendingOf, enabledOn, lookOfTexture } = require('./materials.js');

/**
 * @typedef {import('../../../draw/drawing.js').Drawing} Drawing
 * @typedef {import('../../../draw/solids.js').Lighting} Lighting
 */

const window = /** @type {any} */ (globalThis);

const TRIANGLE_LIST = 7;
const [CULLS_FRONT, CULLS_BACK] = [1, 2];
/** By the engine's number for a format's type. */
const NUMBER_KINDS = ['Uint', 'Uint', 'Int', 'Uint', 'Int', 'Float', 'Float'];
const LAST_NORMALIZED_KIND = 2;
/** About what a phone's tone mapping does to all but the brightest light. */
const TONE_GAIN = 1.5;

/** @type {(vector: any) => number[]} */
const partsOf = ({ x, y, z }) => [x, y, z];

/** @type {(camera: any) => Lighting} */
function lightingOf({ scene: { mainLight }, exposure }) {
  const { ambient, skybox } = window.cc.director.getScene().globals;
  const range = skybox.useHDR === false ? 'LDR' : 'HDR';
  const scale = range === 'HDR' ? exposure * TONE_GAIN : 1;
  // Creator 3.3 has one range.
  const setting = (/** @type {string} */ name) => ambient[`_${name}${range}`] ?? ambient[`_${name}`];
  const around = (/** @type {any} */ color) => math.times(partsOf(color), scale * setting('skyIllum'));
  const strength = mainLight ? (scale * (mainLight[`illuminance${range}`] ?? mainLight.illuminance)) / Math.PI : 0;
  return {
    direction: mainLight ? partsOf(mainLight.node.forward) : math.ZERO,
    main: mainLight ? math.times(partsOf(mainLight.color), strength) : math.ZERO,
    sky: around(setting('skyColor')),
    ground: around(setting('groundAlbedo')),
  };
}

/** From each joint's bind pose to where it now is, in the world. @type {(model: any) => (readonly number[])[] | undefined} */
function jointsOf(model) {
  const { skeleton, skinningRoot: root } = enabledOn(model.node, 'SkinnedMeshRenderer') || {};
  if (!skeleton || !root) return undefined;
  const rootMatrix = numbersOf(root.worldMatrix);
  // A baked animation moves no node. The engine has worked out each of its frames.
  const { texture, animInfo } = model._jointsMedium ?? {};
  return skeleton.joints.map((/** @type {string} */ path, /** @type {number} */ index) => {
    const { curveData, downstream, bindposeIdx = index } = texture?.animInfos?.[index] ?? {};
    const steps = texture?.animInfos
      ? [curveData?.[animInfo.data[0]], downstream]
      : [root.getChildByPath(path)?.worldMatrix];
    if (!steps.some(Boolean)) return rootMatrix;
    const matrices = [...steps, skeleton.bindposes[bindposeIdx]].filter(Boolean).map(numbersOf);
    return matrices.reduce(math.multiply, texture?.animInfos ? rootMatrix : math.IDENTITY);
  });
}

/** Nothing if its triangles are not in a mesh's bytes. @type {(subMesh: any) => Omit<import('../../../draw/solids.js').Shape, 'matrix'> | undefined} */
function shapeOf({ mesh, subMeshIdx: primitive, primitiveMode }) {
  if (!mesh || primitiveMode !== TRIANGLE_LIST) return undefined;
  const { struct, data } = mesh.getStruct ? contentOf(mesh) : mesh;
  if (!(data?.length > 0)) return undefined;
  return {
    count: findAttribute(struct, primitive, 'a_position')?.view.count ?? 0,
    indices: mesh.readIndices(primitive) ?? undefined,
    columnOf(attribute) {
      const found = findAttribute(struct, primitive, attribute === 'uv' ? 'a_texCoord' : `a_${attribute}`);
      if (!found) return undefined;
      const { size, count: parts, type: kind } = found.format;
      const type = `${NUMBER_KINDS[kind]}${(8 * size) / parts}`;
      return {
        data,
        offset: found.offset,
        stride: found.view.stride,
        parts,
        type,
        isNormalized: kind <= LAST_NORMALIZED_KIND,
      };
    },
  };
}

/** A number, or up to four. Nothing if the pass has no such uniform. @type {(pass: any, name: string) => any} */
function uniformOf(pass, name) {
  const handle = pass.getHandle(name);
  const value = handle ? pass.getUniform(handle, new window.cc.Vec4()) : undefined;
  return typeof value === 'object' ? [...partsOf(value), value.w] : value;
}

/** `mainTexture`, or else the first that the shader has. It counts only if its macros are on. @type {(pass: any) => import('../../../draw/list').Look} */
function mainTextureOf(pass) {
  const { shaderInfo, descriptorSet, defines } = pass;
  const main = pass.getHandle('mainTexture') ? pass.getBinding('mainTexture') : undefined;
  const isOn = (/** @type {string} */ macro) => (macro.startsWith('!') ? !defines[macro.slice(1)] : defines[macro]);
  const { binding } =
    shaderInfo.samplerTextures.find(
      (/** @type {any} */ each) => (main ?? each.binding) === each.binding && (each.defines ?? []).every(isOn),
    ) ?? {};
  const texture = binding !== undefined && descriptorSet.getTexture(binding);
  return texture ? lookOfTexture(texture, descriptorSet.getSampler(binding)) : {};
}

/** @type {(pass: any, lighting: () => Lighting) => import('../../../draw/solids.js').Finish} */
function finishOf(pass, lighting) {
  const [color = [1, 1, 1, 1], scale = math.ONE, glow] = [
    uniformOf(pass, 'mainColor'),
    uniformOf(pass, 'colorScale') ?? uniformOf(pass, 'albedoScale'),
    uniformOf(pass, 'emissive'),
  ].map((value) => (Array.isArray(value) ? value : undefined));
  return {
    // A uniform holds an amount of light, which is the square of a colour.
    color: color.map((part, at) => (at < 3 ? Math.sqrt(Math.max(part * scale[at], 0)) : part)),
    tiling: uniformOf(pass, 'tilingOffset') ?? [1, 1, 0, 0],
    usesVertexColors: Boolean(pass.defines.USE_VERTEX_COLOR),
    lighting: /standard|toon|advanced\//.test(pass.program) ? lighting() : undefined,
    glow,
  };
}

/** @type {(pass: any) => import('../../../draw/list').SolidLook} */
function lookOf(pass) {
  const { depthTest = true, depthWrite = true } = pass.depthStencilState;
  const { cullMode = CULLS_BACK } = pass.rasterizerState;
  return {
    ...mainTextureOf(pass),
    ...blendingOf(pass),
    leastAlpha: pass.defines.USE_ALPHA_TEST ? Math.ceil(255 * uniformOf(pass, 'alphaThreshold')) : 0,
    testsDepth: depthTest,
    writesDepth: depthTest && depthWrite,
    hidesFront: cullMode === CULLS_FRONT,
    hidesBack: cullMode === CULLS_BACK,
  };
}

/** What is opaque comes first, from the nearest, and then what is blended, from the farthest. @param {any} camera */
function partsInOrder(camera) {
  const eye = partsOf(camera.position);
  const parts = modelsInView(camera).flatMap((model) => {
    const matrix = numbersOf((model.transform ?? model.node).worldMatrix);
    const distance = math.length(math.subtract(matrix.slice(12), eye));
    return /** @type {any[]} */ (model.subModels).flatMap(({ subMesh, passes }) => {
      const pass = forwardPasses(passes).find(({ program }) => !/\|.*(outline|silhouette)/.test(program)) ?? passes[0];
      const blends = Number(Boolean(pass?.blendState.targets[0].blend));
      return pass ? [{ model, matrix, subMesh, pass, blends, rank: blends ? -distance : distance }] : [];
    });
  });
  return parts.sort((a, b) => a.blends - b.blends || a.pass.priority - b.pass.priority || a.rank - b.rank);
}

/** @type {(drawing: Drawing, camera: any) => void} */
exports.drawModels = function drawModels(drawing, camera) {
  /** @type {Lighting | undefined} */
  let lighting;
  for (const { model, matrix, subMesh, pass } of partsInOrder(camera)) {
    drawGuarded(drawing, model.node, () => {
      const shape = shapeOf(subMesh);
      if (!shape)
        return drawBoxPlaceholder(drawing, model.modelBounds, matrix, `the 3D model ${quotedPath(model.node)}`);
      const joints = shape.columnOf('joints') && jointsOf(model);
      const finish = finishOf(pass, () => (lighting ??= lightingOf(camera)));
      noteModel(drawing, pass.program);
      drawSolid(drawing, { ...shape, joints, matrix: joints ? math.IDENTITY : matrix }, finish, lookOf(pass));
    });
  }
};
