'use strict';
// Hides from a game the built-ins that its phone lacks. Tests and jsb's own modules share the game's context, and keep them.

const { callerIsGame, makeComputedObject } = require('native:caller');
const profile = require('native:profile');

const window = /** @type {any} */ (globalThis);

/** By the version of V8 that brought them. No phone has ICU, which is what `Intl` needs. */
const BROUGHT_BY = {
  6.6: 'String.prototype.trimStart String.prototype.trimEnd',
  6.7: 'BigInt BigInt64Array BigUint64Array',
  6.9: 'Array.prototype.flat Array.prototype.flatMap',
  7.1: 'globalThis',
  7.3: 'Object.fromEntries String.prototype.matchAll',
  7.6: 'Promise.allSettled',
  8.4: 'WeakRef FinalizationRegistry',
  8.5: 'String.prototype.replaceAll Promise.any AggregateError',
  9.2: 'Array.prototype.at String.prototype.at TypedArray.prototype.at',
  9.3: 'Object.hasOwn',
  9.7: 'Array.prototype.findLast Array.prototype.findLastIndex TypedArray.prototype.findLast TypedArray.prototype.findLastIndex',
  11: 'Array.prototype.toSorted Array.prototype.toReversed Array.prototype.toSpliced Array.prototype.with',
  11.7: 'Object.groupBy Map.groupBy',
  11.9: 'Promise.withResolvers',
  12.2: 'Array.fromAsync Iterator Set.prototype.union Set.prototype.intersection Set.prototype.difference',
  Infinity: 'Intl',
};

/** The newest phones have these, and Debian 12's V8 does not. @type {Record<string, (this: unknown[], ...args: any[]) => unknown>} */
const COPYING_METHODS = {
  toSorted(compare) {
    return Array.from(this).sort(compare);
  },
  toReversed() {
    return Array.from(this).reverse();
  },
  toSpliced(...args) {
    const copy = Array.from(this);
    Reflect.apply(copy.splice, copy, args);
    return copy;
  },
  with(index, value) {
    if (index >= this.length || index < -this.length) throw new RangeError(`Invalid index : ${index}`);
    return Object.assign(Array.from(this), { [index < 0 ? this.length + index : index]: value });
  },
};

/** What these do with no ICU, which is to ignore every locale. @type {Record<string, (this: any, ...args: any[]) => unknown>} */
const WITHOUT_ICU = {
  'Number.prototype.toLocaleString'() {
    return String(this);
  },
  'Date.prototype.toLocaleString': window.Date.prototype.toString,
  'Date.prototype.toLocaleDateString': window.Date.prototype.toDateString,
  'Date.prototype.toLocaleTimeString': window.Date.prototype.toTimeString,
  'String.prototype.toLocaleLowerCase': String.prototype.toLowerCase,
  'String.prototype.toLocaleUpperCase': String.prototype.toUpperCase,
  'String.prototype.normalize': String.prototype.toString,
  'String.prototype.localeCompare'(other) {
    return Number(String(this) > String(other)) - Number(String(this) < String(other));
  },
};

/** @type {(owner: object, name: string, value: unknown, enumerable?: boolean) => unknown} */
const define = (owner, name, value, enumerable = false) =>
  Object.defineProperty(owner, name, { value, enumerable, writable: true, configurable: true });

/** @type {(path: string) => [owner: any, name: string]} */
function locate(path) {
  const [first, ...steps] = path.split('.');
  const name = steps.pop();
  const type = first === 'TypedArray' ? Object.getPrototypeOf(Int8Array) : name && window[first];
  return name ? [steps.length > 0 ? type.prototype : type, name] : [window, first];
}

/** A polyfill takes the member's place for everyone. @type {(owner: any, name: string, forGame?: unknown) => void} */
function replaceMember(owner, name, forGame) {
  const real = owner[name];
  const get = () => (callerIsGame() ? forGame : real);
  /** @this {object} @param {unknown} value */
  function set(value) {
    define(this, name, value, !forGame);
  }
  Object.defineProperty(owner, name, { get, set, configurable: true });
}

/** @param {string[]} names */
function hideGlobals(names) {
  const hidden = new Map(names.map((name) => [name, window[name]]));
  for (const name of names) delete window[name];
  const offered = makeComputedObject((name) => (hidden.has(name) && !callerIsGame() ? hidden.get(name) : undefined));
  Object.setPrototypeOf(window, Object.setPrototypeOf(offered, Object.getPrototypeOf(window)));
}

/** iOS lets no app compile code as it runs, and an engine with no compiler has no WebAssembly. */
exports.hideWebAssembly = () => hideGlobals(['WebAssembly']);

let isLimited = false;
exports.isLimited = () => isLimited;

/** @param {string} v8 The version that the phone has. */
exports.limitTo = function limitTo(v8) {
  isLimited = true;
  const hiddenGlobals = [];
  for (const [since, paths] of Object.entries(BROUGHT_BY)) {
    for (const [owner, name] of paths.split(' ').map(locate)) {
      if (Number(since) <= Number(v8)) {
        if (name in COPYING_METHODS && !(name in owner)) define(owner, name, COPYING_METHODS[name]);
      } else if (name in owner) {
        if (owner === window) hiddenGlobals.push(name);
        else replaceMember(owner, name);
      }
    }
  }
  for (const [path, method] of Object.entries(WITHOUT_ICU)) replaceMember(...locate(path), method);

  hideGlobals(hiddenGlobals);
  if (!profile.isCreatorFrom('2.0.7') || (profile.isCreatorFrom('2.1') && !profile.isCreatorFrom('2.1.1')))
    delete window.__getCurrentLanguageCode;
};
