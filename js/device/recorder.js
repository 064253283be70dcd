'use strict';
// The calls that would leave the game on a phone, kept for tests to read, and the replies that tests give to them.

const { isUnderTest } = require('native:profile');

/** Only the latest calls are kept, so that a call in every frame cannot fill the heap. */
const MOST_CALLS = 100_000;
/** The characters, bytes and array elements in their arguments. */
const MOST_ITEMS = 2 ** 24;

/** @type {{ name: string, args: unknown[] }[]} */
const calls = [];
/** By a call's name, its result, or a function from its arguments to that. @type {Map<string, unknown>} */
const replies = new Map();

/** How often a call of each name was made. @type {Map<string, number>} */
const tally = new Map();
const MOST_TALLIED = 1000;

let itemsKept = 0;
/** The name of the first call that was handed a callback. */
let firstCallWithCallback = '';

/** @param {unknown} value */
function holdsCallback(value) {
  if (typeof value === 'function') return true;
  if (typeof value !== 'object' || value === null || Array.isArray(value) || ArrayBuffer.isView(value)) return false;
  return Object.values(Object.getOwnPropertyDescriptors(value)).some((member) => typeof member.value === 'function');
}

/** @type {(value: unknown) => number} */
function countItems(value) {
  if (typeof value === 'string' || Array.isArray(value)) return value.length;
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? value.byteLength : 0;
}

/** @type {(name: string, args: unknown[]) => void} */
function keep(name, args) {
  if (calls.length === MOST_CALLS || itemsKept > MOST_ITEMS) {
    calls.splice(0, calls.length / 2);
    itemsKept /= 2;
  }
  for (const value of args) itemsKept += countItems(value);
  calls.push({ name, args });
}

/**
 * @param {string} name
 * @param {unknown[]} args
 * @param {unknown} [fallback] The result if no reply is set.
 */
function record(name, args, fallback) {
  if (isUnderTest) keep(name, args);
  if (tally.size < MOST_TALLIED) tally.set(name, (tally.get(name) ?? 0) + 1);
  if (!firstCallWithCallback && args.some(holdsCallback)) firstCallWithCallback = name;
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

const awaitedCall = () => firstCallWithCallback;

module.exports = { awaitedCall, calls, record, recorded, replies, tally };
