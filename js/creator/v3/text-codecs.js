'use strict';
// Creator 3's `TextEncoder` and `TextDecoder`, which know UTF-8 alone.

const media = require('native:media');

class TextEncoder {
  encoding = 'utf-8';

  encode(text = '') {
    return media.encodeText(String(text)) ?? new Uint8Array();
  }
}

class TextDecoder {
  encoding = 'utf-8';

  /** @param {ArrayBuffer | ArrayBufferView} [bytes] */
  decode(bytes) {
    return bytes ? media.decodeText(bytes) : '';
  }
}

module.exports = { TextDecoder, TextEncoder };
