'use strict';
// What the native renderer of Creator 2.2 and later shares with those that walk the scene as it does.

const window = /** @type {any} */ (globalThis);

module.exports = {
  /** Those that are switched on. @type {Set<any>} */
  cameras: new Set(),
  /** While a picture has the engine refresh its geometry, no time passes. */
  flow: { isRefreshing: false },

  /** From 0 to 255, and 0 for a node that is switched off. A scene's own switch is. @type {(node: any, parentOpacity: number) => number} */
  opacityOf: (node, parentOpacity) =>
    !node._active && node.parent ? 0 : Math.floor((parentOpacity * node._opacity) / 255),

  /** @type {(node: any) => boolean} */
  isRendered: (node) => node._renderComponent?.enabled && (node._renderFlag & window.cc.RenderFlow.FLAG_RENDER) !== 0,

  /** @type {(node: any) => any[]} */
  childrenInOrder({ _children: children }) {
    for (let at = 1; at < children.length; at++) {
      if (children[at - 1]._localZOrder > children[at]._localZOrder)
        return [...children].sort((first, second) => first._localZOrder - second._localZOrder);
    }
    return children;
  },
};
