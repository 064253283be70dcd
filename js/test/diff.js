'use strict';
// A line diff between what was expected and what was received.

const CONTEXT_LINES = 5;
/** Past this many changed lines, the two texts are shown as removed and added whole. */
const MAX_EDITS = 1000;

/**
 * @param {string} mark
 * @param {string[]} lines
 */
const marked = (mark, lines) => lines.map((line) => `${mark} ${line}`);

/**
 * A way through both texts: how far it has got in each, and the way that it extends by one edit.
 * @typedef {{e: number, r: number, before?: Path, edit?: string, shared: number}} Path
 */

/**
 * Myers' search for the fewest edits: each round extends the furthest path on every diagonal by one.
 * @param {string[]} expected
 * @param {string[]} received
 */
function shortestPath(expected, received) {
  /** @type {(e: number, r: number, before?: Path, edit?: string) => Path} */
  const slide = (e, r, before, edit) => {
    let shared = 0;
    while (e + shared < expected.length && expected[e + shared] === received[r + shared]) shared++;
    return { e: e + shared, r: r + shared, before, edit, shared };
  };
  /** @type {(Path | undefined)[]} */
  let paths = [slide(0, 0)];
  while (paths.length <= MAX_EDITS) {
    const whole = paths.find((path) => path?.e === expected.length && path.r === received.length);
    if (whole) return whole;
    paths = [...paths, undefined].map((above, diagonal) => {
      const left = paths[diagonal - 1];
      const canRemove = left && left.e < expected.length;
      if (above && above.r < received.length && !(canRemove && left.e >= above.e)) {
        return slide(above.e, above.r + 1, above, `+ ${received[above.r]}`);
      }
      return canRemove ? slide(left.e + 1, left.r, left, `- ${expected[left.e]}`) : undefined;
    });
  }
  return undefined;
}

/**
 * @param {string[]} expected
 * @param {string[]} received
 */
function diffLines(expected, received) {
  const runs = [];
  for (let path = shortestPath(expected, received); path; path = path.before) {
    runs.push(marked(' ', expected.slice(path.e - path.shared, path.e)), path.edit ?? []);
  }
  return runs.length > 0 ? runs.reverse().flat() : [...marked('-', expected), ...marked('+', received)];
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
