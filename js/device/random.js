'use strict';
// `Math` with a seeded `random`: the generator sfc32, which gives the same numbers on every version of V8.

const Math = require('native:Math');
const { seed, boot } = require('native:profile');

const WARM_UP_ROUNDS = 15;

// Counting the boots keeps a restarted game from drawing the same numbers again.
const state = Int32Array.of(seed % 2 ** 32, Math.floor(seed / 2 ** 32), boot, 1);

function next() {
  const result = state[0] + state[1] + state[3]++;
  state[0] = state[1] ^ (state[1] >>> 9);
  state[1] = state[2] + (state[2] << 3);
  state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
  return result >>> 0;
}

for (let round = 0; round < WARM_UP_ROUNDS; round++) next();

Math.random = function random() {
  return ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
};

exports.Math = Math;
