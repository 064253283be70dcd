'use strict';
// Jest's timer controls. They move the fake clock if there is one, else the run's own virtual clock. A booted game
// keeps its timers, since its frames hang on them: fake timers then change only the date.

const host = require('../host.js');
const unsupported = require('../unsupported.js');
const waits = require('../waits.js');

const DEFAULT_TIMER_LIMIT = 100_000;
/** Ticks are sixtieths of a second, which do not add up exactly. */
const ROUNDING_MS = 1e-6;

/** @type {ReturnType<typeof import('./fake-clock.js')> | null} */
let fakeClock = null;
/** What has been replaced, while fake timers are on. @type {{owner: any, name: string, original: unknown, isOwn: boolean}[]} */
let replaced = [];
/** With no fake clock, the fake date when the virtual clock read zero. */
let epoch = 0;
/** The scope's own `Date`, while a fake one stands in for it. @type {DateConstructor | null} */
let OwnDate = null;

const fakeNow = () => Math.floor(fakeClock ? fakeClock.now() : epoch + host.native.now());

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

/** @type {(owner: any, name: string, value: unknown) => void} */
function replace(owner, name, value) {
  replaced.push({ owner, name, original: owner[name], isOwn: Object.hasOwn(owner, name) });
  owner[name] = value;
}

/** Gives the real timers back, and keeps the fake date running on the virtual clock. */
function releaseTimers() {
  epoch = fakeNow() - host.native.now();
  restore(({ owner, name }) => name !== 'Date' && owner !== OwnDate);
}

/** @param {(entry: (typeof replaced)[number]) => boolean} isWanted */
function restore(isWanted) {
  for (const { owner, name, original, isOwn } of replaced.filter(isWanted)) {
    if (isOwn) owner[name] = original;
    else delete owner[name];
  }
  replaced = replaced.filter((entry) => !isWanted(entry));
  fakeClock?.move('setTickMode', { mode: 'manual' });
  fakeClock = null;
  host.hasFakeTimers = false;
}

function useRealTimers() {
  restore(() => true);
  OwnDate = null;
}

/** @param {{mode: string, delta?: number}} tickMode */
function setTimerTickMode(tickMode) {
  if (tickMode?.mode === 'nextAsync') unsupported("The tick mode 'nextAsync'", "Use 'interval'.")();
  requireFakeClock('setTimerTickMode').move('setTickMode', tickMode);
}

/**
 * @param {{now?: number | Date, doNotFake?: string[], timerLimit?: number, legacyFakeTimers?: boolean,
 *   advanceTimers?: boolean | number}} [options]
 */
function useFakeTimers({ now, doNotFake = [], timerLimit, legacyFakeTimers, advanceTimers } = {}) {
  if (legacyFakeTimers) unsupported("The fake timers' legacyFakeTimers option")();
  useRealTimers();
  const start = timeOf(now ?? host.global.Date.now());
  epoch = start - host.native.now();
  if (!host.isPlaying) {
    fakeClock = require('./fake-clock.js')(start, timerLimit ?? DEFAULT_TIMER_LIMIT);
    host.hasFakeTimers = true;
    for (const [owner, name, fake, nameInJest = name] of fakeClock.standIns) {
      if (!doNotFake.includes(nameInJest)) replace(owner, name, fake);
    }
    if (advanceTimers) setTimerTickMode({ mode: 'interval', delta: advanceTimers === true ? 20 : advanceTimers });
  }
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
  setTimerTickMode,
  releaseTimers,
  afterRestart,
  now: () => (fakeClock ? fakeNow() : host.global.Date.now()),
  getRealSystemTime: () => new (OwnDate ?? host.global.Date)().getTime(),
  getTimerCount: () => requireFakeClock('getTimerCount').move('countTimers'),
  clearAllTimers: () => fakeClock?.clear(),
  runAllTicks: () => void requireFakeClock('runAllTicks').move('runMicrotasks'),
  advanceTimersToNextFrame: () => void requireFakeClock('advanceTimersToNextFrame').move('runToFrame'),

  /** @param {number | Date} [date] */
  setSystemTime(date = 0) {
    if (replaced.length === 0) throw new Error('jest.setSystemTime needs jest.useFakeTimers() first.');
    if (fakeClock) fakeClock.setNow(timeOf(date));
    else epoch = timeOf(date) - host.native.now();
  },
};

/**
 * Each yields its steps: a call of the fake clock, or nothing after a tick of the virtual one. It gives a control, and
 * a twin that lets promises run between timers.
 * @type {Record<string, (amount: number) => Generator<[method: string, amount?: number] | void>>}
 */
const MOVES = {
  *advanceTimersByTime(milliseconds) {
    if (!Number.isFinite(milliseconds) || milliseconds < 0)
      throw new TypeError('jest.advanceTimersByTime needs a number of milliseconds, 0 or more.');
    if (fakeClock) return yield ['tick', milliseconds];
    const end = host.native.now() + milliseconds - ROUNDING_MS;
    while (host.native.now() < end) yield host.native.tick(end);
  },

  *advanceTimersToNextTimer(steps = 1) {
    requireFakeClock('advanceTimersToNextTimer');
    for (let taken = 0; taken < steps && controls.getTimerCount() > 0; taken++) yield* [['next'], ['tick', 0]];
  },

  *runOnlyPendingTimers() {
    requireFakeClock('runOnlyPendingTimers');
    yield ['runToLast'];
  },

  *runAllTimers() {
    if (fakeClock) return yield ['runAll'];
    if (host.isPlaying)
      throw new Error("A running game's timers never run out. Use game.step or jest.advanceTimersByTime.");
    for (let ticks = 0; host.native.isPending(); ticks++) {
      if (ticks === DEFAULT_TIMER_LIMIT)
        throw new Error(`Aborting after running ${ticks} timers, assuming an infinite loop.`);
      yield host.native.tick(Infinity);
    }
  },
};

for (const [name, stepsOf] of Object.entries(MOVES)) {
  controls[name] = (/** @type {number} */ amount) => {
    for (const step of stepsOf(amount)) if (step) fakeClock?.move(...step);
  };
  controls[`${name}Async`] = async (/** @type {number} */ amount) => {
    const site = new Error();
    await waits.next('turn', site);
    for (const step of stepsOf(amount))
      await (step ? fakeClock?.move(`${step[0]}Async`, step[1]) : waits.next('turn', site));
  };
}

module.exports = controls;
