'use strict';
// A line diff between what was expected and what was received.

const CONTEXT_LINES = 5;
/** Past this many pairs of lines, the changed middle is shown as removed and added whole. */
const MAX_COMPARED_PAIRS = 4_000_000;

/**
 * @param {string} mark
 * @param {string[]} lines
 */
const marked = (mark, lines) => lines.map((line) => `${mark} ${line}`);

/**
 * Aligns the two on their longest common subsequence.
 * @param {string[]} expected
 * @param {string[]} received
 */
function align(expected, received) {
  if (expected.length * received.length > MAX_COMPARED_PAIRS)
    return [...marked('-', expected), ...marked('+', received)];
  const common = Array.from({ length: expected.length + 1 }, () => new Uint16Array(received.length + 1));
  for (let e = expected.length - 1; e >= 0; e--) {
    for (let r = received.length - 1; r >= 0; r--) {
      common[e][r] =
        expected[e] === received[r] ? common[e + 1][r + 1] + 1 : Math.max(common[e + 1][r], common[e][r + 1]);
    }
  }
  const lines = [];
  let e = 0;
  let r = 0;
  while (e < expected.length && r < received.length) {
    if (expected[e] === received[r]) {
      lines.push(`  ${expected[e++]}`);
      r++;
    } else {
      lines.push(common[e + 1][r] >= common[e][r + 1] ? `- ${expected[e++]}` : `+ ${received[r++]}`);
    }
  }
  return [...lines, ...marked('-', expected.slice(e)), ...marked('+', received.slice(r))];
}

/**
 * @param {string[]} expected
 * @param {string[]} received
 */
function diffLines(expected, received) {
  const shorter = Math.min(expected.length, received.length);
  let head = 0;
  while (head < shorter && expected[head] === received[head]) head++;
  let tail = 0;
  while (head + tail < shorter && expected.at(-1 - tail) === received.at(-1 - tail)) tail++;
  return [
    ...marked(' ', expected.slice(0, head)),
    ...align(expected.slice(head, expected.length - tail), received.slice(head, received.length - tail)),
    ...marked(' ', expected.slice(expected.length - tail)),
  ];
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
