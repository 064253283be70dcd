'use strict';
// XMLHttpRequest as a phone has it. It is far from a browser's: its handlers get no event, a failure never reaches
// state 4, and it can be opened only once.

const { warn } = require('native:log');
const network = require('native:network');
const profile = require('native:profile');
const { withListedMembers } = require('../device/classes.js');
const { callHandler, parseJsonOrNull } = require('./handlers.js');

const [UNSENT, OPENED, DONE] = [0, 1, 4];
/** A phone gives the transfer this much longer than the script does, and reads the sum back. */
const TIMEOUT_MARGIN = 2000;

class XMLHttpRequest {
  readyState = UNSENT;
  status = 0;
  statusText = '';
  /** @type {unknown} */
  response = null;
  responseText = '';
  responseType = 'text';
  withCredentials = false;

  #method = '';
  #url = '';
  #timeout = 0;
  /** @type {Map<string, string>} */
  #requestHeaders = new Map();
  /** By lower-case name. @type {Map<string, string>} */
  #responseHeaders = new Map();
  #transfer = 0;

  get timeout() {
    return this.#timeout > 0 ? this.#timeout + TIMEOUT_MARGIN : 0;
  }

  set timeout(milliseconds) {
    this.#timeout = Number(milliseconds);
  }

  /** @type {(method: string, url: string) => boolean} */
  open(method, url) {
    if (this.readyState !== UNSENT) return false;
    this.#method = String(method).toUpperCase();
    this.#url = String(url).trim();
    this.status = 0;
    this.#enter(OPENED);
    return true;
  }

  /** @type {(name: string, value: string) => void} */
  setRequestHeader(name, value) {
    const earlier = this.#requestHeaders.get(String(name));
    this.#requestHeaders.set(String(name), earlier ? `${earlier},${value}` : String(value));
  }

  /** @param {network.Body | null} [body] */
  send(body) {
    if (this.#method === 'PATCH' && !profile.isCreatorFrom('3.8.1')) {
      return warn(`XMLHttpRequest: before Creator 3.8.1 a phone never sends PATCH, as to ${this.#url}`);
    }
    const wantsBytes = this.responseType === 'arraybuffer';
    const headers = [...this.#requestHeaders];
    this.#transfer = network.send(this.#method, this.#url, headers, body ?? '', this.#timeout, wantsBytes, (result) => {
      this.#transfer = 0;
      if ('failure' in result) this.#fail(result.failure);
      else this.#receive(result);
      this.#fire('loadend');
    });
    this.#fire('loadstart');
  }

  abort() {
    if (this.#transfer === 0) return;
    network.abort(this.#transfer);
    this.#transfer = 0;
    this.#enter(DONE);
    this.#fire('abort');
    this.#fire('loadend');
    this.readyState = UNSENT;
  }

  /** @param {string} name */
  getResponseHeader(name) {
    return this.#responseHeaders.get(String(name).toLowerCase()) ?? '';
  }

  getAllResponseHeaders() {
    return [...this.#responseHeaders].map(([name, value]) => `${name}: ${value}\n`).join('');
  }

  /** Text is always read as UTF-8. */
  overrideMimeType() {}

  /** Every builtin of Creator's adds these two. @type {(type: string, listener: Function | null) => void} */
  addEventListener(type, listener) {
    Reflect.set(this, `on${type}`, listener);
  }

  /** @param {string} type */
  removeEventListener(type) {
    Reflect.set(this, `on${type}`, null);
  }

  /** @param {string} type */
  #fire(type) {
    callHandler(Reflect.get(this, `on${type}`), this);
  }

  /** @param {number} state */
  #enter(state) {
    if (this.readyState === state) return;
    this.readyState = state;
    this.#fire('readystatechange');
  }

  /** @param {string} type */
  #fail(type) {
    this.status = 0;
    this.#fire(type);
    if (type === 'timeout') this.readyState = UNSENT;
  }

  /** @param {network.Response} response */
  #receive({ status, statusText, headers, body }) {
    this.#responseHeaders = new Map(headers.map(([name, value]) => [name.toLowerCase(), value]));
    this.status = status;
    this.statusText = statusText;
    this.responseText = typeof body === 'string' ? body : '';
    this.response = this.responseType === 'json' ? parseJsonOrNull(this.responseText) : body;
    this.#enter(DONE);
    this.#fire('load');
  }
}

module.exports = { XMLHttpRequest: withListedMembers(XMLHttpRequest) };
