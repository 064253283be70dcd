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
 * @property {string} [parent] A class from an earlier row.
 * @property {string} [noOps] Names of methods that do nothing.
 * @property {string} [stores] For each name X, `getX` gives what `setX` was given.
 * @property {Methods} [methods] Methods with a body.
 * @property {Methods} [statics]
 * @property {boolean} [singleton] Whether it has a static `getInstance`.
 */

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
 * @param {string} name
 * @param {ClassRow} row
 * @param {NativeClass} [parent]
 * @returns {NativeClass}
 */
function defineClass(name, row, parent) {
  /** @type {any} */
  const type = {
    [name]: function (/** @type {unknown[]} */ ...args) {
      runScriptConstructor.apply(this, args);
    },
  }[name];
  if (parent) Object.setPrototypeOf(type.prototype, parent.prototype);
  Object.assign(type.prototype, noOps(row.noOps ?? ''), row.methods);
  for (const store of split(row.stores ?? '')) addStore(type.prototype, store);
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
    classes[name] = defineClass(name, row, row.parent ? classes[row.parent] : undefined);
  }
  return classes;
}

module.exports = { defineClass, defineClasses, noOps, oncePerReceiver, runScriptConstructor };
