'use strict';
// WebSocket. In a Creator build it has a phone's members and events, which are fewer than a browser's.

const profile = require('native:profile');
const { copyBytes } = require('./bytes.js');
const { HandlerOwner, callHandler, fire } = require('./handlers.js');

const STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 };
const [NORMAL_CLOSURE, NO_STATUS, ABNORMAL_CLOSURE] = [1000, 1005, 1006];

const isPhone = profile.isCreatorBuild();
const isAndroid = profile.os === 'Android';
/** From Creator 3.5, Android's sockets come from another library. */
const hasNewAndroidSockets = () => isAndroid && profile.isCreatorFrom('3.5');

/** What the `close` event says of a failure. @param {string} message */
function failureDetails(message) {
  if (!isPhone) return { code: ABNORMAL_CLOSURE, reason: '', wasClean: false };
  return isAndroid ? { code: 2, reason: message, wasClean: false } : { code: 0, reason: 'onerror', wasClean: true };
}

class WebSocket extends (isPhone ? class {} : HandlerOwner) {
  protocol = '';
  #state = STATES.CONNECTING;
  #link;

  /**
   * @param {string} url
   * @param {string | string[]} [protocols]
   * @param {string} [caFile]
   */
  constructor(url, protocols = [], caFile = '') {
    super();
    this.url = this.URL = String(url);
    if (!isPhone) this.binaryType = 'arraybuffer';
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
    if (message === undefined && isPhone) throw new TypeError('WebSocket.send: a phone takes only text or bytes');
    this.#link.send(message ?? String(data));
  }

  /** Either may be left out. @param {unknown[]} args A code and a reason. */
  close(...args) {
    if (this.#state >= STATES.CLOSING) return;
    this.#state = STATES.CLOSING;
    const given = isPhone && !isAndroid ? [] : args;
    const [code, reason] = ['number', 'string'].map((type) => given.find((value) => typeof value === type));
    const usualReason = isPhone && code !== undefined ? 'no_reason' : '';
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
    const isQuiet = event.type === 'close' || (event.wasOpen && isPhone && isAndroid && !hasNewAndroidSockets());
    if (!isQuiet) this.#fire('error');
    const details =
      event.type === 'close'
        ? { code: event.code, reason: event.reason, wasClean: true }
        : failureDetails(event.message);
    this.#fire('close', isPhone && !profile.isCreatorFrom('3.6.1') ? {} : details);
  }

  /** @type {(type: string, details?: object) => void} */
  #fire(type, details) {
    if (isPhone) callHandler(Reflect.get(this, `on${type}`), this, { type, target: this, ...details });
    else fire(this, type, details);
  }
}

Object.assign(WebSocket, STATES);
for (const [name, value] of Object.entries(STATES)) {
  Object.defineProperty(WebSocket.prototype, name, {
    get: () => (!isPhone || profile.isCreatorFrom('2.4') ? value : undefined),
    configurable: true,
  });
}

module.exports = { WebSocket };
