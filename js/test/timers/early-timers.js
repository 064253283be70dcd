'use strict';
// Timers for tests of a package that brings its own builtin. The game must not see any before that builtin has defined
// them, so these run on the host's loop. They go on through the boot, and end at a restart as all timers do.

const loop = require('native:loop');

/** Far from the game's own ids and the fake clock's, so that clearing one kind never hits another. */
const FIRST_ID = 1e9;
const CLEARERS = ['clearTimeout', 'clearInterval', 'cancelAnimationFrame'];

const window = /** @type {any} */ (globalThis);

/** The loop's id for each of ours. @type {Map<number, number>} */
const pending = new Map();
let nextId = FIRST_ID;

/** @type {(repeats: boolean) => (callback: Function | string, delay?: number, ...args: unknown[]) => number} */
const setter =
  (repeats) =>
  (callback, delay, ...args) => {
    if (!callback) return 0;
    const id = nextId++;
    const wait = Number.isFinite(Number(delay)) ? Number(delay) : 0;
    const arm = () => pending.set(id, loop.schedule(fire, wait));
    const fire = () => {
      if (repeats) arm();
      else pending.delete(id);
      if (typeof callback === 'function') callback.apply(window, args);
      else (0, eval)(String(callback));
    };
    arm();
    return id;
  };

/** @param {unknown} id */
function clear(id) {
  const scheduled = pending.get(Number(id));
  if (scheduled && pending.delete(Number(id))) loop.cancel(scheduled);
}

const setTimeout = setter(false);

exports.functions = {
  setTimeout,
  setInterval: setter(true),
  requestAnimationFrame: (/** @type {Function} */ callback) => setTimeout(() => callback(window.performance.now())),
  ...Object.fromEntries(CLEARERS.map((name) => [name, clear])),
};

/** Call it after the boot. A test then reaches the game's functions, which must be able to clear these timers too. */
exports.shareClearing = function shareClearing() {
  for (const name of pending.size > 0 ? CLEARERS : []) {
    if (!Object.hasOwn(window, name)) continue;
    window[name] = new Proxy(window[name], { apply: (own, self, args) => (clear(args[0]), own.apply(self, args)) });
  }
};
