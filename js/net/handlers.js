'use strict';
// Events as Cocos' native classes have them: one handler for each, in an `on...` property.

const { reportError } = require('native:log');

class HandlerOwner {
  /**
   * @param {string} type
   * @param {Function | null} listener
   */
  addEventListener(type, listener) {
    Reflect.set(this, `on${type}`, listener);
  }

  /** @param {string} type */
  removeEventListener(type) {
    Reflect.set(this, `on${type}`, null);
  }
}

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

/** @type {(target: object, type: string, details?: object) => void} */
const fire = (target, type, details) =>
  callHandler(Reflect.get(target, `on${type}`), target, { type, target, currentTarget: target, ...details });

/** @param {string} text */
function parseJsonOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * Puts the ready states on a class and its instances.
 * @param {Function} owner
 * @param {Record<string, number>} states
 */
function defineStates(owner, states) {
  Object.assign(owner, states);
  Object.assign(owner.prototype, states);
}

module.exports = { HandlerOwner, callHandler, defineStates, fire, parseJsonOrNull };
