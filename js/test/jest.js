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
  /** @param {number} count */
  retryTimes(count) {
    host.retries = count;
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
    'setTimerTickMode runAllTicks advanceTimersToNextFrame ' +
    'advanceTimersByTime advanceTimersToNextTimer runAllTimers runOnlyPendingTimers ' +
    'advanceTimersByTimeAsync advanceTimersToNextTimerAsync runAllTimersAsync runOnlyPendingTimersAsync',
);

forward(
  () => require('./modules/mocks.js'),
  'mock doMock unmock dontMock setMock resetModules isolateModules isolateModulesAsync onGenerateMock',
);
for (const name of /** @type {const} */ (['requireActual', 'requireMock', 'createMockFromModule'])) {
  jest[name] = (/** @type {string} */ path) => require('./modules/mocks.js')[name](path);
}

for (const name of 'deepUnmock unstable_mockModule unstable_unmockModule genMockFromModule enableAutomock disableAutomock autoMockOn autoMockOff'.split(
  ' ',
)) {
  jest[name] = unsupported(`jest.${name}`, 'Use jest.mock for each module.');
}
for (const name of ['getSeed', 'isEnvironmentTornDown', 'runAllImmediates']) {
  jest[name] = unsupported(`jest.${name}`);
}

module.exports = jest;
