'use strict';
// The far end of a WebSocket: a test's function, if one has the route, or else the real server.

const loop = require('native:loop');
const network = require('native:network');
const sockets = require('native:sockets');
const { copyBytes } = require('./bytes.js');
const { callHandler } = require('./handlers.js');

/**
 * @typedef {import('native:sockets').Event} LinkEvent
 *
 * @typedef {object} Link
 * @property {(data: string | ArrayBuffer) => void} send
 * @property {(code: number, reason: string) => void} close
 * @property {() => number} bufferedAmount
 * @property {() => void} drop Tells the far end alone that the link is gone.
 */

const [NORMAL_CLOSURE, GOING_AWAY] = [1000, 1001];
/** No server can send this code. A test gives it to drop the link. */
const ABNORMAL_CLOSURE = 1006;

/** @type {(url: string) => Function | undefined} */
let findRoute = () => undefined;
/** For each link that has not ended, what cuts it. @type {Set<() => void>} */
const cuts = new Set();

/** Each step takes a tick of the virtual clock. @type {(url: string, protocols: string[], serve: Function, hear: (event: LinkEvent) => void) => Link} */
function openRouted(url, protocols, serve, hear) {
  /** @type {{message?: Function, close?: Function}} */
  const server = {};
  let [isOpen, isOver] = [false, false];
  /** @type {(action: () => void) => void} */
  const later = (action) => void loop.schedule(() => isOver || action(), 0);
  /** @param {LinkEvent} last */
  function end(last) {
    isOver = true;
    hear(last);
  }

  const socket = {
    url: () => url,
    protocols: () => protocols,
    onMessage: (/** @type {Function} */ handler) => void (server.message = handler),
    onClose: (/** @type {Function} */ handler) => void (server.close = handler),
    /** @param {unknown} message */
    send(message) {
      const data = typeof message === 'string' ? message : copyBytes(message);
      if (data === undefined) throw new TypeError('socket.send needs text or bytes.');
      later(() => hear({ type: 'message', data }));
    },
    close({ code = NORMAL_CLOSURE, reason = '' } = {}) {
      if (code !== ABNORMAL_CLOSURE) later(() => end({ type: 'close', code, reason }));
      else if (isOpen) later(() => end({ type: 'error', message: reason || 'the link was dropped', wasOpen: true }));
      else end({ type: 'error', message: reason || 'the connection was refused', wasOpen: false });
    },
  };
  later(() => {
    callHandler(serve, undefined, socket);
    isOpen = true;
    if (!isOver) hear({ type: 'open', protocol: protocols[0] ?? '' });
  });

  return {
    bufferedAmount: () => 0,
    drop() {
      isOver = true;
      if (isOpen) loop.schedule(() => callHandler(server.close, undefined, ABNORMAL_CLOSURE, ''), 0);
    },
    send: (data) =>
      later(() => callHandler(server.message, undefined, typeof data === 'string' ? data : new Uint8Array(data))),
    close(code, reason) {
      if (!isOpen) {
        isOver = true;
        loop.schedule(() => hear({ type: 'close', code, reason }), 0);
      }
      later(() => {
        callHandler(server.close, undefined, code, reason);
        end({ type: 'close', code, reason });
      });
    },
  };
}

/** @type {(url: string, protocols: string[], caFile: string, hear: (event: LinkEvent) => void) => Link} */
function openReal(url, protocols, caFile, hear) {
  const id = sockets.open(url, protocols.join(', '), caFile, (event) => {
    if (event.type === 'error' && !event.wasOpen) network.noteUnanswered(url);
    hear(event);
  });
  return {
    send: (data) => sockets.send(id, data),
    close: (code, reason) => sockets.close(id, code, reason),
    bufferedAmount: () => sockets.bufferedAmount(id),
    drop: () => sockets.close(id, GOING_AWAY, ''),
  };
}

/** @type {Link} */
const DEAD_LINK = { send() {}, close() {}, drop() {}, bufferedAmount: () => 0 };

/** @type {typeof openReal} */
exports.openLink = function openLink(url, protocols, caFile, hear) {
  let wasOpen = false;
  /** @param {LinkEvent} event */
  function relay(event) {
    if (!cuts.has(cut)) return;
    wasOpen ||= event.type === 'open';
    if (event.type === 'close' || event.type === 'error') cuts.delete(cut);
    hear(event);
  }
  function cut() {
    link.drop();
    relay({ type: 'error', message: 'the phone is offline', wasOpen });
  }
  const serve = findRoute(url);
  let link = DEAD_LINK;
  const ban = network.findBan(url);
  if (ban) loop.schedule(() => relay({ type: 'error', message: ban, wasOpen }), 0);
  else if (network.isCutOff()) loop.schedule(cut, 0);
  else link = serve ? openRouted(url, protocols, serve, relay) : openReal(url, protocols, caFile, relay);
  cuts.add(cut);
  return link;
};

/** Going offline fails every request, and drops every link. @param {boolean} isOffline */
exports.setOffline = function setOffline(isOffline) {
  network.setCutOff(isOffline);
  if (isOffline) for (const cut of [...cuts]) cut();
};

/** @param {typeof findRoute} router */
exports.setRouter = (router) => void (findRoute = router);
