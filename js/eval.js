'use strict';
// `--eval`: runs a piece of code as a script of the game, and keeps its value as text.

const evaluate = globalThis.eval;
const AsyncFunction = /** @type {FunctionConstructor} */ (async function () {}.constructor);

/** @type {(make: () => unknown) => boolean} */
function compiles(make) {
  try {
    return Boolean(make());
  } catch {
    return false;
  }
}

/** With a top-level `await`, only a single expression has a value. @param {string} code */
function run(code) {
  if (compiles(() => new Function(code))) return evaluate(code);
  const expression = `return (${code.replace(/;\s*$/, '')}\n)`;
  return AsyncFunction(compiles(() => AsyncFunction(expression)) ? expression : code)();
}

/** @type {{isSettled: boolean, text?: string}} */
const outcome = { isSettled: false };

/** A failure is left as an unhandled rejection. @param {string} code */
exports.start = function start(code) {
  (async () => {
    try {
      const value = await run(code);
      if (value !== undefined)
        outcome.text = String(
          require('./observer.js').describeForLog(value) ?? require('./test/format.js').forLog(value),
        );
    } finally {
      outcome.isSettled = true;
    }
  })();
  return outcome;
};
