'use strict';
// The event handlers that the editor has saved in a component, and whether each still leads to a method.

/** @typedef {import('../engine').Engine} Engine */

const window = /** @type {any} */ (globalThis);

/** @type {(value: any) => string[]} */
const savedKeys = (value) => value.constructor?.__values__ ?? Object.keys(value);

/**
 * They may lie at any depth in its lists and in the game's own data classes.
 * @type {(engine: Engine, component: any) => Generator<{property: string, handler: any}>}
 */
exports.handlersOf = function* handlersOf(engine, component) {
  const { Asset, Component } = window.cc;
  for (const key of savedKeys(component)) {
    const values = new Set([component[key]]);
    for (const value of values) {
      if (!value || typeof value !== 'object' || ArrayBuffer.isView(value)) continue;
      if (engine.isNode(value) || value instanceof Asset || value instanceof Component) continue;
      if (engine.className(value) === 'cc.ClickEvent') yield { property: key.replace(/^_(N\$)?/, ''), handler: value };
      else for (const inner of savedKeys(value)) values.add(value[inner]);
    }
  }
};

/** The nodes of a nested prefab are made only when its scene runs. @type {(node: any) => boolean} */
const isUnexpanded = (node) => Boolean(node._prefab?.instance || node._prefab?.sync);

/**
 * Whether the class's own code sets such a member, as it may in `onLoad`.
 * @type {(receiver: object, name: string) => boolean}
 */
function isSetLater(receiver, name) {
  for (let owner = receiver; owner && owner !== window.cc.Component.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const { value } of Object.values(Object.getOwnPropertyDescriptors(owner))) {
      const [, ...uses] = typeof value === 'function' ? String(value).split(`.${name}`) : [];
      if (uses.some((rest) => /^\s*=[^=]/.test(rest))) return true;
    }
  }
  return false;
}

/**
 * What the handler lacks, if anything: the `receiver` lacks the method, or else the target lacks the component.
 * An entry that is left empty does nothing, by design.
 * @type {(engine: Engine, handler: any) => {receiver?: any, component: string, lacksClass: boolean} | undefined}
 */
exports.findLack = function findLack(engine, { target, handler: method, _componentId: id, component: name }) {
  if (!engine.isNode(target) || !method || isUnexpanded(target)) return undefined;
  const { js } = window.cc;
  const Type = id ? (js.getClassById ?? js._getClassById)(id) : js.getClassByName(name);
  const receiver = /** @type {any} */ (engine.components(target).find((part) => Type && part instanceof Type));
  if (receiver && (typeof receiver[method] === 'function' || isSetLater(receiver, method))) return undefined;
  return { receiver, component: Type ? js.getClassName(Type) : name || id, lacksClass: !Type };
};
