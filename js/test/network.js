'use strict';
// The global `network`: scripted replies to HTTP requests, in whichever context the game runs now.

const host = require('./host.js');

/** @param {string} name */
const forward =
  (name) =>
  (/** @type {unknown[]} */ ...args) =>
    host.require('net/replies.js')[name](...args);

module.exports = { reply: forward('reply'), requests: forward('requests'), reset: forward('reset') };
