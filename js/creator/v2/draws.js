'use strict';
// The draw calls of a frame of Creator 2. It only reads what the last frame has left.

const { Batcher } = require('../costs/batcher.js');
const { isSkeleton } = require('../skeletons/picture.js');
const { keptBy } = require('./assemblers.js');
const { cameras, childrenInOrder, isRendered, opacityOf } = require('./flow.js');
const { effectOfModel, modelBatcher, passesOf, surfaceOfEffect } = require('./picture/effects.js');
const { countParticles } = require('./picture/particles.js');

const window = /** @type {any} */ (globalThis);

/** A shadow's pass runs only for a light that casts one. @param {any} effect */
function countPasses(effect) {
  let count = 0;
  for (const pass of passesOf(effect)) if (pass._stage !== 'shadowcast') count++;
  return count;
}

/** Effects are alike by the hash that scripts gave them. A part with a matrix of its own joins nothing. @type {(batcher: Batcher, assembler: any, node: any) => void} */
function addAssembled(batcher, assembler, node) {
  const { parts, list, format, usesModel } = keptBy(assembler);
  for (let index = 0; index < parts.length; index++) {
    const effect = parts[index] && (assembler._effect[index] ?? assembler._effect[0]);
    if (!effect) continue;
    const { mesh = index, count = list?.meshes[mesh]?.indices.length ?? 0 } = parts[index];
    const piece = { owner: node, layers: node._cullingMask, passes: countPasses(effect), triangles: count / 3 };
    batcher.add(piece, usesModel ? undefined : (effect._nativeObj?.hash ?? effect), format);
  }
}

/** For the components whose triangles a phone's native code makes. False for any other. @type {(batcher: Batcher, component: any) => boolean} */
function addNative(batcher, component) {
  const { node } = component;
  const layers = node._cullingMask;
  if (isSkeleton(component)) return (batcher.addSkeleton(component, layers), true);
  if (!(component._simulator instanceof window.middleware.ParticleSimulator)) return false;
  const { FREE } = component.constructor.PositionType;
  const piece = { owner: node, layers, passes: 1, triangles: 2 * countParticles(component) };
  const look = component.positionType === FREE ? component._materials?.[0]?.effect?._nativeObj?.hash : undefined;
  return (batcher.add(piece, look, 'particles'), true);
}

/** @type {(batcher: Batcher, component: any) => void} */
function addModel(batcher, component) {
  if (!component.mesh) return;
  const { node } = component;
  for (const { effect, vertices, elements, indices } of require('./picture/models.js').partsOfMesh(component)) {
    const corners = indices ? indices.byteLength / 2 : vertices.byteLength / elements[0].stride;
    batcher.add({ owner: node, layers: node._cullingMask, passes: countPasses(effect), triangles: corners / 3 });
  }
}

/** As the native renderer of 2.2 and later walks the scene. @type {(batcher: Batcher, node: any, parentOpacity: number) => void} */
function addNode(batcher, node, parentOpacity) {
  const opacity = opacityOf(node, parentOpacity);
  if (opacity === 0) return;
  const component = node._renderComponent;
  const assembler = isRendered(node) && component._assembler;
  const kept = assembler ? keptBy(assembler) : undefined;
  const isMask = kept?.isImageStencil !== undefined;
  if (isMask) {
    batcher.beginMask(node, node._cullingMask);
    if (kept.isImageStencil || kept.shape) addAssembled(batcher, kept.isImageStencil ? assembler : kept.shape, node);
    batcher.flush();
  } else if (kept?.list) {
    addAssembled(batcher, assembler, node);
  } else if (isRendered(node) && !addNative(batcher, component)) {
    addModel(batcher, component);
  }
  for (const child of childrenInOrder(node)) addNode(batcher, child, opacity);
  if (isMask) batcher.flush();
}

/** Before 2.2 a script makes the batches, all but those of native components. @type {(batcher: Batcher, node: any) => void} */
function addNativeNodes(batcher, node) {
  if (opacityOf(node, 255) === 0) return;
  if (node._renderComponent?.enabled) addNative(batcher, node._renderComponent);
  for (const child of node._children ?? []) addNativeNodes(batcher, child);
}

/** @type {(scene: any) => import('../costs/batcher.js').Batch[]} */
exports.drawsOf = function drawsOf(scene) {
  const { Camera, RenderFlow, renderer } = window.cc;
  const batcher = new Batcher();
  if (RenderFlow?._nativeFlow) {
    addNode(batcher, scene, 255);
    return batcher.seenBy(Array.from(cameras, (camera) => camera.getCullingMask()));
  }
  if (!renderer) return [];
  for (const model of modelBatcher()._batchedModels) {
    const [effect, assembler] = [effectOfModel(model), model._inputAssembler ?? model._inputAssemblers?.[0]];
    const triangles = (assembler?._count < 0 ? assembler._indexBuffer?.count : assembler?._count) / 3;
    if (triangles > 0)
      batcher.add({
        owner: surfaceOfEffect(effect),
        layers: model._cullingMask,
        passes: countPasses(effect),
        triangles,
      });
  }
  addNativeNodes(batcher, scene);
  return batcher.seenBy(Camera.cameras.map((/** @type {any} */ camera) => camera.cullingMask));
};
