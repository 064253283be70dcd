'use strict';

/**
 * The bytes of an ArrayBuffer or of a view's own range, whichever context made it. Nothing for any other value.
 * @type {(value: any) => ArrayBuffer | undefined}
 */
exports.copyBytes = function copyBytes(value) {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice().buffer;
  return Object.prototype.toString.call(value) === '[object ArrayBuffer]'
    ? new Uint8Array(value).slice().buffer
    : undefined;
};
