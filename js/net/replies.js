'use strict';
// Answers that a test scripts for URLs. XMLHttpRequest, the downloader and the updater all get them.

const { reportError } = require('native:log');
const network = require('native:network');
const { copyBytes } = require('./bytes.js');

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
  return typeof body === 'string' ? body : (copyBytes(body) ?? JSON.stringify(body));
}

/** @type {(answer: Reply, responder?: number) => network.Reply} */
function checked(answer, responder = 0) {
  if (typeof answer !== 'object') throw new TypeError('a reply is an object, such as { body: "text" }');
  const { status = 200, body = '', headers = {}, delay = 0, error = '', ...rest } = answer;
  const [unknown] = Object.keys(rest);
  if (unknown) throw new TypeError(`a reply has status, body, headers, delay and error, but no ${unknown}`);
  const lines = Object.entries(headers).map(([name, value]) => /** @type {[string, string]} */ ([name, String(value)]));
  return { status, headers: lines, body: encode(body), delay, error, responder };
}

/**
 * @param {string} url Matches whatever the query is. A final `*` stands for any rest. The latest match wins.
 * @param {Reply} [answer]
 * @param {number} [responder] The number of a function that answers in its place.
 */
const reply = (url, answer = {}, responder = 0) => network.reply(url, checked(answer, responder));

/**
 * The body is text unless that would lose bytes. `bytes` is not enumerable, so `toEqual` need not mention it.
 * @param {network.Request} request
 */
function describe({ method, url, headers, body, bytes, isBinary }) {
  const isText = !isBinary || !body.includes('\uFFFD');
  const request = { method, url, headers: Object.fromEntries(headers), body: isText ? body : bytes };
  return Object.defineProperty(request, 'bytes', { value: bytes });
}

/** The requests that replies have answered, in order. */
const requests = () => network.answered().map(describe);

/**
 * A function that gives nothing never answers. One that throws is reported, and its request fails.
 * @param {(responder: number, request: object) => Reply | undefined | Promise<Reply | undefined>} respond
 */
function setResponder(respond) {
  network.setResponder(async (responder, request, ticket) => {
    try {
      const answer = await respond(responder, describe(request));
      if (answer !== undefined) network.settle(ticket, checked(answer));
    } catch (error) {
      reportError(error);
      network.settle(ticket, checked({ error: `its reply threw ${error}` }));
    }
  });
}

module.exports = { reply, requests, reset: network.clearReplies, setResponder };
