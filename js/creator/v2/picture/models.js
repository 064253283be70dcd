'use strict';
// The 3D models of Creator 2, each with its main texture and colour, under the first directional light.

const { drawSolid } = require('../../../draw/solids.js');
const math = require('../../math.js');
const { activeNodes, channelsOf, noteModel } = require('../../picture.js');
const { defineOf, lookOf, lookOfTexture, passOf, propertyOf, shaderOf, worldMatrixOf } = require('./effects.js');

/**
 * @typedef {import('../../../draw/drawing.js').Drawing} Drawing
 * @typedef {import('../../../draw/solids.js').Lighting} Lighting
 * @typedef {{vertices: ArrayBufferView, elements: any[], indices?: ArrayBufferView}} Part One sub-mesh's bytes.
 */

const window = /** @type {any} */ (globalThis);

const [GL_FRONT, GL_BACK] = [0x404, 0x405];
/** By OpenGL's numbers, from its first. */
const [GL_BYTE, TYPES] = [0x1400, ['Int8', 'Uint8', 'Int16', 'Uint16', 'Int32', 'Uint32', 'Float32']];
const [DIRECTIONAL, AMBIENT] = [0, 3];

/** @type {WeakMap<Drawing, Lighting>} */
const lightings = new WeakMap();

/** Lamps are not drawn, so a scene that has no other light is left bright. @returns {Lighting} */
function findLighting() {
  const { Light } = window.cc;
  const lights = activeNodes((node) => node.parent && Light && node.getComponent(Light)?.enabled).map((node) =>
    node.getComponent(Light),
  );
  const [sun, ambient] = [DIRECTIONAL, AMBIENT].map((kind) => lights.find(({ type }) => type === kind));
  const amountOf = (/** @type {any} */ light) =>
    light ? channelsOf(light.color).map((part) => ((part / 255) * light.intensity) ** 2) : math.ZERO;
  const around = sun || ambient || lights.length === 0 ? amountOf(ambient) : math.ONE;
  const direction = sun ? math.normalized(math.times(worldMatrixOf(sun.node).slice(8, 11), -1)) : math.ZERO;
  return { direction, main: amountOf(sun), sky: around, ground: around };
}

/** Each version keeps a vector or a colour in its own way. @type {(effect: any, name: string) => number[] | undefined} */
function numbersIn(effect, name) {
  const value = propertyOf(effect, name);
  if (!value || value.length > 0) return value ? Array.from(value) : undefined;
  return 'r' in value ? channelsOf(value).map((part) => part / 255) : [value.x, value.y, value.z, value.w];
}

/** @type {(drawing: Drawing, effect: any) => import('../../../draw/solids.js').Finish} */
function finishOf(drawing, effect) {
  const isLit = /phong|toon/.test(shaderOf(effect));
  if (isLit && !lightings.has(drawing)) lightings.set(drawing, findLighting());
  const [scale, shift] = [numbersIn(effect, 'mainTiling') ?? math.ONE, numbersIn(effect, 'mainOffset') ?? math.ZERO];
  return {
    color: numbersIn(effect, 'diffuseColor') ?? numbersIn(effect, 'baseColor') ?? [1, 1, 1, 1],
    tiling: [scale[0], scale[1], shift[0], shift[1]],
    usesVertexColors: true,
    lighting: isLit ? lightings.get(drawing) : undefined,
  };
}

/** @type {(effect: any) => import('../../../draw/list').SolidLook} */
function solidLookOf(effect) {
  const { _depthTest: testsDepth, _depthWrite: writesDepth, _cullMode: culled } = passOf(effect);
  const texture =
    (defineOf(effect, 'USE_DIFFUSE_TEXTURE') && propertyOf(effect, 'diffuseTexture')) ||
    (defineOf(effect, 'USE_BASE_COLOR_MAP') && propertyOf(effect, 'baseColorMap'));
  return {
    ...lookOf(effect),
    ...(/unlit|phong|toon/.test(shaderOf(effect)) && (texture ? lookOfTexture(texture) : { texture: undefined })),
    testsDepth,
    writesDepth: testsDepth && writesDepth,
    hidesFront: culled === GL_FRONT,
    hidesBack: culled === GL_BACK,
  };
}

/** @type {(component: any) => Pick<import('../../../draw/solids.js').Shape, 'matrix' | 'joints'>} */
function poseOf(component) {
  const { node, rootBone, _jointsFloat32Data: numbers, _joints: joints } = component;
  if (!numbers || !rootBone) return { matrix: worldMatrixOf(node) };
  component.calcJointMatrix();
  return {
    matrix: component._useJointMatrix() || component._usingRGBA8Texture ? worldMatrixOf(rootBone) : math.IDENTITY,
    joints: Array.from(joints, (_, joint) => numbers.subarray(16 * joint, 16 * joint + 16)),
  };
}

/** @type {(drawing: Drawing, component: any, effect: any, part: Part, stencil?: import('../../../draw/list').Style) => void} */
exports.drawMeshPart = function drawMeshPart(drawing, component, effect, { vertices, elements, indices }, stencil) {
  /** @type {import('../../../draw/solids.js').Shape} */
  const shape = {
    ...poseOf(component),
    count: Math.floor(vertices.byteLength / elements[0].stride),
    indices:
      indices && new Uint16Array(new Uint8Array(indices.buffer, indices.byteOffset, indices.byteLength).slice().buffer),
    columnOf(attribute) {
      const element = elements.find(({ name }) => name === (attribute === 'uv' ? 'a_uv0' : `a_${attribute}`));
      if (!element) return undefined;
      const { offset, stride, num: parts, type, normalize: isNormalized } = element;
      return { data: vertices, offset, stride, parts, type: TYPES[type - GL_BYTE], isNormalized };
    },
  };
  noteModel(drawing, shaderOf(effect));
  drawSolid(drawing, shape, finishOf(drawing, effect), { ...solidLookOf(effect), ...stencil });
};

/** The sub-meshes that Creator 2.2 and later hand to their native renderer. @type {(component: any) => (Part & {effect: any})[]} */
exports.partsOfMesh = function partsOfMesh(component) {
  const materials = component._materials ?? component.sharedMaterials;
  return /** @type {any[]} */ (component.mesh?._subDatas ?? []).flatMap(({ vData, iData, vfm }, index) => {
    const effect = (materials[index] ?? materials[0])?.effect;
    return effect && vData ? [{ effect, vertices: vData, indices: iData ?? undefined, elements: vfm._elements }] : [];
  });
};
