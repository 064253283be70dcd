'use strict';
// Hides from a game the built-ins that its phone lacks.

const { callerIsGame, makeComputedObject } = require('native:caller');
const { hideMember } = require('./hiding.js');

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
  11: 'Array.prototype.toSorted Array.prototype.toReversed Array.prototype.toSpliced Array.prototype.with TypedArray.prototype.toSorted TypedArray.prototype.toReversed TypedArray.prototype.with',
  11.1: 'String.prototype.isWellFormed String.prototype.toWellFormed ArrayBuffer.prototype.resize ArrayBuffer.prototype.resizable ArrayBuffer.prototype.maxByteLength SharedArrayBuffer.prototype.grow',
  11.4: 'ArrayBuffer.prototype.transfer ArrayBuffer.prototype.transferToFixedLength ArrayBuffer.prototype.detached',
  11.7: 'Object.groupBy Map.groupBy',
  11.9: 'Promise.withResolvers',
  12.2: 'Array.fromAsync Iterator Set.prototype.union Set.prototype.intersection Set.prototype.difference',
  Infinity: 'Intl',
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

/** @type {(path: string) => [owner: any, name: string]} */
function locate(path) {
  const [first, ...steps] = path.split('.');
  const name = steps.pop();
  const type = first === 'TypedArray' ? Object.getPrototypeOf(Int8Array) : name && window[first];
  return name ? [steps.length > 0 ? type.prototype : type, name] : [window, first];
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
  if (Number(v8) >= 11.6) require('./newer-built-ins.js').supplyBuiltIns();
  const hiddenGlobals = [];
  for (const [since, paths] of Object.entries(BROUGHT_BY)) {
    for (const [owner, name] of Number(since) > Number(v8) ? paths.split(' ').map(locate) : []) {
      if (owner !== window) hideMember(owner, name);
      else if (name in window) hiddenGlobals.push(name);
    }
  }
  for (const [path, method] of Object.entries(WITHOUT_ICU)) hideMember(...locate(path), { forGame: method });
  hideGlobals(hiddenGlobals);
};
