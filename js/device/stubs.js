'use strict';
// Catch-all stand-ins for the native SDKs that a game expects.

const { stubs } = require('native:profile');
const { record } = require('./recorder.js');

/**
 * Any member of a stub is a stub, and so is the result of calling or constructing one.
 * Calls are recorded by their path.
 * @param {string} path
 * @returns {any}
 */
function createStub(path) {
  const describe = () => `[stub ${path}]`;
  /** @type {Map<string | symbol, unknown>} */
  const members = new Map();
  members.set(Symbol.toPrimitive, (/** @type {string} */ hint) => (hint === 'number' ? 0 : describe()));
  members.set('toString', describe).set('toJSON', describe);
  members.set('call', Function.prototype.call).set('apply', Function.prototype.apply);
  members.set('bind', Function.prototype.bind);
  members.set(Symbol.iterator, () => [].values());
  // With a `then`, awaiting a stub would never end. With an `asymmetricMatch`, it would equal anything in a test.
  members.set('then', undefined).set('asymmetricMatch', undefined);

  /** @type {unknown} */
  let result;
  const call = (/** @type {unknown[]} */ args) => record(path, args, (result ??= createStub(`${path}()`)));

  // A bound function can be called and constructed, and has no fixed `prototype` for the proxy to honour.
  return new Proxy(function () {}.bind(null), {
    get(_target, key) {
      if (typeof key === 'string' && !members.has(key)) members.set(key, createStub(`${path}.${key}`));
      return members.get(key);
    },
    set: (_target, key, value) => Boolean(members.set(key, value)),
    apply: (_target, _receiver, args) => call(args),
    construct: (_target, args) => Object(call(args)),
  });
}

function installStubs() {
  for (const name of stubs) {
    const steps = name.split('.');
    const last = /** @type {string} */ (steps.pop());
    const owner = steps.reduce((/** @type {any} */ object, step) => (object[step] ??= {}), globalThis);
    owner[last] = createStub(name);
  }
}

module.exports = { installStubs };
