'use strict';
// Calling a game's handlers, for the classes that are native on a phone.

const { reportError } = require('native:log');

/**
 * What a game's handler throws is reported as uncaught, and the later events still come.
 * @type {(handler: unknown, receiver: unknown, ...args: unknown[]) => void}
 */
function callHandler(handler, receiver, ...args) {
  try {
    if (typeof handler === 'function') handler.apply(receiver, args);
  } catch (error) {
    reportError(error);
  }
}

/** @param {string} text */
function parseJsonOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

module.exports = { callHandler, parseJsonOrNull };
