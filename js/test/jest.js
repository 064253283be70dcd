'use strict';
// The global `jest`. Mocks and timers are loaded when first called.

const host = require('./host.js');
const unsupported = require('./unsupported.js');

/** @type {Record<string, any>} */
const jest = {
  /** @param {number} milliseconds */
  setTimeout(milliseconds) {
    host.timeout = milliseconds;
    return jest;
  },
  mocked: (/** @type {unknown} */ value) => value,
};

/**
 * A call that has no result gives `jest`, for chaining.
 * @param {() => Record<string, Function>} load
 * @param {string} names
 */
function forward(load, names) {
  for (const name of names.split(' ')) jest[name] = (/** @type {unknown[]} */ ...args) => load()[name](...args) ?? jest;
}

forward(
  () => require('./mock.js'),
  'fn spyOn replaceProperty isMockFunction clearAllMocks resetAllMocks restoreAllMocks',
);
forward(
  () => require('./timers/controls.js'),
  'useFakeTimers useRealTimers now setSystemTime getRealSystemTime getTimerCount clearAllTimers ' +
    'advanceTimersByTime advanceTimersToNextTimer runAllTimers runOnlyPendingTimers ' +
    'advanceTimersByTimeAsync advanceTimersToNextTimerAsync runAllTimersAsync runOnlyPendingTimersAsync',
);

const MODULE_MOCKS =
  'mock unmock doMock dontMock setMock deepUnmock unstable_mockModule createMockFromModule genMockFromModule ' +
  'requireActual requireMock resetModules isolateModules isolateModulesAsync enableAutomock disableAutomock ' +
  'autoMockOn autoMockOff';
for (const name of MODULE_MOCKS.split(' ')) {
  jest[name] = unsupported(`jest.${name}`, "Use jest.spyOn on the module's exports.");
}
for (const name of ['retryTimes', 'getSeed', 'isEnvironmentTornDown', 'runAllTicks', 'runAllImmediates']) {
  jest[name] = unsupported(`jest.${name}`);
}

module.exports = jest;
