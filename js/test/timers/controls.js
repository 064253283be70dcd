'use strict';
// Jest's timer controls. They move the fake clock if there is one, else the run's own virtual clock. A booted game
// keeps its timers, since its frames hang on them: fake timers then change only the date.

const host = require('../host.js');
const unsupported = require('../unsupported.js');
const waits = require('../waits.js');
const FakeClock = require('./fake-clock.js');

const DEFAULT_TIMER_LIMIT = 100_000;
/** Ticks are sixtieths of a second, which do not add up exactly. */
const ROUNDING_MS = 1e-6;

const virtualClock = {
  now: () => host.native.now(),

  /** @param {number} milliseconds */
  *advance(milliseconds) {
    const end = this.now() + milliseconds - ROUNDING_MS;
    while (this.now() < end) yield host.native.tick(end);
  },

  *runAll() {
    if (host.isPlaying)
      throw new Error("A running game's timers never run out. Use game.step or jest.advanceTimersByTime.");
    for (let ticks = 0; host.native.isPending(); ticks++) {
      if (ticks === DEFAULT_TIMER_LIMIT)
        throw new Error(`Aborting after running ${ticks} timers, assuming an infinite loop.`);
      yield host.native.tick(Infinity);
    }
  },
};

/** @type {FakeClock | null} */
let fakeClock = null;
/** What has been replaced, while fake timers are on. @type {{owner: any, name: string, original: unknown}[]} */
let replaced = [];
/** The fake date when the clock read zero. */
let epoch = 0;
/** The scope's own `Date`, while a fake one stands in for it. @type {DateConstructor | null} */
let OwnDate = null;

const clock = () => fakeClock ?? virtualClock;
const fakeNow = () => Math.floor(epoch + clock().now());

/** @param {number | Date} date */
function timeOf(date) {
  if (Number.isFinite(Number(date))) return Number(date);
  throw new TypeError(`The fake date must be a valid Date or a number of milliseconds, not ${String(date)}.`);
}

/** @param {string} control */
function requireFakeClock(control) {
  if (fakeClock) return fakeClock;
  throw new Error(`jest.${control} needs jest.useFakeTimers() first, and a game that has not been booted.`);
}

function fakeTheDate() {
  const RealDate = (OwnDate = host.global.Date);
  const realNow = RealDate.now;
  // A spy that is restored after the real timers puts this function back, so it must outlast the fake date.
  replace(RealDate, 'now', () => (OwnDate ? fakeNow() : realNow()));
  replace(
    host.global,
    'Date',
    new Proxy(RealDate, {
      apply: () => new RealDate(fakeNow()).toString(),
      construct: (target, args, newTarget) =>
        Reflect.construct(target, args.length > 0 ? args : [fakeNow()], newTarget),
    }),
  );
}

/**
 * @param {any} owner
 * @param {string} name
 * @param {unknown} value
 */
function replace(owner, name, value) {
  replaced.push({ owner, name, original: owner[name] });
  owner[name] = value;
}

/** Gives the real timers back, and keeps the fake date running on the virtual clock. */
function releaseTimers() {
  const date = fakeNow();
  restore(({ owner, name }) => name !== 'Date' && owner !== OwnDate);
  epoch = date - virtualClock.now();
}

/** @param {(entry: (typeof replaced)[number]) => boolean} isWanted */
function restore(isWanted) {
  for (const { owner, name, original } of replaced.filter(isWanted)) owner[name] = original;
  replaced = replaced.filter((entry) => !isWanted(entry));
  fakeClock = null;
  host.hasFakeTimers = false;
}

function useRealTimers() {
  restore(() => true);
  OwnDate = null;
}

/**
 * @param {{now?: number | Date, doNotFake?: string[], timerLimit?: number, legacyFakeTimers?: boolean,
 *   advanceTimers?: unknown}} [options]
 */
function useFakeTimers({
  now,
  doNotFake = [],
  timerLimit = DEFAULT_TIMER_LIMIT,
  legacyFakeTimers,
  advanceTimers,
} = {}) {
  if (legacyFakeTimers || advanceTimers)
    unsupported(`The fake timers' ${advanceTimers ? 'advanceTimers' : 'legacyFakeTimers'} option`)();
  useRealTimers();
  const scope = host.global;
  const start = timeOf(now ?? scope.Date.now());
  if (!host.isPlaying) {
    fakeClock = new FakeClock(timerLimit);
    host.hasFakeTimers = true;
    for (const [name, fake] of Object.entries(fakeClock.functions())) {
      if (!doNotFake.includes(name)) replace(scope, name, fake);
    }
    if (!doNotFake.includes('performance')) replace(scope.performance, 'now', fakeClock.now.bind(fakeClock));
  }
  epoch = start - clock().now();
  if (!doNotFake.includes('Date')) fakeTheDate();
}

/** What was replaced belongs to the old game, which it would keep alive. */
function afterRestart() {
  replaced = [];
  if (OwnDate) fakeTheDate();
}

/** @type {Record<string, Function>} */
const controls = {
  useFakeTimers,
  useRealTimers,
  releaseTimers,
  afterRestart,
  now: () => (fakeClock ? fakeNow() : host.global.Date.now()),
  getRealSystemTime: () => new (OwnDate ?? host.global.Date)().getTime(),
  getTimerCount: () => requireFakeClock('getTimerCount').timers.size,
  clearAllTimers: () => fakeClock?.timers.clear(),

  /** @param {number | Date} [date] */
  setSystemTime(date = 0) {
    if (replaced.length === 0) throw new Error('jest.setSystemTime needs jest.useFakeTimers() first.');
    epoch = timeOf(date) - clock().now();
  },
};

/**
 * Each gives a control and its twin that lets promises run between timers.
 * @type {Record<string, (amount: number) => Iterator<void>>}
 */
const MOVES = {
  advanceTimersByTime(milliseconds) {
    if (!Number.isFinite(milliseconds) || milliseconds < 0)
      throw new TypeError('jest.advanceTimersByTime needs a number of milliseconds, 0 or more.');
    return clock().advance(milliseconds);
  },
  advanceTimersToNextTimer: (steps) => requireFakeClock('advanceTimersToNextTimer').advanceToNext(steps),
  runOnlyPendingTimers: () => requireFakeClock('runOnlyPendingTimers').runPending(),
  runAllTimers: () => clock().runAll(),
};

for (const [name, move] of Object.entries(MOVES)) {
  controls[name] = (/** @type {number} */ amount) => {
    for (const moving = move(amount); !moving.next().done;);
  };
  controls[`${name}Async`] = async (/** @type {number} */ amount) => {
    const site = new Error();
    await waits.next('turn', site);
    for (const moving = move(amount); !moving.next().done;) await waits.next('turn', site);
  };
}

module.exports = controls;
