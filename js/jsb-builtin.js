// The builtin for packages that bring none: timers and animation frames, driven by the host's calls to `gameTick`.
(function (/** @type {any} */ window) {
  'use strict';

  /** @typedef {{ id: number, due: number, period: number | undefined, run: () => void }} Timer */

  /** A tick is no exact number of milliseconds, so times this close count as equal. */
  const TOLERANCE_MS = 1e-4;
  const { reportError } = window;
  const now = window.performance.now.bind(window.performance);

  /** @type {Map<number, Timer>} */
  const timers = new Map();
  /** A binary heap by due time. A cleared timer stays in it until it reaches the top. @type {Timer[]} */
  const heap = [];
  /** @type {Map<number, (time: number) => void>} */
  const frames = new Map();
  let lastTimerId = 0;
  let lastFrameId = 0;
  let hasLoaded = false;

  /** @param {Timer} timer */
  function push(timer) {
    let at = heap.length;
    for (; at > 0 && heap[(at - 1) >> 1].due > timer.due; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = timer;
  }

  function pop() {
    const last = /** @type {Timer} */ (heap.pop());
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1].due < heap[child].due) child++;
      if (last.due <= heap[child].due) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = last;
  }

  /** @returns {Timer | undefined} */
  function earliest() {
    while (heap.length > 0 && !timers.has(heap[0].id)) pop();
    return heap[0];
  }

  /**
   * @param {Function | string} callback
   * @param {unknown} delay
   * @param {unknown[]} args
   * @param {boolean} repeats
   */
  function addTimer(callback, delay, args, repeats) {
    if (!callback) return 0;
    const wait = Number.isFinite(Number(delay)) ? Math.max(Number(delay), 0) : 0;
    const run = typeof callback === 'function' ? () => callback.apply(window, args) : () => (0, eval)(String(callback));
    const timer = { id: ++lastTimerId, due: now() + wait, period: repeats ? wait : undefined, run };
    timers.set(timer.id, timer);
    push(timer);
    return timer.id;
  }

  /**
   * One callback's exception does not keep the others from running.
   * @param {() => void} callback
   */
  function guarded(callback) {
    try {
      callback();
    } catch (error) {
      reportError(error);
    }
  }

  /**
   * In the order of their ids, as on a phone.
   * @param {number} time
   */
  function runTimers(time) {
    const due = [];
    for (let timer = earliest(); timer && timer.due <= time + TOLERANCE_MS; timer = earliest()) {
      due.push(timer);
      pop();
    }
    for (const timer of due.sort((a, b) => a.id - b.id)) {
      if (!timers.has(timer.id)) continue;
      if (timer.period === undefined) {
        timers.delete(timer.id);
      } else {
        timer.due = time + timer.period;
        push(timer);
      }
      guarded(timer.run);
    }
  }

  /** @param {number} time */
  function runFrames(time) {
    const lastDue = lastFrameId;
    for (const [id, callback] of frames) {
      if (id > lastDue) break;
      frames.delete(id);
      guarded(() => callback(time));
    }
  }

  const awaitsLoad = () => !hasLoaded && typeof window.onload === 'function';

  /** @param {number} time */
  function gameTick(time) {
    if (awaitsLoad()) guarded(() => window.onload());
    hasLoaded = true;
    runTimers(time);
    runFrames(time);
  }

  /** When a tick is next needed, so that the host can skip to it or end the run. */
  gameTick.nextDue = () => (frames.size > 0 || awaitsLoad() ? 0 : earliest()?.due);

  /** @type {(repeats: boolean) => (callback: Function | string, delay?: number, ...args: unknown[]) => number} */
  const setter =
    (repeats) =>
    (callback, delay, ...args) =>
      addTimer(callback, delay, args, repeats);

  window.gameTick = gameTick;
  window.setTimeout = setter(false);
  window.setInterval = setter(true);
  window.clearTimeout = window.clearInterval = (/** @type {number} */ id) => void timers.delete(Number(id));
  window.cancelAnimationFrame = (/** @type {number} */ id) => void frames.delete(id);
  window.requestAnimationFrame = (/** @type {(time: number) => void} */ callback) => {
    frames.set(++lastFrameId, callback);
    return lastFrameId;
  };
})(globalThis);
