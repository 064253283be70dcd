'use strict';
// WebSocket, with a phone's members and events, which are fewer than a browser's.

const profile = require('native:profile');
const { withListedMembers } = require('../device/classes.js');
const { copyBytes } = require('./bytes.js');
const { callHandler } = require('./handlers.js');

const STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 };
const [NORMAL_CLOSURE, NO_STATUS] = [1000, 1005];

const isAndroid = profile.os === 'Android';
/** From Creator 3.5, Android's sockets come from another library. */
const hasNewAndroidSockets = () => isAndroid && profile.isCreatorFrom('3.5');

/** What the `close` event says of a failure. @param {string} message */
const failureDetails = (message) =>
  isAndroid ? { code: 2, reason: message, wasClean: false } : { code: 0, reason: 'onerror', wasClean: true };

class WebSocket {
  protocol = '';
  #state = STATES.CONNECTING;
  #link;

  /**
   * @param {string} url
   * @param {string | string[]} [protocols]
   * @param {string} [caFile]
   */
  constructor(url, protocols = [], caFile = '') {
    this.url = this.URL = String(url);
    const offered = [protocols ?? []].flat().filter(Boolean).map(String);
    this.#link = require('./links.js').openLink(this.url, offered, String(caFile ?? ''), (event) =>
      this.#hear(event, offered),
    );
  }

  get readyState() {
    return this.#state;
  }

  get bufferedAmount() {
    return this.#link.bufferedAmount();
  }

  get extensions() {
    return '';
  }

  /** Cocos drops what is sent while a socket is not open. @param {unknown} data */
  send(data) {
    if (this.#state !== STATES.OPEN) return;
    const message = typeof data === 'string' ? data : copyBytes(data);
    if (message === undefined) throw new TypeError('WebSocket.send: a phone takes only text or bytes');
    this.#link.send(message);
  }

  /** Either may be left out. @param {unknown[]} args A code and a reason. */
  close(...args) {
    if (this.#state >= STATES.CLOSING) return;
    this.#state = STATES.CLOSING;
    const given = isAndroid ? args : [];
    const [code, reason] = ['number', 'string'].map((type) => given.find((value) => typeof value === type));
    const usualReason = code === undefined ? '' : 'no_reason';
    this.#link.close(
      Number(code ?? (reason === undefined ? NORMAL_CLOSURE : NO_STATUS)),
      String(reason ?? usualReason),
    );
  }

  /** @type {(event: import('./links.js').LinkEvent, offered: string[]) => void} */
  #hear(event, offered) {
    if (event.type === 'message') return this.#fire('message', { data: event.data });
    if (event.type === 'open') {
      if (this.#state !== STATES.CONNECTING) return;
      this.#state = STATES.OPEN;
      this.protocol = hasNewAndroidSockets() ? offered.join(', ') : event.protocol;
      return this.#fire('open');
    }
    this.#state = STATES.CLOSED;
    const isQuiet = event.type === 'close' || (event.wasOpen && isAndroid && !hasNewAndroidSockets());
    if (!isQuiet) this.#fire('error');
    const details =
      event.type === 'close'
        ? { code: event.code, reason: event.reason, wasClean: true }
        : failureDetails(event.message);
    this.#fire('close', profile.isCreatorFrom('3.6.1') ? details : {});
  }

  /** @type {(type: string, details?: object) => void} */
  #fire(type, details) {
    callHandler(Reflect.get(this, `on${type}`), this, { type, target: this, ...details });
  }
}

Object.assign(WebSocket, STATES);
for (const [name, value] of Object.entries(STATES)) {
  Object.defineProperty(WebSocket.prototype, name, {
    get: () => (profile.isCreatorFrom('2.4') ? value : undefined),
    configurable: true,
  });
}

module.exports = { WebSocket: withListedMembers(WebSocket) };
