'use strict';
// The collector for Creator 3.3 to 3.5. Their batcher is a script, which forgets its batches after each frame, so it is made
// to run once more.

const { vertexReader } = require('../../../draw/vertices.js');
const { activeNodes, drawGuarded, numbersOf } = require('../../picture.js');
const { isSkeleton } = require('../../skeletons/picture.js');
const { drawSkeletonOf, drawWithPass, enabledOn, ownOpacity } = require('./materials.js');

/** @typedef {import('../../../draw/drawing.js').Drawing} Drawing */

const window = /** @type {any} */ (globalThis);

const [NEVER, EQUAL] = [0, 2];
const REPLACE = 2;

/** @type {(state: any) => import('../../../draw/list').Style} */
function stencilOf(state) {
  const {
    stencilFuncFront: test,
    stencilRefFront: wanted,
    stencilReadMaskFront: tested,
    stencilWriteMaskFront: written,
  } = state;
  if (!state.stencilTestFront) return {};
  if (test === NEVER)
    return { clearedBits: written, flippedBits: state.stencilFailOpFront === REPLACE ? wanted & written : 0 };
  return test === EQUAL ? { testedBits: tested, wantedBits: wanted & tested } : {};
}

/** @type {(drawing: Drawing, batch: any) => void} */
function drawBatch(drawing, { inputAssembler, passes: [pass], texture, sampler, model, useLocalData }) {
  const style = stencilOf(pass.depthStencilState);
  if (/clear-stencil/.test(pass.program)) return drawing.fill(style);
  const [vertices, indices] = [inputAssembler.vertexBuffers[0].content, inputAssembler.indexBuffer?.content];
  if (!vertices || !indices) return;
  let stride = 0;
  const attributes = inputAssembler.attributes.map((/** @type {any} */ { name, format }) => {
    const { size, count } = window.cc.gfx.FormatInfos[format];
    return { name, offset: (stride += size) - size, count, isFloat: size === 4 * count };
  });
  const { firstIndex, indexCount } = inputAssembler;
  const node = useLocalData ?? model?.transform;
  const geometry = {
    indices: new Uint16Array(indices.buffer ?? indices, indices.byteOffset).subarray(
      firstIndex,
      firstIndex + indexCount,
    ),
    vertexAt: vertexReader(vertices, stride, attributes),
    matrix: node && numbersOf(node.worldMatrix),
  };
  const block = pass.shaderInfo.blocks.find((/** @type {any} */ { members }) => members[0].name === 'alphaThreshold');
  const threshold = pass.defines.USE_ALPHA_TEST && block ? pass.blocks[block.binding][0] : 0;
  drawWithPass(drawing, geometry, { pass, texture, sampler, threshold, style });
}

/** @type {(drawing: Drawing, component: any) => void} */
function drawSkeletonInMasks(drawing, component) {
  let [masks, opacity] = [0, 255];
  for (let { node } = component; node; node = node.parent) {
    if (enabledOn(node, 'Mask')) masks++;
    opacity *= ownOpacity(node);
  }
  drawing.withinMarkedMasks(masks, () => drawSkeletonOf(drawing, component, opacity));
}

/** @type {import('./cameras.js').Capture} */
exports.capture = function capture(use) {
  const batcher = window.cc.director.root.batcher2D;
  const components = activeNodes((node) => isSkeleton(node._uiProps?.uiComp)).map((node) => node._uiProps.uiComp);
  /** Each with the number of batches before it. @type {{component: any, place: number}[]} */
  const skeletons = [];
  for (const component of components) {
    component._render = () => {
      batcher.finishMergeBatches();
      skeletons.push({ component, place: batcher._batches.length });
    };
  }
  try {
    batcher.reset();
    batcher.update();
    batcher.uploadBuffers();
    const { array: batches, length } = batcher._batches;
    use((drawing, { visibility }) => {
      for (let index = 0, next = 0; index <= length; index++) {
        for (; skeletons[next]?.place === index; next++) {
          const { component } = skeletons[next];
          if (component.node.layer & visibility)
            drawGuarded(drawing, component.node, () => drawSkeletonInMasks(drawing, component));
        }
        if (index < length && batches[index].visFlags & visibility)
          drawGuarded(drawing, undefined, () => drawBatch(drawing, batches[index]));
      }
    });
  } finally {
    for (const component of components) delete component._render;
    batcher.reset();
  }
};
