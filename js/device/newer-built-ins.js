'use strict';
// What the V8 11.6 of the newest phones has, and Debian's may lack.

const { define } = require('./hiding.js');

const LONE_SURROGATES = /[\ud800-\udfff]/gu;

/** @typedef {Record<string, (this: any, ...args: any[]) => unknown>} Methods */

/** @type {(copyOf: (list: any) => any) => Methods} */
const copyingMethods = (copyOf) => ({
  toSorted(compare) {
    return copyOf(this).sort(compare);
  },
  toReversed() {
    return copyOf(this).reverse();
  },
  with(index, value) {
    const place = Math.trunc(index) || 0;
    if (place >= this.length || place < -this.length) throw new RangeError(`Invalid index : ${index}`);
    return Object.assign(copyOf(this), { [place < 0 ? this.length + place : place]: value });
  },
});

/** @type {(buffer: any, length?: number, options?: object) => ArrayBuffer} */
function transfer(buffer, length = buffer.byteLength, options = undefined) {
  const moved = Reflect.construct(ArrayBuffer, [length, options]);
  new Uint8Array(moved).set(new Uint8Array(buffer).subarray(0, length));
  require('native:language').detach(buffer);
  return moved;
}

/** @type {[owner: object, methods: Methods][]} */
const POLYFILLS = [
  [
    Array.prototype,
    {
      ...copyingMethods((list) => Array.from(list)),
      toSpliced(...args) {
        const copy = Array.from(this);
        Reflect.apply(copy.splice, copy, args);
        return copy;
      },
    },
  ],
  [Object.getPrototypeOf(Int8Array.prototype), copyingMethods((list) => list.slice())],
  [
    String.prototype,
    {
      isWellFormed() {
        return String(this).search(LONE_SURROGATES) < 0;
      },
      toWellFormed() {
        return String(this).replace(LONE_SURROGATES, '\ufffd');
      },
    },
  ],
  [
    ArrayBuffer.prototype,
    {
      transfer(length) {
        return transfer(this, length, this.resizable ? { maxByteLength: this.maxByteLength } : undefined);
      },
      transferToFixedLength(length) {
        return transfer(this, length);
      },
    },
  ],
];

/** @this {ArrayBuffer} */
function isDetached() {
  try {
    return (new Uint8Array(this), false);
  } catch {
    return true;
  }
}

exports.supplyBuiltIns = function supplyBuiltIns() {
  for (const [owner, methods] of POLYFILLS)
    for (const name in methods) if (!(name in owner)) define(owner, name, methods[name]);
  if (!('detached' in ArrayBuffer.prototype))
    Object.defineProperty(ArrayBuffer.prototype, 'detached', { get: isDetached, configurable: true });
};

/** No script can supply these. Each has the error that its use gives. @type {[RegExp, string][]} */
const BEYOND_REACH = [
  [/flags supplied to RegExp constructor '\w*v\w*'/, 'the flag `v` in `new RegExp`; a literal may have it'],
  [/Invalid value used (as weak map key|in weak set)|target must be an object/, 'symbols as weak keys'],
  [
    /JSON\.(rawJSON|isRawJSON) is not|(reading|property) 'source'/,
    "`JSON.rawJSON`, and the `source` of a reviver's value",
  ],
  [/WebAssembly.*(enable with --experimental-wasm-relaxed|invalid simd opcode)/i, "WebAssembly's relaxed SIMD"],
];

/** For an error of a game whose phone has V8 11.6. @param {string} message */
exports.describeLack = function describeLack(message) {
  const [, feature] = BEYOND_REACH.find(([sign]) => sign.test(message)) ?? [];
  return (
    feature &&
    `If the game uses this, it is a gap in jsb, and no fault of the game: the phone's V8 is newer than jsb's, and has ${feature}.`
  );
};
