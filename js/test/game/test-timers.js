'use strict';
// The timeouts that test code has set on a game's clock. One may hold an assertion, so the file waits for them.

const host = require('../host.js');
const waits = require('../waits.js');

const LONGEST_WAIT_MS = 10_000;
/** An adapter may fire a timer a frame after it is due. */
const SLACK_MS = 40;

const { Proxy } = globalThis;
/** When each is due, by its id. @type {Map<unknown, number>} */
const dueTimes = new Map();

/** @type {Record<string, (args: unknown[], result: unknown) => void>} */
const NOTES = {
  setTimeout: ([, delay], id) => host.hasFakeTimers || dueTimes.set(id, host.native.now() + (Number(delay) || 0)),
  clearTimeout: ([id]) => dueTimes.delete(id),
};

/** @param {object} names Those that test code has in scope. */
function watchThrough(names) {
  for (const [name, note] of Object.entries(NOTES)) {
    /** @type {WeakMap<Function, Function>} */
    const watched = new WeakMap();
    /** @type {(own: Function, self: unknown, args: unknown[]) => unknown} */
    const apply = (own, self, args) => {
      const result = own.apply(self === names ? host.global : self, args);
      return (note(args, result), result);
    };
    Object.defineProperty(names, name, {
      get() {
        const own = host.global[name];
        return typeof own === 'function'
          ? (watched.get(own) ?? watched.set(own, new Proxy(own, { apply })).get(own))
          : own;
      },
      set(value) {
        host.global[name] = value;
      },
    });
  }
}

async function playOut() {
  const [site, limit] = [new Error(), host.native.now() + LONGEST_WAIT_MS];
  const last = [...dueTimes.values()].reduce((latest, due) => (due <= limit && due > latest ? due : latest), -Infinity);
  while (host.native.now() < last + SLACK_MS) await waits.next('frame', site);
}

module.exports = { forget: () => dueTimes.clear(), playOut, watchThrough };
