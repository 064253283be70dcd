'use strict';
// The test's side of the game's talk with the outside: what it answers, and what the game has asked.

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
  replyTo(name, reply) {
    replies.set(name, reply);
    recorder().replies.set(name, reply);
  },

  /** @param {string} [name] */
  nativeCalls: (name) => allCalls().filter((call) => name === undefined || call.name === name),

  clearNativeCalls() {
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
