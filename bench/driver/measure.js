'use strict';
// Timing whole processes, and turning samples into a table.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');

const bunIn = (checkout) => fs.realpathSync(`${checkout}/bench/node_modules/.bin/bun`);

/**
 * Runs a command that must succeed, and returns its standard output. With `mayFail` it may exit with 1. With `saying`
 * it must print that text, which shows that it did the work. `giving` names another stream to return.
 */
function run([program, ...args], { mayFail = false, saying = '', giving = 'stdout', ...options } = {}) {
  const result = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28, ...options });
  const hasEnded = result.status === 0 || (mayFail && result.status === 1);
  if (!hasEnded || !(result.stderr.includes(saying) || result.stdout.includes(saying))) {
    throw new Error(`${program} ${args.slice(0, 4).join(' ')} failed: ${result.error ?? ''}\n${result.stderr}`);
  }
  return result[giving];
}

/** For `run`: a real game may have faults, and its key is in NAME.key beside it. */
function optionsOfRealGame(game) {
  const key = fs.existsSync(`${game}.key`) ? { JSB_KEY: fs.readFileSync(`${game}.key`, 'utf8').trim() } : {};
  return { mayFail: true, env: { ...process.env, ...key } };
}

function millisecondsOf(command, options) {
  const start = performance.now();
  run(command, options);
  return performance.now() - start;
}

/**
 * Takes one sample of each contender in turn, so that a change in the machine's load falls on all of them.
 * A first round warms the caches and is dropped, unless they are warm or only one round is asked for.
 */
function sampleInTurns(rounds, contenders, { isWarm = false } = {}) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = rounds > 1 && !isWarm ? -1 : 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(contenders)) {
      const sample = measure();
      if (round >= 0) samples[name].push(sample);
    }
  }
  return samples;
}

function quantile(samples, share) {
  const sorted = [...samples].sort((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  return sorted[Math.floor(place)] + (sorted[Math.ceil(place)] - sorted[Math.floor(place)]) * (place % 1);
}

const median = (samples) => quantile(samples, 0.5);
const digits = (number) => Number(number.toPrecision(3)).toLocaleString('en-US');

function describeTime(milliseconds) {
  if (milliseconds >= 1000) return `${digits(milliseconds / 1000)} s`;
  if (milliseconds >= 1) return `${digits(milliseconds)} ms`;
  return milliseconds >= 1e-3 ? `${digits(milliseconds * 1e3)} µs` : `${digits(milliseconds * 1e6)} ns`;
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function printHeader(...cells) {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}

/** Prints one row from samples in milliseconds: the median of the rounds' ratios, with its quartiles. */
function compare(work, ours, peer, theirs) {
  const shares = ours.map((time, round) => time / theirs[round]);
  const isAhead = median(shares) <= 1;
  const ratios = isAhead ? shares.map((share) => 1 / share) : shares;
  const [low, middle, high] = [0.25, 0.5, 0.75].map((point) => digits(quantile(ratios, point)));
  const ratio = `${middle}× ${isAhead ? 'as fast' : 'the time'}${ratios.length > 1 ? ` (${low}–${high})` : ''}`;
  printRow(work, describeTime(median(ours)), peer, describeTime(median(theirs)), ratio);
}

module.exports = {
  bunIn,
  compare,
  describeTime,
  digits,
  median,
  millisecondsOf,
  optionsOfRealGame,
  printHeader,
  printRow,
  run,
  sampleInTurns,
};
