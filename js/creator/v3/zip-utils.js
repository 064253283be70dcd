'use strict';
// `native.zipUtils`.

const { error } = require('native:log');
const media = require('native:media');
const { os } = require('native:profile');
const { noOps } = require('../../device/classes.js');

const CCZ_HEADER_BYTES = 16;

/** @type {(bytes: Uint8Array) => boolean} */
const isGZip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;
/** @type {(bytes: Uint8Array) => boolean} */
const isCCZ = (bytes) =>
  bytes.length >= CCZ_HEADER_BYTES && /CCZ[!p]/.test(String.fromCharCode(...bytes.subarray(0, 4)));
/** @type {(bytes: Uint8Array | null) => ArrayBufferLike | null} */
const bufferOf = (bytes) => (bytes?.length ? bytes.buffer : null);
/** A release build does not decrypt, so it has no use for the keys. @type {(bytes: Uint8Array) => unknown} */
const inflateCCZ = (bytes) => (isCCZ(bytes) ? bufferOf(media.unpack(bytes)) : null);

/** @type {(use: (bytes: Uint8Array) => unknown) => (input: unknown) => unknown} */
const takingBytes = (use) => (input) => {
  if (typeof input === 'string') return use(media.encodeText(input) ?? new Uint8Array());
  if (input instanceof ArrayBuffer) return use(new Uint8Array(input));
  if (ArrayBuffer.isView(input)) return use(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
  return error('native.zipUtils: a phone takes only a string, an ArrayBuffer or a typed array');
};

/** @type {(use: (bytes: Uint8Array, path: string) => unknown) => (path: unknown) => unknown} */
const takingFile = (use) => (path) =>
  typeof path === 'string'
    ? use(new Uint8Array(/** @type {any} */ (globalThis).jsb.fileUtils.getDataFromFile(path)), path)
    : error('native.zipUtils: a phone takes only a string as a path');

/** A phone opens this one itself, so it knows no search path and cannot look into an APK. @param {string} path */
const isOnDisk = (path) => path.startsWith('/') || (os !== 'Android' && path.startsWith('@assets/'));

exports.zipUtils = {
  inflateMemory: takingBytes((bytes) => (isCCZ(bytes) ? null : bufferOf(media.unpack(bytes)))),
  inflateGZipFile: takingFile((bytes, path) =>
    isOnDisk(path) ? bufferOf(isGZip(bytes) ? media.unpack(bytes) : bytes) : null,
  ),
  isGZipFile: takingFile(isGZip),
  isGZipBuffer: takingBytes(isGZip),
  inflateCCZFile: takingFile(inflateCCZ),
  inflateCCZBuffer: takingBytes(inflateCCZ),
  isCCZFile: takingFile(isCCZ),
  isCCZBuffer: takingBytes(isCCZ),
  ...noOps('setPvrEncryptionKeyPart setPvrEncryptionKey'),
};
