'use strict';
// The collector for Creator 3.6 and later. It walks the scene as their native batcher does.

const { recolored, vertexReader } = require('../../../draw/vertices.js');
const { activeNodes, channelsOf, drawGuarded, numbersOf } = require('../../picture.js');
const { isSkeleton } = require('../../skeletons/picture.js');
const { drawSkeletonOf, drawWithPass, enabledOn, ownOpacity } = require('./materials.js');

/**
 * @typedef {import('../../../draw/drawing.js').Drawing} Drawing
 * @typedef {import('../../../draw/list').Geometry} Geometry
 */

/** The kinds of draw info whose vertices the native side places and colours, and that have none. */
const [COMPONENT, SUB_NODE] = [0, 3];

/** @type {(fields: Record<string, number>) => [stride: number, attributes: import('../../../draw/vertices.js').Attribute[]]} */
function layoutOf(fields) {
  let stride = 0;
  const attributes = Object.entries(fields).map(([name, count]) => ({
    name,
    offset: (stride += 4 * count) - 4 * count,
    count,
    isFloat: true,
  }));
  return [stride, attributes];
}
const SPRITE_LAYOUT = layoutOf({ a_position: 3, a_texCoord: 2, a_color: 4 });
const GRAPHICS_LAYOUT = layoutOf({ a_position: 3, a_color: 4, a_dist: 1 });

/** @type {(info: any, component: any, opacity: number) => Geometry | undefined} */
function geometryOf(info, component, opacity) {
  const shared = info.getAttrSharedBufferForJS();
  const [kind, , isMeshBuffer, stride] = new Uint8Array(shared);
  const [, , firstVertex, firstIndex, , indexCount] = new Uint32Array(shared);
  const entity = component._renderEntity;
  if (kind === SUB_NODE || !info.vDataBuffer) return undefined;
  if (kind !== COMPONENT || isMeshBuffer) {
    return {
      indices: new Uint16Array(info.iDataBuffer).subarray(firstIndex, firstIndex + indexCount),
      vertexAt: vertexReader(info.vDataBuffer, ...SPRITE_LAYOUT),
      matrix: entity._useLocal ? numbersOf((entity._renderTransform ?? component.node).worldMatrix) : undefined,
    };
  }
  const color = [...channelsOf(entity._color ?? component.color).slice(0, 3), opacity];
  const read = vertexReader(info.vbBuffer, 4 * stride, SPRITE_LAYOUT[1]);
  return {
    indices: Array.from(info.ibBuffer.subarray(0, indexCount), (index) => index - firstVertex),
    vertexAt: (index) =>
      recolored(
        [...[0, 1, 2].map((axis) => info.localPositions[index * stride + axis]), ...read(index).slice(3)],
        color,
      ),
    matrix: numbersOf(component.node.worldMatrix),
  };
}

/** @type {(drawing: Drawing, component: any, opacity: number, mask?: any) => void} */
function drawComponent(drawing, component, opacity, mask) {
  const { node } = component;
  if (isSkeleton(component)) return drawSkeletonOf(drawing, component, opacity);
  if (!component._renderEntity) throw new Error('it shows a 3D model in the interface');
  if (component.impl?.getRenderDataList) {
    for (const { vData, iData, indexStart } of component.impl.getRenderDataList()) {
      const geometry = {
        indices: iData.subarray(0, indexStart),
        vertexAt: vertexReader(vData, ...GRAPHICS_LAYOUT),
        matrix: numbersOf(node.worldMatrix),
      };
      drawWithPass(drawing, geometry, { pass: component.getRenderMaterial(0).passes[0], node });
    }
    return;
  }
  const { staticDrawInfos, staticDrawInfoSize, dynamicDrawInfos } = component._renderEntity.nativeObj;
  for (const info of [...staticDrawInfos.slice(0, staticDrawInfoSize), ...dynamicDrawInfos]) {
    const geometry = info.material && geometryOf(info, component, opacity);
    const { material, texture, sampler } = info;
    const threshold = mask?.alphaThreshold ?? material?._propsInternal[0]?.alphaThreshold ?? 0;
    if (geometry) drawWithPass(drawing, geometry, { pass: material.passes[0], texture, sampler, threshold, node });
  }
}

/** @type {(drawing: Drawing, node: any, visibility: number, parentOpacity: number) => void} */
function drawNode(drawing, node, visibility, parentOpacity) {
  const opacity = parentOpacity * ownOpacity(node);
  if (!node.activeInHierarchy || opacity === 0) return;
  function drawChildren() {
    for (const child of node.children) drawNode(drawing, child, visibility, opacity);
  }
  const mask = enabledOn(node, 'Mask');
  const component = mask ? (mask._graphics?.enabled ? mask._graphics : mask._sprite) : node._uiProps.uiComp;
  const draw = () =>
    drawGuarded(drawing, node, () => {
      if (component?.enabled && (component._canRender?.() ?? true))
        drawComponent(drawing, component, mask ? 255 : opacity, mask);
    });
  if (mask && component) return drawing.masked({ isInverted: mask.inverted }, draw, drawChildren);
  if (node.layer & visibility) draw();
  drawChildren();
}

/** @type {import('./cameras.js').Capture} */
exports.capture = function capture(use) {
  const isRoot = (/** @type {any} */ node) => enabledOn(node, 'RenderRoot2D');
  for (const node of activeNodes((each) => each._uiProps?.uiComp?.enabled)) node._uiProps.uiComp.updateRenderer?.();
  const roots = activeNodes(isRoot).sort((first, second) => first.getSiblingIndex() - second.getSiblingIndex());
  use((drawing, { visibility }) => roots.forEach((root) => drawNode(drawing, root, visibility, 255)));
};
