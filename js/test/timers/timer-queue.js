'use strict';
// Timers in the order in which they fire: by due time, then by id.

/** @typedef {{id: number, due: number, callback: () => void, interval?: number}} Timer */

/** @type {(a: Timer, b: Timer) => boolean} */
const firesBefore = (a, b) => (a.due - b.due || a.id - b.id) < 0;

/** A binary heap. */
class TimerQueue {
  /** @type {Timer[]} */
  #heap = [];

  get first() {
    return this.#heap.at(0);
  }

  /** @param {Timer} timer */
  add(timer) {
    this.#rise(timer, this.#heap.length);
  }

  /** The gap that the first leaves sinks to the bottom, where the last fills it. */
  take() {
    const heap = this.#heap;
    const [first, last] = [heap[0], /** @type {Timer} */ (heap.pop())];
    let gap = 0;
    for (let child = 1; child < heap.length; gap = child, child = 2 * gap + 1) {
      if (child + 1 < heap.length && firesBefore(heap[child + 1], heap[child])) child++;
      heap[gap] = heap[child];
    }
    if (heap.length > 0) this.#rise(last, gap);
    return first;
  }

  /**
   * @param {Timer} timer
   * @param {number} gap
   */
  #rise(timer, gap) {
    const heap = this.#heap;
    for (let parent; gap > 0 && firesBefore(timer, heap[(parent = (gap - 1) >> 1)]); gap = parent) {
      heap[gap] = heap[parent];
    }
    heap[gap] = timer;
  }
}

module.exports = { TimerQueue };
