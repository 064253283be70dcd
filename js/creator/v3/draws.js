'use strict';
// The draw calls of a frame of Creator 3. It only reads what the last frame has left.

const { surfaceOf } = require('../../draw/surface.js');
const { Batcher } = require('../costs/batcher.js');
const { isSkeleton } = require('../skeletons/picture.js');
const { lastBatches } = require('./last-batches.js');
const { forwardPasses, modelsInView, skyInView } = require('./models-in-view.js');
const { enabledOn, ownOpacity } = require('./picture/materials.js');

/** @typedef {import('../costs/batcher.js').Batch} Batch */

const window = /** @type {any} */ (globalThis);

const [COMPONENT, SUB_NODE] = [0, 3];
/** The places of a draw info's shared numbers. */
const [INDEX_COUNT, DATA_HASH] = [5, 6];
const TRIANGLES_OF_SKY = 12;

/** @type {WeakMap<object, Uint32Array>} */
const sharedNumbers = new WeakMap();

/** Draw infos are alike by their material and by a hash of their buffer, layer and texture. @type {(batcher: Batcher, info: any, node: any, opacity: number) => void} */
function addInfo(batcher, info, node, opacity) {
  let numbers = sharedNumbers.get(info);
  if (!numbers) sharedNumbers.set(info, (numbers = new Uint32Array(info.getAttrSharedBufferForJS())));
  const [kind, isMeshBuffer] = [numbers[0] & 0xff, numbers[0] & 0xff0000];
  if (kind === SUB_NODE) return info.subNode && addNode(batcher, info.subNode, opacity);
  const { material } = info;
  if (!material) return;
  const piece = {
    owner: node,
    layers: node.layer,
    passes: material.passes.length,
    triangles: numbers[INDEX_COUNT] / 3,
  };
  batcher.add(piece, (kind === COMPONENT && !isMeshBuffer && numbers[DATA_HASH]) || undefined, material);
}

/** @type {(batcher: Batcher, component: any, opacity: number) => void} */
function addComponent(batcher, component, opacity) {
  const { node } = component;
  if (isSkeleton(component)) return batcher.addSkeleton(component, node.layer);
  if (component.impl?.getRenderDataList) {
    for (const { indexStart } of component.impl.getRenderDataList())
      batcher.add({ owner: node, layers: node.layer, passes: 1, triangles: indexStart / 3 });
  } else if (component.modelComponent) {
    for (const piece of piecesOfModel(component.modelComponent.model)) batcher.add(piece);
  } else if (component._renderEntity) {
    const { staticDrawInfos, staticDrawInfoSize, dynamicDrawInfos } = component._renderEntity.nativeObj;
    for (let index = 0; index < staticDrawInfoSize; index++) addInfo(batcher, staticDrawInfos[index], node, opacity);
    for (const info of dynamicDrawInfos) addInfo(batcher, info, node, opacity);
  }
}

/** As the native batcher of 3.6 and later walks a canvas. @type {(batcher: Batcher, node: any, parentOpacity: number) => void} */
function addNode(batcher, node, parentOpacity) {
  if (!node.activeInHierarchy) return;
  const opacity = parentOpacity * ownOpacity(node);
  if (opacity === 0) return;
  const mask = enabledOn(node, 'Mask');
  const component = mask ? (mask._graphics?.enabled ? mask._graphics : mask._sprite) : node._uiProps.uiComp;
  const isShown = component?.enabled && (component._renderFlag ?? true);
  if (mask && isShown) batcher.beginMask(node, node.layer);
  if (isShown) addComponent(batcher, component, opacity);
  if (mask) batcher.flush();
  // A tiled layer draws its children among its rows.
  const infos = isShown ? component._renderEntity?.nativeObj.dynamicDrawInfos : undefined;
  if (!infos?.some((/** @type {any} */ info) => info.subNode))
    for (const child of node.children) addNode(batcher, child, opacity);
  if (mask) batcher.flush();
}

/** @type {(batcher: Batcher, node: any) => void} */
function addCanvases(batcher, node) {
  for (const child of node.children) {
    if (!enabledOn(child, 'RenderRoot2D')) addCanvases(batcher, child);
    else (addNode(batcher, child, 1), batcher.flush());
  }
}

/** Before 3.6 a script makes the batches, all but those of skeletons. @type {(batcher: Batcher, node: any) => void} */
function addSkeletons(batcher, node) {
  for (const child of node.children) {
    if (!child.activeInHierarchy || ownOpacity(child) === 0) continue;
    const component = child._uiProps?.uiComp;
    if (component?.enabled && isSkeleton(component)) batcher.addSkeleton(component, child.layer);
    addSkeletons(batcher, child);
  }
}

/** @type {(model: any) => (Batch & {part: any})[]} */
const piecesOfModel = (model) =>
  (model?.subModels ?? []).map((/** @type {any} */ part) => {
    const { subMesh, inputAssembler, passes } = part;
    const { primitives, vertexBundles } = subMesh?.mesh?.struct ?? {};
    const primitive = primitives?.[subMesh.subMeshIdx];
    const { count = inputAssembler?.indexCount } =
      primitive?.indexView ?? vertexBundles?.[primitive?.vertexBundelIndices[0]]?.view ?? {};
    return {
      owner: model.node,
      layers: model.node.layer,
      passes: forwardPasses(passes).length,
      triangles: count / 3 || 0,
      part,
    };
  });

/** Those in the camera's view. Instances of one mesh and material are one batch. @type {(camera: any) => Batch[]} */
function modelsSeenBy(camera) {
  /** @type {ReturnType<typeof piecesOfModel>} */
  const batches = [];
  for (const model of modelsInView(camera)) {
    for (const piece of piecesOfModel(model)) {
      const { subMesh, passes } = piece.part;
      const twin =
        passes[0]?.defines.USE_INSTANCING &&
        batches.find(({ part }) => part.subMesh === subMesh && part.passes[0] === passes[0]);
      if (twin)
        Object.assign(twin, { triangles: twin.triangles + piece.triangles, instances: Number(twin.instances) + 1 });
      else if (piece.triangles > 0) batches.push({ ...piece, instances: passes[0]?.defines.USE_INSTANCING ? 1 : 0 });
    }
  }
  return batches;
}

/** @type {(scene: any) => Batch[]} */
exports.drawsOf = function drawsOf(scene) {
  const batcher = new Batcher();
  if (window.n2d) {
    addCanvases(batcher, scene);
  } else {
    for (const { texture, ...batch } of lastBatches()) batcher.add({ ...batch, owner: texture && surfaceOf(texture) });
    addSkeletons(batcher, scene);
  }
  /** @type {Batch[]} */
  const draws = [];
  for (const { cameras } of window.cc.director.root.windows) {
    for (const camera of cameras) {
      if (!camera.enabled || !camera.scene) continue;
      for (const draw of [...modelsSeenBy(camera), ...batcher.seenBy([camera.visibility])]) draws.push(draw);
      if (skyInView(camera)) draws.push({ owner: camera.node, layers: 0, passes: 1, triangles: TRIANGLES_OF_SKY });
    }
  }
  return draws;
};
