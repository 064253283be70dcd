'use strict';
// The global `network`: scripted answers to requests and sockets, in whichever context the game runs now.

const { connect, replies, responders, socketRoutes } = require('./routes.js');

module.exports = {
  /** @type {(url: string, answer?: object | Function) => void} */
  reply(url, answer) {
    if (typeof answer !== 'function') return replies().reply(url, answer);
    replies().reply(url, {}, responders.push(answer));
    connect();
  },

  /** @type {(pattern: string | RegExp, serve: Function) => void} */
  routeWebSocket(pattern, serve) {
    if (typeof serve !== 'function') throw new TypeError('network.routeWebSocket needs a URL and a function.');
    socketRoutes.unshift({ pattern, serve });
    connect();
  },

  requests: () => replies().requests(),

  reset() {
    replies().reset();
    socketRoutes.length = 0;
  },
};
