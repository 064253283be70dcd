'use strict';
// The collector for Creator 2.0 and 2.1. Their renderer is a script, so it is made to render once more, to us.

const { surfaceOf } = require('../../../draw/surface.js');
const { recolored } = require('../../../draw/vertices.js');
const { activeNodes, channelsOf, drawGuarded, noteShader, numbersOf } = require('../../picture.js');
const { isSkeleton } = require('../../skeletons/picture.js');
const {
  defineOf,
  drawSkeletonOf,
  effectOfModel,
  lookOf,
  modelBatcher,
  passOf,
  propertyOf,
  readerFor,
  shaderOf,
  worldMatrixOf,
} = require('./effects.js');

/**
 * @typedef {import('../../../draw/drawing.js').Drawing} Drawing
 * @typedef {import('../../../draw/list').Style} Style
 */

const window = /** @type {any} */ (globalThis);

const [CLEARS_COLOR, CLEARS_DEPTH] = [1, 2];
const INHERITED = 2;
const [GL_NEVER, GL_EQUAL, GL_REPLACE] = [0x200, 0x202, 0x1e01];

/** While a picture is being taken. @type {Drawing | undefined} */
let screen;
/** The skeletons that the engine has passed in this walk, each with the number of models before it. @type {{component: any, place: number}[]} */
let skeletons = [];
let isWatching = false;

/** From Creator 2.1 a pass may keep the settings of the one before it. @type {(pass: any, earlier: Style) => Style} */
function stencilOf({ _stencilFuncFront: test, _stencilRefFront: wanted, _stencilMaskFront: tested, ...pass }, earlier) {
  if (pass._stencilTest === INHERITED) return earlier;
  if (!pass._stencilTest) return {};
  const written = pass._stencilWriteMaskFront;
  if (test === GL_NEVER)
    return { clearedBits: written, flippedBits: pass._stencilFailOpFront === GL_REPLACE ? wanted & written : 0 };
  return test === GL_EQUAL ? { testedBits: tested, wantedBits: wanted & tested } : {};
}

/** A skinned mesh's model has another node than its own. @type {(model: any, assembler: any) => any} */
function meshRendererOf(model, assembler) {
  const rendererOn = (/** @type {any} */ { _renderComponent: component }) =>
    component?.mesh?.subMeshes.includes(assembler) ? component : undefined;
  if (!assembler._vertexBuffer._format._attr2el?.a_joints) return rendererOn(model._node ?? {});
  const skinned = activeNodes(rendererOn).map(rendererOn);
  return (
    skinned.find(({ sharedMaterials }) =>
      sharedMaterials.some((/** @type {any} */ { effect }) => effect === effectOfModel(model)),
    ) ?? skinned[0]
  );
}

/** @type {(drawing: Drawing, model: any, stencil: Style) => void} */
function drawModel(drawing, model, stencil) {
  const [effect, assembler] = [effectOfModel(model), model._inputAssembler ?? model._inputAssemblers?.[0]];
  const [vertices, indices] = [assembler?._vertexBuffer?._glID?.content, assembler?._indexBuffer?._glID?.content];
  if (!vertices || !indices) return;
  const { _elements: elements } = assembler._vertexBuffer._format;
  const mesh = meshRendererOf(model, assembler);
  if (mesh) return require('./models.js').drawMeshPart(drawing, mesh, effect, { vertices, elements, indices }, stencil);
  if (/clear-stencil/.test(shaderOf(effect))) return drawing.fill(stencil);
  noteShader(drawing, shaderOf(effect));

  const read = readerFor(vertices, elements);
  const color = defineOf(effect, 'useColor') && channelsOf(propertyOf(effect, 'color')).map((part) => 255 * part);
  const all = new Uint16Array(indices.buffer, indices.byteOffset, indices.byteLength >> 1);
  const geometry = {
    indices: all.subarray(assembler._start, assembler._count < 0 ? undefined : assembler._start + assembler._count),
    vertexAt: (/** @type {number} */ index) => (Array.isArray(color) ? recolored(read(index), color) : read(index)),
    matrix: defineOf(effect, 'useModel', '_USE_MODEL') ? worldMatrixOf(model._node) : undefined,
  };
  drawing.add(geometry, { ...lookOf(effect), ...stencil });
}

/** @type {(drawing: Drawing, component: any) => void} */
function drawSkeletonInMasks(drawing, component) {
  let [masks, opacity] = [0, 255];
  // The scene is left out, since a debug build logs an error if it is asked for a component.
  for (let { node } = component; node.parent; node = node.parent) {
    if (window.cc.Mask && node.getComponent(window.cc.Mask)?.enabled) masks++;
    opacity *= node.opacity / 255;
  }
  drawing.withinMarkedMasks(masks, () => drawSkeletonOf(drawing, component, opacity));
}

/** @type {(drawing: Drawing, view: any) => void} */
function drawView(drawing, view) {
  const { x, y, w, h } = view._rect;
  drawing.beginCamera({
    viewProjection: numbersOf(view._matViewProj),
    rectangle: { x: x / drawing.width, y: y / drawing.height, width: w / drawing.width, height: h / drawing.height },
    clearColor: view._clearFlags & CLEARS_COLOR ? channelsOf(view._color).map((part) => 255 * part) : undefined,
    clearsDepth: (view._clearFlags & CLEARS_DEPTH) !== 0,
  });
  drawing.fill({ clearedBits: 0xff });
  const models = modelBatcher()._batchedModels;
  /** @type {Style} */
  let stencil = {};
  for (let index = 0, next = 0; index <= models.length; index++) {
    for (; skeletons[next]?.place === index; next++) {
      const { component } = skeletons[next];
      if (component.node._cullingMask & view._cullingMask)
        drawGuarded(drawing, component.node, () => drawSkeletonInMasks(drawing, component));
    }
    if (!(models[index]?._cullingMask & view._cullingMask)) continue;
    stencil = stencilOf(passOf(effectOfModel(models[index])), stencil);
    drawGuarded(drawing, undefined, () => drawModel(drawing, models[index], stencil));
  }
}

/** @type {(owner: any, name: string, after: (...args: any[]) => void) => void} */
function follow(owner, name, after) {
  const original = owner[name];
  owner[name] = (/** @type {unknown[]} */ ...args) => {
    original.apply(owner, args);
    after(...args);
  };
}

/** From now on each render texture gets what is drawn into it. */
function watchRenderer() {
  if (isWatching || !window.cc?.renderer?._forward) return;
  isWatching = true;
  follow(modelBatcher(), 'reset', () => (skeletons = []));
  follow(
    modelBatcher(),
    '_commitIA',
    (component) => isSkeleton(component) && skeletons.push({ component, place: modelBatcher()._batchedModels.length }),
  );
  follow(window.cc.renderer._forward, '_render', (view) => {
    if (!view._framebuffer) return screen && drawView(screen, view);
    const target = surfaceOf(view._framebuffer._colors[0]._glID);
    const drawing = target.beginDrawing(!(view._clearFlags & CLEARS_COLOR));
    drawView(drawing, view);
    target.finishDrawing(drawing);
  });
}

/** @param {Drawing} drawing */
function drawScreen(drawing) {
  const { Camera, director, renderer } = window.cc;
  if (!renderer) return void drawing.omissions.add('nothing is drawn, since the engine has no renderer');
  watchRenderer();
  screen = drawing;
  try {
    for (const node of activeNodes((each) => each._reorderChildDirty)) node.sortAllChildren();
    for (const camera of Camera.cameras) camera.beforeDraw();
    renderer.render(director.getScene(), 0);
  } finally {
    screen = undefined;
  }
}

module.exports = { drawScreen, watchRenderer };
