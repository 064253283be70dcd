'use strict';
// The game's native calls, as lines. It runs no getter, since a replay would not.

const { calls } = require('../device/recorder.js');

const LONGEST_TEXT = 200;
const MOST_MEMBERS = 12;
const DEEPEST = 2;

/** @type {(value: unknown, depth?: number) => string} */
function show(value, depth = 0) {
  if (typeof value === 'string')
    return JSON.stringify(value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value);
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth === DEEPEST || ArrayBuffer.isView(value)) return '{…}';
  const names = Object.keys(value);
  const members = names.slice(0, MOST_MEMBERS).map((name) => {
    const shown = show(Object.getOwnPropertyDescriptor(value, name)?.value, depth + 1);
    return Array.isArray(value) ? shown : `${name}: ${shown}`;
  });
  if (names.length > MOST_MEMBERS) members.push('…');
  return Array.isArray(value) ? `[${members.join(', ')}]` : `{${members.join(', ')}}`;
}

/** The latest, since the last restart. @param {number} most */
exports.listCalls = (most) => calls.slice(-most).map(({ name, args }) => `${name}(${show(args).slice(1, -1)})`);
