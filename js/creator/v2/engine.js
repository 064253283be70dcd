'use strict';
// Creator 2's answers to the Engine interface. A build may leave out any of the engine's modules.

const screen = require('./screen.js');

const window = /** @type {any} */ (globalThis);

const CLASS_OF_ROLE = { button: 'Button', blocker: 'BlockInputEvents', video: 'VideoPlayer', 'web view': 'WebView' };
const TEXT_CLASSES = ['Label', 'RichText', 'EditBox'];

/** @type {(node: any) => any[]} */
const components = (node) => node._components ?? [];

/** @type {(value: unknown, className: string) => boolean} */
const isInstance = (value, className) =>
  typeof window.cc[className] === 'function' && value instanceof window.cc[className];

/** @type {(value: any) => value is import('../engine').Node} */
const isNode = (value) => typeof value?.convertToWorldSpaceAR === 'function' && 'activeInHierarchy' in value;

/** @type {import('../engine').Engine} */
module.exports = {
  version: () => String(window.cc.ENGINE_VERSION ?? ''),
  frameCount: () => Number(window.cc.director.getTotalFrames?.()),
  scene() {
    try {
      return window.cc.director.getScene() || undefined;
    } catch {
      return undefined; // An engine that cannot name its scene has none, and is still an engine.
    }
  },

  isNode,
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
  hasRole: (node, role) => components(node).some((part) => isInstance(part, CLASS_OF_ROLE[role]) && part.enabled !== false),
  text: (node) =>
    components(node)
      .find((part) => TEXT_CLASSES.some((className) => isInstance(part, className)))
      ?.string?.toString(),

  ...screen,
  keyCode: (name) => window.cc.macro?.KEY?.[name],
};
