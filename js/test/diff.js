'use strict';
// A line diff between what was expected and what was received.

const host = require('./host.js');

const findCommonRuns = host.require('third-party/diff-sequences.js').default;

const CONTEXT_LINES = 5;
/** Past this many comparisons of lines, what is left of the two texts is shown as removed and added whole. */
const MOST_COMPARISONS = 5e6;

/**
 * @param {string} mark
 * @param {string[]} lines
 */
const marked = (mark, lines) => lines.map((line) => `${mark} ${line}`);

/**
 * @param {string[]} expected
 * @param {string[]} received
 */
function diffLines(expected, received) {
  /** @type {string[][]} */
  const runs = [];
  let [e, r, comparisons] = [0, 0, 0];
  /** @type {(count: number, inExpected: number, inReceived: number) => void} */
  const addUpTo = (count, inExpected, inReceived) => {
    runs.push(marked('-', expected.slice(e, inExpected)), marked('+', received.slice(r, inReceived)));
    [e, r] = [inExpected + count, inReceived + count];
    runs.push(marked(' ', expected.slice(inExpected, e)));
  };
  /** @type {(inExpected: number, inReceived: number) => boolean} */
  const isCommon = (inExpected, inReceived) => {
    if (++comparisons > MOST_COMPARISONS) throw new RangeError('The texts have too little in common.');
    return expected[inExpected] === received[inReceived];
  };
  try {
    findCommonRuns(expected.length, received.length, isCommon, addUpTo);
  } catch (error) {
    if (comparisons <= MOST_COMPARISONS) throw error;
  }
  addUpTo(0, expected.length, received.length);
  return runs.flat();
}

/**
 * Replaces each run of lines that is far from any change with an ellipsis.
 * @param {string[]} lines
 */
function collapse(lines) {
  const shown = lines.map((_, at) =>
    lines.slice(Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1).some((line) => line[0] !== ' '),
  );
  return lines.flatMap((line, at) => {
    if (shown[at]) return line;
    return at === 0 || shown[at - 1] ? '  …' : [];
  });
}

/**
 * @param {string} expected
 * @param {string} received
 */
module.exports = (expected, received) =>
  ['- Expected', '+ Received', '', ...collapse(diffLines(expected.split('\n'), received.split('\n')))].join('\n');
