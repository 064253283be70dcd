'use strict';
// Times a list of rows in whichever program loads it. See rows.js for what a row is.

/** A short text that is the same for equal results of jsb and of its peer. */
function digestOf(result) {
  const isBytes = ArrayBuffer.isView(result) || result instanceof ArrayBuffer;
  const content = isBytes ? new Uint8Array(result) : (JSON.stringify(result) ?? '');
  let sum = 0;
  for (let i = 0; i < content.length; i++) sum = (sum * 31 + (isBytes ? content[i] : content.charCodeAt(i))) | 0;
  return `${content.length} ${sum}`;
}

let lastResult;

function callInTurn(call, count) {
  for (let i = 0; i < count; i++) lastResult = call(i);
}

async function awaitInTurn(call, count) {
  for (let i = 0; i < count; i++) lastResult = await call(i);
}

async function timeBatch(row, call, count, reset) {
  reset();
  row.prepare?.(count);
  const start = performance.now();
  if (row.isAsync) await awaitInTurn(call, count);
  else callInTurn(call, count);
  return performance.now() - start;
}

/** The milliseconds of one call in the quickest batch. A batch is the row's own count, or else a twentieth of the time. */
async function timeRow(row, call, milliseconds, reset) {
  let count = row.count ?? 1;
  let best = await timeBatch(row, call, count, reset);
  const digest = digestOf(row.outcome ? row.outcome(lastResult) : lastResult);
  while (!row.count && best < milliseconds / 20) best = await timeBatch(row, call, (count *= 2), reset);
  // The first calls on a large input also grow the heap, so a slow row gets a dozen batches if it can.
  const end = performance.now() + Math.min(Math.max(milliseconds, 12 * best), 5 * milliseconds);
  while (performance.now() < end) {
    best = Math.min(best, await timeBatch(row, call, count, reset));
  }
  return { time: best / count, digest };
}

/** `side` is 'ours' or 'theirs'. `reset` undoes whatever an earlier batch may have changed. */
module.exports = async function measure(rows, side, { milliseconds, match }, reset = () => {}) {
  const results = [];
  for (const row of rows.filter(({ method, work }) => new RegExp(match).test(`${method} ${work}`))) {
    const { method, work, peer } = row;
    results.push({ method, work, peer, ...(await timeRow(row, row[side], milliseconds, reset)) });
  }
  return results;
};
