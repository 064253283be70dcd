'use strict';
// The nodes that Creator 2 hangs on bones. The engine never works out their world matrices, which native code writes.

const plane = require('../../skeleton/plane.js');

/** @typedef {import('../../skeleton/plane.js').Matrix} Matrix */

/** The nodes of the skeletons that have such a tree. @type {Set<any>} */
const holders = new Set();

/** @type {(node: any, outer: any, bone: Matrix) => void} */
function place(node, outer, { a, b, c, d, x, y }) {
  const [own, around] = [node._worldMatrix.m, outer._worldMatrix.m];
  for (let row = 0; row < 4; row++) {
    const [across, up] = [around[row], around[4 + row]];
    own[row] = across * a + up * c;
    own[4 + row] = across * b + up * d;
    own[8 + row] = around[8 + row];
    own[12 + row] = across * x + up * y + around[12 + row];
  }
}

/** Call it once the skeletons have been advanced. */
function placeAttachedNodes() {
  for (const holder of holders) {
    if (!holder.isValid) holders.delete(holder);
    const component = holder.activeInHierarchy && holder._renderComponent;
    const { _attachedRootNode: root, _attachedNodeArray: nodes } = component?.attachUtil ?? {};
    if (!root?.isValid) continue;
    holder._updateWorldMatrix();
    place(root, holder, plane.IDENTITY);
    for (const node of nodes) {
      if (!node?.isValid) continue;
      const matrix = (component._nativeSkeleton ?? component._nativeDisplay)?.matrixOf(node._bone);
      if (matrix) place(node, node._rootNode ?? root, matrix);
    }
  }
}

class AttachUtilBase {
  /** @type {(skeleton: unknown, proxy: any) => void} */
  associateAttachedNode(_skeleton, proxy) {
    holders.add(proxy._owner);
  }
}

const attachUtils = {
  AttachUtilBase,
  RealTimeAttachUtil: class RealTimeAttachUtil extends AttachUtilBase {},
  CacheModeAttachUtil: class CacheModeAttachUtil extends AttachUtilBase {},
};

module.exports = { attachUtils, placeAttachedNodes };
