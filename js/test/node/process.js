'use strict';
// As much of Node's `process` as code with no use for Node's own modules reads.

const host = require('../host.js');
const unsupported = require('../unsupported.js');

/** @param {[number, number]} [since] */
function hrtime([seconds, nanoseconds] = [0, 0]) {
  const elapsed = Math.round(host.global.performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}
hrtime.bigint = () => BigInt(Math.round(host.global.performance.now() * 1e6));

module.exports = {
  env: { ...(host.isUnderTest && { NODE_ENV: 'test' }), ...host.rare.environment() },
  platform: 'linux',
  argv: [],
  version: '',
  versions: {},
  cwd: () => host.rare.workingFolder(),
  hrtime,
  /** @type {(callback: Function, ...args: unknown[]) => void} */
  nextTick: (callback, ...args) => require('./tasks.js').queueMicrotask(() => callback(...args)),
  ...Object.fromEntries(
    ['exit', 'on', 'once', 'off', 'chdir', 'memoryUsage'].map((name) => [
      name,
      unsupported(`process.${name}`, '', 'Node'),
    ]),
  ),
};
