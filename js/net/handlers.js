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
 * What the handler throws is reported as uncaught, and the later events still come.
 * @param {HandlerOwner} target
 * @param {string} type
 * @param {object} [details]
 */
function fire(target, type, details) {
  const handler = Reflect.get(target, `on${type}`);
  try {
    if (typeof handler === 'function') handler.call(target, { type, target, currentTarget: target, ...details });
  } catch (error) {
    reportError(error);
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

module.exports = { HandlerOwner, fire, defineStates };
