'use strict';
// Makes the built-ins of an ended context stand for the newest game's. A test's literals belong to its first context
// for good, and so do the values that it has kept, so this is how the game takes them for its own.
//
// Each old class and prototype gives up its members and inherits its successor's. Only Object.prototype cannot inherit:
// its members forward instead, and the newest context's questions about prototypes allow for that.

const host = require('../host.js');
const noted = require('./noted-built-ins.js');

/** @typedef {Map<string, any>} BuiltIns By paths such as "Array" and "Array.prototype". */

const ROOT = 'Object.prototype';
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, setPrototypeOf } = Reflect;
const { hasOwn } = Object;
const isOrdinaryInstance = Function.prototype[Symbol.hasInstance];

/** The path of each built-in of any context. @type {WeakMap<object, string>} */
const paths = new WeakMap();

const isNative = (/** @type {unknown} */ value) => typeof value === 'function' && `${value}`.includes('[native code]');

/** @param {(name: string) => any} valueOf As it was before a game ran. */
function builtInsOf(valueOf) {
  /** @type {BuiltIns} */
  const found = new Map();
  for (const name of noted.names) {
    const value = valueOf(name);
    // A test or a prelude may have put a class of its own there.
    const isClass = isNative(value) && value.prototype;
    if (isClass) found.set(`${name}.prototype`, value.prototype);
    if (isClass || (typeof value === 'object' && value)) found.set(name, value);
  }
  found.forEach((value, path) => paths.set(value, path));
  return found;
}

const first = builtInsOf((name) => noted.values[noted.names.indexOf(name)]);
let newest = first;
/** Those that were there at the first boot, with any that the tests had added. */
const firstMembers = [...first].flatMap(([path, owner]) =>
  (noted.keys.get(owner) ?? []).map((key) => ({ path, key, member: getOwnPropertyDescriptor(owner, key) })),
);

/** What stands in the place of a built-in now. Any other value is itself. @param {any} value */
const successorOf = (value) => newest.get(paths.get(value) ?? '') ?? value;

/** @type {(prototype: unknown, value: any) => boolean} */
function inherits(prototype, value) {
  const parent = Object(value) === value && successorOf(getPrototypeOf(value));
  return Boolean(parent) && (parent === successorOf(prototype) || inherits(prototype, parent));
}

const HAS_INSTANCE = {
  configurable: true,
  /** @type {(this: Function, value: unknown) => boolean} */
  value(value) {
    return isOrdinaryInstance.call(this, value) || (paths.has(this) && inherits(this.prototype, value));
  },
};

/** @param {object} root An old Object.prototype. */
function forwardMembers(root) {
  for (const key of ownKeys(newest.get(ROOT))) {
    if (hasOwn(root, key)) continue;
    defineProperty(root, key, {
      configurable: true,
      enumerable: getOwnPropertyDescriptor(newest.get(ROOT), key)?.enumerable,
      get() {
        return Reflect.get(newest.get(ROOT), key, this);
      },
      set(value) {
        Reflect.set(newest.get(ROOT), key, value, this);
      },
    });
  }
}

/** @type {(ended: BuiltIns, heirs: BuiltIns) => void} */
function retire(ended, heirs) {
  for (const [path, old] of ended) {
    const isNamespace = typeof old === 'object' && !path.endsWith('.prototype');
    if (isNamespace || !newest.has(path) || !heirs.has(path)) continue;
    if (path !== ROOT && !setPrototypeOf(old, heirs.get(path))) continue;
    for (const key of ownKeys(old)) {
      // Taking one of V8's own iterators away would slow every loop and spread in the process.
      if (key === Symbol.iterator && isNative(getOwnPropertyDescriptor(old, key)?.value)) continue;
      if (deleteProperty(old, key) || typeof key !== 'string' || key in newest.get(path)) continue;
      host.native.unlockProperty(old, key);
      deleteProperty(old, key);
    }
    if (path === ROOT) forwardMembers(old);
    else if (ended.has(`${path}.prototype`)) defineProperty(old, Symbol.hasInstance, HAS_INSTANCE);
  }
}

/** Has the newest context name its own prototypes in the place of the old ones. */
function hideOldPrototypes() {
  const [type, root, reflect] = [newest.get('Object'), newest.get(ROOT), newest.get('Reflect')];
  /** @param {Function} ask */
  const corrected = (ask) => new Proxy(ask, { apply: (own, self, args) => successorOf(own.apply(self, args)) });
  type.getPrototypeOf = corrected(type.getPrototypeOf);
  reflect.getPrototypeOf = corrected(reflect.getPrototypeOf);
  defineProperty(root, '__proto__', { get: /** @type {any} */ (corrected(root.__lookupGetter__('__proto__'))) });
  root.isPrototypeOf = new Proxy(root.isPrototypeOf, { apply: (_, self, [value]) => inherits(self, value) });
  defineProperty(type, Symbol.hasInstance, HAS_INSTANCE);
}

/** @param {object} global */
function afterRestart(global) {
  const ended = newest;
  newest = builtInsOf((name) => Reflect.get(global, name));
  for (const { path, key, member } of firstMembers) {
    const heir = newest.get(path);
    if (heir && member && !(key in heir)) defineProperty(heir, key, member);
  }
  hideOldPrototypes();
  retire(first, newest);
  // By way of the first, so that a value from one old game does not keep every later game alive.
  if (ended !== first) retire(ended, first);
}

/** The game may have added to Object.prototype. */
const afterGameRan = () => forwardMembers(first.get(ROOT));

/** @type {(value: object) => boolean} */
function isOfFirstContext(value) {
  const parent = getPrototypeOf(value);
  if (parent === null) return false;
  return paths.has(parent) ? first.get(paths.get(parent) ?? '') === parent : isOfFirstContext(parent);
}

const isBuiltIn = (/** @type {object} */ value) => paths.has(value);

module.exports = { afterRestart, afterGameRan, isBuiltIn, isOfFirstContext, successorOf };
