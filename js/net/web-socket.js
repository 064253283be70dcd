'use strict';
// A WebSocket that fails to connect, as on an offline phone.

const loop = require('native:loop');
const network = require('native:network');
const { HandlerOwner, fire, defineStates } = require('./handlers.js');

const STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 };
const ABNORMAL_CLOSURE = 1006;

class WebSocket extends HandlerOwner {
  /** @param {string} url */
  constructor(url) {
    super();
    this.url = String(url);
    this.readyState = STATES.CONNECTING;
    this.protocol = '';
    this.binaryType = 'arraybuffer';
    this.bufferedAmount = 0;
    network.noteUnanswered(this.url);
    loop.schedule(() => {
      this.readyState = STATES.CLOSED;
      fire(this, 'error');
      fire(this, 'close', { code: ABNORMAL_CLOSURE, reason: '', wasClean: false });
    }, 0);
  }

  /** Cocos drops what is sent while a socket is not open. */
  send() {}

  close() {
    if (this.readyState === STATES.CONNECTING) this.readyState = STATES.CLOSING;
  }
}

defineStates(WebSocket, STATES);

module.exports = { WebSocket };
