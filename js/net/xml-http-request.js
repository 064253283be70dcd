'use strict';
// XMLHttpRequest, always asynchronous as in Cocos. A response arrives whole, on a later tick.

const network = require('native:network');
const { HandlerOwner, fire, defineStates, parseJsonOrNull } = require('./handlers.js');

const STATES = { UNSENT: 0, OPENED: 1, HEADERS_RECEIVED: 2, LOADING: 3, DONE: 4 };

class XMLHttpRequest extends HandlerOwner {
  readyState = STATES.UNSENT;
  status = 0;
  statusText = '';
  /** @type {unknown} */
  response = null;
  responseText = '';
  responseType = '';
  timeout = 0;
  withCredentials = false;

  #method = '';
  #url = '';
  /** @type {Map<string, [string, string]>} By lower-case name. */
  #requestHeaders = new Map();
  /** @type {network.Headers} */
  #responseHeaders = [];
  /** The transfer under way, or 0. */
  #transfer = 0;
  /** Rises with each open() and abort(), which end the events of the request before. */
  #generation = 0;
  #hasFailed = false;

  /**
   * @param {string} method
   * @param {string} url
   */
  open(method, url) {
    this.#forget();
    this.#method = String(method).toUpperCase();
    this.#url = String(url).trim();
    this.#requestHeaders.clear();
    this.#emit(STATES.OPENED);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  setRequestHeader(name, value) {
    const key = String(name).toLowerCase();
    const earlier = this.#requestHeaders.get(key);
    this.#requestHeaders.set(key, [String(name), earlier ? `${earlier[1]}, ${value}` : String(value)]);
  }

  /** @param {network.Body | null} [body] */
  send(body) {
    // As on a phone, a request that has failed can be sent again.
    if (this.#hasFailed) this.readyState = STATES.OPENED;
    if (this.readyState !== STATES.OPENED || this.#transfer) {
      throw new Error('XMLHttpRequest.send: call open() first, once for each send');
    }
    this.#hasFailed = false;
    this.#transfer = network.send(
      this.#method,
      this.#url,
      [...this.#requestHeaders.values()],
      body ?? '',
      Number(this.timeout),
      this.responseType === 'arraybuffer' || this.responseType === 'blob',
      (result) => ('failure' in result ? this.#fail(result.failure, result.message) : this.#receive(result)),
    );
    fire(this, 'loadstart');
  }

  abort() {
    const wasRunning = this.#transfer !== 0;
    this.#forget();
    if (!wasRunning || this.#fail('abort', 'aborted')) this.readyState = STATES.UNSENT;
  }

  /** @param {string} name */
  getResponseHeader(name) {
    const values = this.#responseHeaders.filter(([known]) => known.toLowerCase() === String(name).toLowerCase());
    return values.length > 0 ? values.map(([, value]) => value).join(', ') : null;
  }

  getAllResponseHeaders() {
    return this.#responseHeaders.map(([name, value]) => `${name}: ${value}\r\n`).join('');
  }

  /** Text is always read as UTF-8. */
  overrideMimeType() {}

  #forget() {
    network.abort(this.#transfer);
    this.#transfer = 0;
    this.#generation++;
    this.#hasFailed = false;
    this.#responseHeaders = [];
    Object.assign(this, { status: 0, statusText: '', response: null, responseText: '' });
  }

  /**
   * Enters a state and fires its events. False if a handler reopened or aborted this request.
   * @param {number} state
   * @param {string[]} [types]
   * @param {object} [details]
   */
  #emit(state, types = [], details = {}) {
    const generation = this.#generation;
    this.readyState = state;
    if (state === STATES.DONE) this.#transfer = 0;
    return ['readystatechange', ...types].every((type) => {
      fire(this, type, details);
      return generation === this.#generation;
    });
  }

  /**
   * @param {string} type
   * @param {string} message
   */
  #fail(type, message) {
    this.#hasFailed = type !== 'abort';
    return this.#emit(STATES.DONE, [type, 'loadend'], { message });
  }

  /** @param {network.Response} response */
  #receive({ status, statusText, headers, size, body }) {
    Object.assign(this, { status, statusText });
    this.#responseHeaders = headers;
    if (!this.#emit(STATES.HEADERS_RECEIVED)) return;

    if (typeof body === 'string') this.responseText = body.replace(/^\uFEFF/, '');
    const text = this.responseType === 'json' ? parseJsonOrNull(this.responseText) : this.responseText;
    this.response = typeof body === 'string' ? text : body;
    const progress = { lengthComputable: true, loaded: size, total: size };
    if (this.#emit(STATES.LOADING, ['progress'], progress)) this.#emit(STATES.DONE, ['load', 'loadend'], progress);
  }
}

defineStates(XMLHttpRequest, STATES);

module.exports = { XMLHttpRequest };
