'use strict';
// Cocos binds a getter and a setter for each field of a skeleton's objects, and its adapter makes a property of each pair.
// Here the property is the real thing, so each prototype has it already, and the adapter leaves it alone.

const { split } = require('../device/classes.js');

/** @type {(type: Function, name: string, value: Function) => unknown} */
const addMethod = (type, name, value) => (type.prototype[name] = value);

/** The names of each prototype's real properties. @type {Map<object, string[]>} */
const properties = new Map();

/**
 * Adds `getX`, `isX` and `setX` for each property.
 * @param {Function} type
 * @param {string} names
 */
function addGettersAndSetters(type, names) {
  const { prototype } = type;
  properties.set(prototype, [...(properties.get(prototype) ?? []), ...split(names)]);
  for (const name of split(names)) {
    const suffix = { uvs: 'UVs', ax: 'AX', ay: 'AY' }[name] ?? name[0].toUpperCase() + name.slice(1);
    // The adapters of Creator 2.0 and 2.1 replace some accessors with calls of these methods.
    const own = Object.getOwnPropertyDescriptor(prototype, name);
    /** @type {Record<string, (this: any, value?: unknown) => unknown>} */
    const { get, set } = {
      get() {
        return this[name];
      },
      set(value) {
        this[name] = value;
      },
    };
    if (!Object.hasOwn(prototype, `get${suffix}`)) prototype[`get${suffix}`] = own?.get ?? get;
    if (!Object.hasOwn(prototype, `is${suffix}`)) prototype[`is${suffix}`] = own?.get ?? get;
    if (!Object.hasOwn(prototype, `set${suffix}`)) prototype[`set${suffix}`] = own?.set ?? set;
  }
}

/** @type {(object: object | null, name: string) => PropertyDescriptor | undefined} */
const findProperty = (object, name) =>
  object
    ? (Object.getOwnPropertyDescriptor(object, name) ?? findProperty(Object.getPrototypeOf(object), name))
    : undefined;

/**
 * Makes the methods of a module's classes enumerable, as a phone's are. That is how the adapter finds its getters.
 * @template {Record<string, any>} Module
 * @param {Module} module
 */
function exposeMethods(module) {
  const done = new Set([Object.prototype]);
  for (const { prototype } of Object.values(module)) {
    for (let at = prototype; at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
      for (const name of properties.get(at) ?? []) {
        if (Object.hasOwn(prototype, name)) continue;
        Object.defineProperty(prototype, name, findProperty(prototype, name) ?? { writable: true, configurable: true });
      }
      if (done.has(at)) continue;
      done.add(at);
      for (const name of Object.getOwnPropertyNames(at)) {
        if (name === 'constructor' || Object.prototype.propertyIsEnumerable.call(at, name)) continue;
        if (Object.getOwnPropertyDescriptor(at, name)?.value) Object.defineProperty(at, name, { enumerable: true });
      }
    }
  }
  return module;
}

/** For what only matters to a renderer, or to C++. @type {(type: Function, names: string) => void} */
function addNoOps(type, names) {
  for (const name of split(names)) addMethod(type, name, () => {});
}

/**
 * Adds properties that are kept elsewhere, with their getters and setters.
 * @param {Function} type
 * @param {string} names
 * @param {(object: any, name: string, index: number) => unknown} read
 * @param {(object: any, name: string, index: number, value: any) => unknown} write
 */
function addViews(type, names, read, write) {
  split(names).forEach((name, index) =>
    Object.defineProperty(type.prototype, name, {
      configurable: true,
      get() {
        return read(this, name, index);
      },
      set(value) {
        write(this, name, index, value);
      },
    }),
  );
  addGettersAndSetters(type, names);
}

/** The index of the last key at or before a time, or -1. @type {(keys: {time: number}[], time: number) => number} */
function findKey(keys, time) {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keys[middle].time <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/**
 * Both formats give a draw order as the slots that move, and by how much. The others keep their order.
 * @param {number} count
 * @param {[slot: number, offset: number][]} moves
 * @returns {number[]} The slot at each place.
 */
function reorder(count, moves) {
  const placed = new Map(moves.map(([slot, offset]) => [slot + offset, slot]));
  const moved = new Set(placed.values());
  const others = [...new Array(count).keys()].filter((slot) => !moved.has(slot)).values();
  return Array.from({ length: count }, (_, place) => placed.get(place) ?? others.next().value ?? -1).filter(
    (slot) => slot >= 0,
  );
}

/** Of an armature's or a skeleton's bones, slots, constraints or skins. */
const MOST_PARTS = 4096;

/** Throws if one of those lists of a file is too long. @type {(json: any, lists: string) => void} */
function checkPartCounts(json, lists) {
  const long = split(lists).find((list) => json[list]?.length > MOST_PARTS);
  if (long) throw new Error(`its list "${long}" is longer than the limit of ${MOST_PARTS}`);
}

module.exports = {
  addGettersAndSetters,
  addMethod,
  checkPartCounts,
  addNoOps,
  addViews,
  exposeMethods,
  findKey,
  reorder,
  split,
};
