'use strict';
// The clock of `jest.useFakeTimers`, whose timers fire only when the test moves it. It is Jest's own, from
// @sinonjs/fake-timers.

const host = require('../host.js');
const waits = require('../waits.js');

const SETTERS = ['setTimeout', 'setInterval', 'setImmediate', 'requestAnimationFrame', 'queueMicrotask'];
const CLEARERS = ['clearTimeout', 'clearInterval', 'clearImmediate', 'cancelAnimationFrame'];
/** Those below it belong to real timers. */
const FIRST_ID = 1e12;

/**
 * @param {number} start The date.
 * @param {number} timerLimit How many timers `runAllTimers` may fire.
 */
module.exports = function makeFakeClock(start, timerLimit) {
  const scope = host.global;
  const { Date, setTimeout, clearTimeout, setInterval, clearInterval } = scope;
  const process = require('../node/process.js');
  let site = new Error();
  // Between two timers, the library lets promises run by way of this function. No time passes.
  const setImmediate = (/** @type {() => void} */ goOn) => waits.next('turn', site).then(goOn);
  const real = { Date, setTimeout, clearTimeout, setInterval, clearInterval, setImmediate, Promise };
  const clock = host.require('third-party/fake-timers.js').withGlobal(real).createClock(start, timerLimit);

  /** @type {(name: string) => Function} */
  const clearer = (name) => {
    const clearReal = scope[name];
    return (/** @type {number} */ id) => (id < FIRST_ID ? clearReal(id) : clock[name](id));
  };
  /** @type {[owner: object, name: string, fake: Function, nameInJest?: string][]} */
  const standIns = [
    [process, 'nextTick', clock.nextTick],
    [scope.performance, 'now', () => clock.now - clock.origin, 'performance'],
  ];
  for (const name of SETTERS) standIns.push([scope, name, (/** @type {unknown[]} */ ...args) => clock[name](...args)]);
  for (const name of CLEARERS) standIns.push([scope, name, clearer(name)]);
  clock.origin = start;

  /** @type {(method: string, ...args: unknown[]) => any} */
  function move(method, ...args) {
    if (method.endsWith('Async')) site = new Error();
    return clock[method](...args);
  }

  return {
    standIns,
    move,
    /** @returns {number} */
    now: () => clock.now,
    /** @param {number} date */
    setNow(date) {
      clock.origin += date - clock.now;
      clock.setSystemTime(date);
    },
    clear() {
      const { now } = clock;
      clock.reset();
      clock.setSystemTime(now);
    },
  };
};
