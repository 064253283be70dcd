'use strict';
// The answers to the Engine interface that Creator 2 and 3 share. A build may leave out any of the engine's modules.

/**
 * @typedef {import('./engine').Engine} Engine
 * @typedef {import('./engine').Point} Point
 *
 * @typedef {object} Generation
 * @property {(name: string) => unknown} findClass One of the engine's, by its name without `cc.`.
 * @property {(value: any) => boolean} isNode
 * @property {(node: any, across: number, up: number) => Point} pointOf From 0, 0 at the node's bottom left to 1, 1.
 * @property {Engine['hitTest']} hitTest
 * @property {Engine['toWindow']} toWindow
 */

const window = /** @type {any} */ (globalThis);

const CLASS_OF_ROLE = {
  button: 'Button',
  blocker: 'BlockInputEvents',
  video: 'VideoPlayer',
  'web view': 'WebView',
  mask: 'Mask',
  'rich text': 'RichText',
  'edit box': 'EditBox',
};
const CONTROL_CLASSES = ['Button', 'Slider', 'EditBox'];
const TOUCH_EVENTS = ['TOUCH_START', 'TOUCH_MOVE', 'TOUCH_END', 'TOUCH_CANCEL'];
const TEXT_CLASSES = ['Label', 'RichText', 'EditBox'];

/** @type {(node: any) => any[]} */
const components = (node) => node._components ?? [];

function scene() {
  try {
    return window.cc.director.getScene() || undefined;
  } catch {
    return undefined; // An engine that cannot name its scene has none, and is still an engine.
  }
}

/** @param {Point[]} corners */
function boxAround(corners) {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/**
 * @param {Generation} generation
 * @returns {Omit<Engine, 'generation' | 'keyCode' | 'opacity'>}
 */
exports.answersFor = function answersFor({ findClass, isNode, pointOf, hitTest, toWindow }) {
  /** @type {(value: unknown, className: string) => boolean} */
  const isInstance = (value, className) => {
    const type = findClass(className);
    return typeof type === 'function' && value instanceof type;
  };
  /** @type {(node: unknown, className: string) => any} */
  const componentOf = (node, className) => components(node).find((part) => isInstance(part, className));
  return {
    version: () => String(window.cc.ENGINE_VERSION ?? ''),
    frameCount: () => Number(window.cc.director.getTotalFrames?.()),
    scene,

    isNode: /** @type {Engine['isNode']} */ (isNode),
    nodeOf: (/** @type {any} */ value) => [value?.node, value].find(isNode),
    name: (/** @type {any} */ node) => String(node.name ?? ''),
    parent: (/** @type {any} */ node) => node.parent ?? undefined,
    children: (/** @type {any} */ node) => node.children ?? [],
    // A debug build logs an error when a scene is asked either of these.
    isActive: (/** @type {any} */ node) => isInstance(node, 'Scene') || node.active !== false,
    isActiveInScene: (/** @type {any} */ node) => isInstance(node, 'Scene') || Boolean(node.activeInHierarchy),
    isDestroyed: (/** @type {any} */ node) => node.isValid === false,

    components,
    className: (component) => window.cc.js?.getClassName(component) ?? '',
    hasRole: (node, role) =>
      components(node).some(
        (part) =>
          isInstance(part, CLASS_OF_ROLE[role]) && part.enabled !== false && !(role === 'mask' && part.inverted),
      ),
    text: (node) =>
      components(node)
        .find((part) => TEXT_CLASSES.some((className) => isInstance(part, className)))
        ?.string?.toString(),
    lettering: (node) => require('./lettering.js').letteringOf(node, componentOf),
    placeholder: (node) => componentOf(node, 'EditBox')?.placeholder,
    isInteractable(node) {
      const control = components(node).find((part) => CONTROL_CLASSES.some((className) => isInstance(part, className)));
      return control && control.enabled !== false && control.interactable !== false;
    },
    isChecked(node) {
      const toggle = componentOf(node, 'Toggle');
      return toggle && Boolean(toggle.isChecked);
    },
    value: (node) => (componentOf(node, 'EditBox')?.string ?? componentOf(node, 'Slider')?.progress)?.toString(),
    scroller(node) {
      const list = componentOf(node, 'ScrollView');
      if (!list?.content || list.enabled === false) return undefined;
      const axes = /** @type {('x' | 'y')[]} */ ([list.horizontal && 'x', list.vertical && 'y'].filter(Boolean));
      return { content: list.content, axes, hasPages: isInstance(list, 'PageView') };
    },
    takesTouches: (/** @type {any} */ node) =>
      !isInstance(node, 'Scene') &&
      node._touchListener?.swallowTouches !== false &&
      TOUCH_EVENTS.some((name) => node.hasEventListener(window.cc.Node.EventType[name])),

    bounds: (node) => boxAround([pointOf(node, 0, 0), pointOf(node, 1, 0), pointOf(node, 0, 1), pointOf(node, 1, 1)]),
    centre: (node) => pointOf(node, 0.5, 0.5),
    hitTest,
    toWindow,
  };
};
