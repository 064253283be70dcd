'use strict';
// What the built-in matchers share. A message is built only for a failure, so a file that passes never
// loads the formatter.

/**
 * @typedef {{pass: boolean, message: () => string}} Result
 * @typedef {Record<string, (received: any, ...args: any[]) => Result>} Matchers
 */

const messages = () => require('./messages.js');

/** A wrong use of a matcher, which fails with `.not` as well. */
class MatcherError extends Error {}

/**
 * @param {unknown} isValid
 * @param {string} demand Such as "received value must be a number".
 * @param {unknown} value
 */
function demand(isValid, demand, value) {
  if (!isValid) throw new MatcherError(`Matcher error: ${demand}, but is ${messages().show(value)}`);
}

/**
 * A result that shows the expected and the received value. It is shown with `pass` true only under `.not`.
 * @param {boolean} pass
 * @param {unknown} received
 * @param {unknown} expected
 * @param {string} [label] What the expected value is.
 * @param {string} [relation] Such as ">".
 * @returns {Result}
 */
function compared(pass, received, expected, label = 'Expected', relation = '') {
  const message = () => {
    const { show, table } = messages();
    return table({
      [label]: [pass && 'not', relation, show(expected)].filter(Boolean).join(' '),
      Received: show(received),
    });
  };
  return { pass, message };
}

/**
 * A result that shows a diff.
 * @param {boolean} pass
 * @param {unknown} received
 * @param {unknown} expected
 * @param {boolean} [isSubset]
 * @returns {Result}
 */
function diffed(pass, received, expected, isSubset) {
  return pass
    ? compared(pass, received, expected)
    : { pass, message: () => messages().difference(received, expected, isSubset) };
}

/**
 * @param {Result} result
 * @param {() => string} note Shown above the result's own message.
 * @returns {Result}
 */
const noted = ({ pass, message }, note) => ({ pass, message: () => `${note()}\n\n${message()}` });

module.exports = { MatcherError, compared, demand, diffed, messages, noted };
