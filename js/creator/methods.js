'use strict';
// The methods of a game's component classes, in Creator 2 and 3.

const { walk } = require('../player/nodes.js');
const { runningEngine } = require('./index.js');
const { isEnginesClass } = require('./senses.js');

const window = /** @type {any} */ (globalThis);

const ENGINE_HOOK = /^(constructor|__\w+__)$/;
const EMPTY_BODY = /^[^{]*\{\s*\}$/;

/** It runs none of the game's getters. @type {(object: object, key: string) => any} */
const ownValue = (object, key) => Object.getOwnPropertyDescriptor(object, key)?.value;

/** A function with members of its own is a class that is kept in a property. @param {unknown} value */
const isMethod = (value) =>
  typeof value === 'function' &&
  Object.keys(value).length === 0 &&
  !EMPTY_BODY.test(Function.prototype.toString.call(value));

/**
 * Each method is listed once, under the class that defines it. Empty ones are left out.
 * @returns {{className: string, name: string, code: Function}[]}
 */
exports.listMethods = function listMethods() {
  const engine = runningEngine();
  const Component = window.cc?.js?.getClassByName?.('cc.Component');
  if (!engine || !Component) return [];
  /** @type {Map<object, string>} */
  const names = new Map();
  for (const [name, type] of Object.entries(window.cc.js._registeredClassNames ?? {})) {
    if (type?.prototype instanceof Component) names.set(type.prototype, name);
  }
  // A release build of Creator 2.0 hides that list, so its classes are known only as they are met.
  for (const { node } of walk(engine, engine.scene())) {
    for (const part of engine.components(node)) {
      if (part instanceof Component) names.set(Object.getPrototypeOf(part), engine.className(part) || 'unnamed');
    }
  }
  const methods = [];
  for (const [prototype, className] of names) {
    if (isEnginesClass(className)) continue;
    // A base class need not be registered, and a release build has shortened its name.
    const base = Object.getPrototypeOf(prototype);
    if (base instanceof Component && !names.has(base)) names.set(base, `the base of ${className}`);
    for (const name of Object.getOwnPropertyNames(prototype)) {
      const code = ownValue(prototype, name);
      if (!ENGINE_HOOK.test(name) && isMethod(code)) methods.push({ className, name, code });
    }
  }
  return methods;
};
