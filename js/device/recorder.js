'use strict';
// The calls that would leave the game on a phone, kept for tests to read, and the replies that tests give to them.

/** Only the latest calls are kept, so that a call in every frame cannot fill the heap. */
const MAX_CALLS = 100_000;

/** @type {{ name: string, args: unknown[] }[]} */
const calls = [];
/** @type {Map<string, unknown>} */
const replies = new Map();

/**
 * @param {string} name
 * @param {unknown[]} args
 * @param {unknown} [fallback] The result if no reply is set.
 */
function record(name, args, fallback) {
  if (calls.length === MAX_CALLS) calls.splice(0, MAX_CALLS / 2);
  calls.push({ name, args });
  if (!replies.has(name)) return fallback;
  const reply = replies.get(name);
  return typeof reply === 'function' ? reply(...args) : reply;
}

/**
 * A function that only records its calls.
 * @param {string} name
 * @param {unknown} [result]
 */
function recorded(name, result) {
  return (/** @type {unknown[]} */ ...args) => record(name, args, result);
}

/**
 * @param {string} name
 * @param {unknown} reply The result of such calls, or a function from their arguments to it.
 */
function setReply(name, reply) {
  replies.set(name, reply);
}

/** @param {string} name */
const hasReply = (name) => replies.has(name);

module.exports = { calls, hasReply, record, recorded, setReply };
