'use strict';
// The collector for Creator 2.2 to 2.4. It walks the scene as their native renderer does.

const { drawBoxPlaceholder } = require('../../../draw/placeholders.js');
const { surfaceOf } = require('../../../draw/surface.js');
const { premultiplied } = require('../../../draw/vertices.js');
const { drawGuarded, noteShader, quotedPath } = require('../../picture.js');
const { isSkeleton } = require('../../skeletons/picture.js');
const { keptBy } = require('../assemblers.js');
const { viewProjectionOf } = require('../camera.js');
const { cameras, childrenInOrder, flow, isRendered, opacityOf } = require('../flow.js');
const { drawSkeletonOf, lookOf, readerFor, shaderOf, worldMatrixOf } = require('./effects.js');
const { particleGeometry } = require('./particles.js');

/** @typedef {import('../../../draw/drawing.js').Drawing} Drawing */

const window = /** @type {any} */ (globalThis);

const [CLEARS_COLOR, CLEARS_DEPTH] = [1, 2];

/** A simple sprite has its left, bottom, right and top, and a sliced one has four x, y pairs. @type {(corners: Float32Array, index: number) => number[]} */
function positionAmong(corners, index) {
  const side = corners.length / 2;
  return [corners[2 * (index % side)], corners[2 * Math.floor(index / side) + 1], 0];
}

/** @type {(drawing: Drawing, assembler: any, node: any, opacity: number) => void} */
function drawAssembled(drawing, assembler, node, opacity) {
  const { parts, list, format, corners, keepsOwnAlpha, isInWorld } = keptBy(assembler);
  const matrix = isInWorld ? undefined : worldMatrixOf(node);
  parts.forEach(({ mesh, start = 0, count = Infinity }, index) => {
    const [data, effect] = [list?.meshes[mesh ?? index], assembler._effect[index] ?? assembler._effect[0]];
    if (!data || !effect || !format) return;
    const fadesEdges = format.elements.some(({ name }) => name === 'a_dist');
    const look = { ...lookOf(effect), fadesEdges };
    const scalesByAlpha = look.source === 'One' && (!keepsOwnAlpha || /graphics/.test(shaderOf(effect)));
    const read = readerFor(data.vertices, format.elements);
    /** @param {number} at */
    function vertexAt(at) {
      const vertex = read(at);
      if (corners) vertex.splice(0, 3, ...positionAmong(corners, at));
      if (!keepsOwnAlpha) vertex[8] = opacity;
      return scalesByAlpha ? premultiplied(vertex) : vertex;
    }
    noteShader(drawing, shaderOf(effect), node);
    drawing.add({ indices: data.indices.subarray(start, start + count), vertexAt, matrix }, look);
  });
}

/** @type {(drawing: Drawing, component: any, opacity: number) => void} */
function drawComponent(drawing, component, opacity) {
  const { cc } = window;
  const { node } = component;
  const effect = (component._materials ?? component.sharedMaterials)[0]?.effect;
  if (isSkeleton(component)) {
    if (effect) noteShader(drawing, shaderOf(effect), node);
    drawSkeletonOf(drawing, component, opacity);
  } else if (cc.ParticleSystem && component instanceof cc.ParticleSystem) {
    if (effect) noteShader(drawing, shaderOf(effect), node);
    if (effect) drawing.add(particleGeometry(component), lookOf(effect));
  } else if (cc.MeshRenderer && component instanceof cc.MeshRenderer) {
    const { drawMeshPart, partsOfMesh } = require('./models.js');
    for (const part of partsOfMesh(component)) drawMeshPart(drawing, component, part.effect, part);
  } else if (cc.ParticleSystem3D && component instanceof cc.ParticleSystem3D) {
    drawBoxPlaceholder(drawing, component._boundingBox, worldMatrixOf(node), `the 3D model ${quotedPath(node)}`);
  } else if (component._assembler) {
    drawAssembled(drawing, component._assembler, node, opacity);
  }
}

/** @type {(drawing: Drawing, node: any, cullingMask: number, parentOpacity: number) => void} */
function drawNode(drawing, node, cullingMask, parentOpacity) {
  const opacity = opacityOf(node, parentOpacity);
  if (opacity === 0) return;
  const component = node._renderComponent;
  const isShown = isRendered(node) && node._cullingMask & cullingMask;
  function drawChildren() {
    for (const child of childrenInOrder(node)) drawNode(drawing, child, cullingMask, opacity);
  }
  const { shape, isInverted, isImageStencil } =
    isShown && component._assembler ? keptBy(component._assembler) : keptBy({});
  if (isImageStencil === undefined) {
    if (isShown) drawGuarded(drawing, node, () => drawComponent(drawing, component, opacity));
    return drawChildren();
  }
  const drawShape = () => drawAssembled(drawing, isImageStencil ? component._assembler : shape, node, 255);
  drawing.masked({ isInverted }, () => drawGuarded(drawing, node, drawShape), drawChildren);
}

/** @type {(drawing: Drawing, camera: any, root: any) => void} */
function drawCamera(drawing, camera, root) {
  const { rectangle } = camera;
  const aspect = (drawing.width * rectangle.width) / (drawing.height * rectangle.height);
  const clearColor = camera.getClearFlags() & CLEARS_COLOR ? camera.color : undefined;
  const clearsDepth = (camera.getClearFlags() & CLEARS_DEPTH) !== 0;
  drawing.beginCamera({ viewProjection: viewProjectionOf(camera, aspect), rectangle, clearColor, clearsDepth });
  drawNode(drawing, root, camera.getCullingMask(), 255);
}

/** @type {(target: unknown) => any[]} */
const camerasOf = (target) =>
  [...cameras]
    .filter((camera) => (camera.getFrameBuffer() || undefined) === target)
    .sort((a, b) => a.getPriority() - b.getPriority());

/** For the game's own call of `camera.render`. @type {(camera: any, root: any) => void} */
exports.renderCamera = function renderCamera(camera, root) {
  if (!camera.getFrameBuffer()?.colorTexture) return;
  const target = surfaceOf(camera.getFrameBuffer().colorTexture);
  const drawing = target.beginDrawing(!(camera.getClearFlags() & CLEARS_COLOR));
  drawGuarded(drawing, root, () => drawCamera(drawing, camera, root));
  target.finishDrawing(drawing);
};

/** For a camera that draws into a texture in each frame. @param {any} camera */
function noteTarget(camera) {
  const framebuffer = camera.getFrameBuffer();
  if (!framebuffer.colorTexture) return;
  const target = surfaceOf(framebuffer.colorTexture);
  target.redrawWhenNeeded(() => {
    const [scene, drawing] = [window.cc.director.getScene(), target.beginDrawing(false)];
    for (const each of camerasOf(framebuffer)) drawGuarded(drawing, scene, () => drawCamera(drawing, each, scene));
    if (camerasOf(framebuffer).length > 0) target.finishDrawing(drawing);
  });
}
exports.noteTarget = noteTarget;

/** @param {Drawing} drawing */
exports.drawScreen = function drawScreen(drawing) {
  const { Camera, RenderFlow, director } = window.cc;
  flow.isRefreshing = true;
  try {
    for (const camera of Camera.cameras) camera.beforeDraw();
    RenderFlow.render(director.getScene(), 0);
  } finally {
    flow.isRefreshing = false;
  }
  for (const camera of cameras) if (camera.getFrameBuffer()) noteTarget(camera);
  for (const camera of camerasOf(undefined)) drawCamera(drawing, camera, director.getScene());
};
