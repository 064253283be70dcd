'use strict';
// The test's side of the game's talk with the outside: what it answers, and what the game has asked.

const { checked, optionsOf } = require('./arguments.js');
const { recorder } = require('./modules.js');

/** @typedef {{name: string, args: unknown[]}} NativeCall */

/** @type {Map<string, unknown>} */
const replies = new Map();
/** Those made before the latest restart. @type {NativeCall[]} */
let earlierCalls = [];

const allCalls = () => [...earlierCalls, ...recorder().calls];

/** Members of `game`. */
const calls = {
  /**
   * @param {string} name
   * @param {unknown} reply
   */
  replyTo(name, reply, options = {}) {
    optionsOf('game.replyTo', options);
    replies.set(name, reply);
    recorder().replies.set(name, reply);
  },

  /** @param {string} [name] */
  nativeCalls(name, options = {}) {
    optionsOf('game.nativeCalls', options);
    if (name !== undefined) checked('game.nativeCalls', 'name', name);
    return allCalls().filter((call) => name === undefined || call.name === name);
  },

  clearNativeCalls(options = {}) {
    optionsOf('game.clearNativeCalls', options);
    earlierCalls = [];
    recorder().calls.length = 0;
  },
};

function beforeRestart() {
  const detach = require('./detach.js');
  const copies = new Map();
  for (const call of recorder().calls) earlierCalls.push(detach(call, copies));
}

function afterRestart() {
  for (const [name, reply] of replies) recorder().replies.set(name, reply);
}

module.exports = { calls, beforeRestart, afterRestart };
