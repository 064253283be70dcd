'use strict';
// Turns tables of names into the classes that Creator's adapter expects of native code.
//
// The adapter re-parents these prototypes, copies their methods by enumeration and calls them on objects of its own.
// So they are plain functions with plain properties, and `class` syntax will not do.

/**
 * @typedef {Record<string, (this: any, ...args: any[]) => unknown>} Methods
 * @typedef {{ new (...args: any[]): any, [member: string]: any }} NativeClass
 *
 * @typedef {object} ClassRow
 * @property {string | NativeClass} [parent] A class, or the name of one from an earlier row.
 * @property {(this: any, ...args: any[]) => void} [construct] Runs after its parent's, and before the scripts' `_ctor`.
 * @property {(this: any) => void} [finish] Runs after the scripts' `_ctor`.
 * @property {string} [noOps] Names of methods that do nothing.
 * @property {string} [stores] For each name X, `getX` gives what `setX` was given.
 * @property {Record<string, unknown>} [fields] Properties that keep what they are given, with their first values. A key
 *   may list several names for one value, and a function makes the value for each object that reads it.
 * @property {Methods} [methods] Methods with a body.
 * @property {object & ThisType<any>} [accessors] Getters and setters with a body.
 * @property {Record<string, Methods[string] | object | number>} [statics]
 * @property {boolean} [singleton] Whether it has a static `getInstance`.
 */

/** Each class's `construct` and `finish`, after those of its ancestors. @type {WeakMap<NativeClass, {before: Function[], after: Function[]}>} */
const steps = new WeakMap();

/** @type {(earlier?: Function[], step?: Function) => Function[]} */
const followedBy = (earlier = [], step) => (step ? [...earlier, step] : earlier);

function noOp() {}

/** @param {string} names Separated by white space. */
const split = (names) => names.match(/\S+/g) ?? [];

/**
 * @param {string} names Separated by white space.
 * @returns {Methods}
 */
const noOps = (names) => Object.fromEntries(split(names).map((name) => [name, noOp]));

/**
 * A method that makes its result once for each receiver.
 * @param {(receiver: any) => unknown} create
 */
function oncePerReceiver(create) {
  const key = Symbol();
  /** @this {any} */
  return function () {
    return (this[key] ??= create(this));
  };
}

/** A method that keeps its arguments as these properties. @type {(...names: string[]) => Methods[string]} */
const keeping = (...names) =>
  function (...values) {
    for (let at = 0; at < names.length; at++) this[names[at]] = values[at];
  };

/**
 * Makes methods that act on a receiver's own state, which is made on first use.
 * @template State
 * @param {(receiver: any) => State} create
 * @returns {(act: (state: State, ...args: any[]) => unknown) => Methods[string]}
 */
function actingOn(create) {
  const stateOf = oncePerReceiver(create);
  return (act) =>
    function (...args) {
      return act(/** @type {State} */ (stateOf.call(this)), ...args);
    };
}

/**
 * Native constructors end by calling the `_ctor` that scripts may have added.
 * @this {any}
 * @param {unknown[]} args
 */
function runScriptConstructor(...args) {
  this._ctor?.(...args);
}

/**
 * @param {Methods} prototype
 * @param {string} name
 */
function addStore(prototype, name) {
  const key = Symbol(name);
  prototype[`get${name}`] = function () {
    return this[key];
  };
  prototype[`set${name}`] = function (value) {
    this[key] = value;
  };
}

/**
 * The value lies under a symbol, since Creator 3 copies and clears an object's own named properties.
 * @param {object} prototype
 * @param {string} names
 * @param {unknown} first
 */
function addField(prototype, names, first) {
  const key = Symbol(names);
  /** @type {PropertyDescriptor & ThisType<any>} */
  const field = {
    configurable: true,
    enumerable: true,
    get() {
      if (this[key] !== undefined) return this[key];
      return typeof first === 'function' ? (this[key] = first(this)) : first;
    },
    set(value) {
      this[key] = value;
    },
  };
  for (const name of split(names)) Object.defineProperty(prototype, name, field);
}

/**
 * @param {string} name
 * @param {ClassRow} row
 * @param {NativeClass} [parent]
 * @returns {NativeClass}
 */
function defineClass(name, row, parent) {
  const inherited = parent && steps.get(parent);
  const before = followedBy(inherited?.before, row.construct);
  const after = followedBy(inherited?.after, row.finish);
  /** @type {any} */
  const type = {
    [name]: function (/** @type {unknown[]} */ ...args) {
      for (const construct of before) construct.apply(this, args);
      runScriptConstructor.apply(this, args);
      for (const finish of after) finish.call(this);
    },
  }[name];
  steps.set(type, { before, after });
  const { prototype } = type;
  // Each boot defines hundreds of these in cold code, so nothing is built for a part that a row lacks.
  if (row.noOps) for (const method of split(row.noOps)) prototype[method] = noOp;
  Object.assign(prototype, row.methods);
  if (row.accessors) Object.defineProperties(prototype, Object.getOwnPropertyDescriptors(row.accessors));
  if (row.fields) for (const [names, first] of Object.entries(row.fields)) addField(prototype, names, first);
  if (parent) Object.setPrototypeOf(prototype, parent.prototype);
  if (row.stores) for (const store of split(row.stores)) addStore(prototype, store);
  if (row.singleton) {
    /** @type {unknown} */
    let instance;
    type.getInstance = () => (instance ??= new type());
  }
  return Object.assign(type, row.statics);
}

/**
 * @param {Record<string, ClassRow>} table
 * @returns {Record<string, NativeClass>}
 */
function defineClasses(table) {
  /** @type {Record<string, NativeClass>} */
  const classes = {};
  for (const [name, row] of Object.entries(table)) {
    classes[name] = defineClass(name, row, typeof row.parent === 'string' ? classes[row.parent] : row.parent);
  }
  return classes;
}

/**
 * For a native class that is written with `class`, whose members would otherwise not be listed as a phone's are.
 * @type {<Class extends Function>(type: Class) => Class}
 */
function withListedMembers(type) {
  for (const name of Object.getOwnPropertyNames(type.prototype))
    if (name !== 'constructor') Object.defineProperty(type.prototype, name, { enumerable: true });
  return type;
}

/**
 * The same value under each of several names, which are separated by white space.
 * @type {<Value>(names: string, value: Value) => Record<string, Value>}
 */
const each = (names, value) => Object.fromEntries(split(names).map((name) => [name, value]));

/** @type {(names: string, row?: ClassRow) => Record<string, ClassRow>} */
const rowsFor = (names, row = {}) => each(names, row);

/**
 * Each of `names` between a prefix and a suffix, as one list of names.
 * @type {(prefix: string, names: string, suffix?: string) => string}
 */
const affixed = (prefix, names, suffix = '') =>
  split(names)
    .map((name) => prefix + name + suffix)
    .join(' ');

module.exports = {
  ...{ defineClass, defineClasses, runScriptConstructor, withListedMembers },
  ...{ actingOn, affixed, each, keeping, noOps, oncePerReceiver, rowsFor, split },
};
