'use strict';
// Answers that a test scripts for URLs. XMLHttpRequest, the downloader and the updater all get them.

const network = require('native:network');

/**
 * @typedef {object} Reply
 * @property {number} [status]
 * @property {unknown} [body] Text, bytes, or any other value as JSON.
 * @property {Record<string, string>} [headers]
 * @property {number} [delay] Milliseconds on the virtual clock.
 * @property {string} [error] Fails the request with this message, as a lost connection would.
 */

/** @param {unknown} body */
function encode(body) {
  const isRaw = typeof body === 'string' || body instanceof ArrayBuffer || ArrayBuffer.isView(body);
  return isRaw ? body : JSON.stringify(body);
}

/**
 * @param {string} url Matches whatever the query is. A final `*` stands for any rest. The latest match wins.
 * @param {Reply} [answer]
 */
function reply(url, answer = {}) {
  if (typeof answer !== 'object') throw new TypeError('a reply is an object, such as { body: "text" }');
  const { status = 200, body = '', headers = {}, delay = 0, error = '', ...rest } = answer;
  const [unknown] = Object.keys(rest);
  if (unknown) throw new TypeError(`a reply has status, body, headers, delay and error, but no ${unknown}`);
  const lines = Object.entries(headers).map(([name, value]) => /** @type {[string, string]} */ ([name, String(value)]));
  network.reply(url, status, lines, encode(body), delay, error);
}

/** The requests that replies have answered, in order. */
function requests() {
  return network.answered().map((request) => ({ ...request, headers: Object.fromEntries(request.headers) }));
}

module.exports = { reply, requests, reset: network.clearReplies };
