'use strict';
// The `TextEncoder` and `TextDecoder` of Creator 3.6 and later, which take far less than a browser's.

const { callerIsGame } = require('native:caller');
const { error, warn } = require('native:log');
const media = require('native:media');
const { isCreatorFrom } = require('native:profile');
const { defineClasses } = require('../../device/classes.js');

const UNKNOWN_LABEL = Symbol('unknownLabel');

/** @param {ArrayBufferView} bytes */
function decodeUtf16({ buffer, byteOffset, byteLength }) {
  const units = new Uint16Array(buffer.slice(byteOffset, byteOffset + byteLength - (byteLength % 2)));
  return Array.from(units, (unit) => String.fromCharCode(unit)).join('');
}

/** A phone logs such a call, and gives nothing. @type {(method: string, wanted: string) => void} */
const refuse = (method, wanted) =>
  error(`${method}: a phone takes ${wanted} and no other argument, and gives undefined`);

module.exports = defineClasses({
  TextEncoder: {
    fields: { encoding: 'utf-8' },
    methods: {
      encode(...args) {
        if ((args.length !== 1 || typeof args[0] !== 'string') && callerIsGame())
          return refuse('TextEncoder.encode', 'one string');
        return media.encodeText(String(args[0] ?? '')) ?? new Uint8Array();
      },
    },
  },
  TextDecoder: {
    construct(label = 'utf-8') {
      const isUtf16 = /^utf-16(le)?$/i.test(label) && isCreatorFrom('3.8.4');
      if (!isUtf16 && !/utf-?8$/i.test(label)) this[UNKNOWN_LABEL] = label;
      Object.assign(this, { encoding: isUtf16 ? 'utf-16le' : 'utf-8', fatal: false, ignoreBOM: false });
    },
    methods: {
      decode(...args) {
        const [bytes = new Uint8Array()] = args;
        if ((args.length !== 1 || !ArrayBuffer.isView(args[0]) || bytes instanceof DataView) && callerIsGame())
          return refuse('TextDecoder.decode', 'one typed array');
        if (this[UNKNOWN_LABEL]) warn(`TextDecoder: this phone lacks ${this[UNKNOWN_LABEL]}, and reads it as UTF-8`);
        return this.encoding === 'utf-8'
          ? media.decodeText(bytes)
          : decodeUtf16(bytes.buffer ? bytes : new Uint8Array(bytes));
      },
    },
  },
});
