'use strict';

const { isAsymmetric, isObject, kindOf } = require('./equality.js');
const { compared, demand, messages } = require('./result.js');

/** @param {any} error */
function messageWithCauses(error) {
  const chain = new Set([error]);
  for (const { cause } of chain) if (kindOf(cause) === 'Error') chain.add(cause);
  return [...chain].map(({ message }) => message).join(', caused by: ');
}

/**
 * @param {any} thrown
 * @param {any} expected
 * @returns {import('./result.js').Result}
 */
function matchThrown(thrown, expected) {
  const text = typeof thrown?.message === 'string' ? thrown.message : String(thrown);
  if (expected === undefined) return { pass: true, message: () => `Thrown: ${messages().show(thrown)}` };
  if (typeof expected === 'string') return compared(text.includes(expected), text, expected, 'Expected substring');
  if (typeof expected === 'function')
    return compared(thrown instanceof expected, thrown, expected, 'Expected constructor');
  if (typeof expected.test === 'function')
    return compared(new RegExp(expected).test(text), text, expected, 'Expected pattern');
  if (isAsymmetric(expected)) return compared(expected.asymmetricMatch(thrown), thrown, expected);
  const [got, wanted] = [isObject(thrown) ? messageWithCauses(thrown) : text, messageWithCauses(expected)];
  return compared(isObject(thrown) && got === wanted, got, wanted, 'Expected message');
}

/**
 * @this {{promise: string}}
 * @param {any} received A function to call or, after `.rejects`, the reason.
 * @param {unknown} expected
 * @returns {import('./result.js').Result}
 */
function toThrow(received, expected) {
  const isValid = isObject(expected) || ['undefined', 'string', 'function'].includes(typeof expected);
  demand(isValid, 'expected value must be a string, a regular expression, a class or an error', expected);
  const notThrown = { pass: false, message: () => 'The function did not throw.' };
  if (this.promise && typeof received !== 'function') {
    const isError = typeof received?.message === 'string' && typeof received.stack === 'string';
    return isError
      ? matchThrown(received, expected)
      : { pass: false, message: () => `Received ${messages().show(received)}, which is not an Error.` };
  }
  demand(typeof received === 'function', 'received value must be a function', received);
  try {
    received();
  } catch (thrown) {
    return matchThrown(thrown, expected);
  }
  return notThrown;
}

module.exports = { toThrow, toThrowError: toThrow };
