'use strict';
// Hides a member from the game's scripts. Tests and jsb's own modules share the game's context, and keep it.

const { callerIsGame } = require('native:caller');

/** @type {(owner: object, name: string, value: unknown, enumerable?: boolean) => unknown} */
const define = (owner, name, value, enumerable = false) =>
  Object.defineProperty(owner, name, { value, enumerable, writable: true, configurable: true });

/**
 * A polyfill takes the member's place for everyone.
 * @param {object} owner
 * @param {string} name
 * @param {{forGame?: unknown, isSpared?: () => boolean}} [options] What the game gets instead, and a native function
 *   that tells which of its scripts keep the member.
 */
function hideMember(owner, name, { forGame, isSpared } = {}) {
  const real = Object.getOwnPropertyDescriptor(owner, name);
  if (!real) return;
  Object.defineProperty(owner, name, {
    configurable: true,
    get() {
      if (callerIsGame() && !isSpared?.()) return forGame;
      return real.get ? real.get.call(this) : real.value;
    },
    set(value) {
      if (real.set && (!callerIsGame() || isSpared?.())) real.set.call(this, value);
      else define(this, name, value, !forGame);
    },
  });
}

module.exports = { define, hideMember };
