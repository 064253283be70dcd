'use strict';
// Counts the callbacks that the engine holds for a game, since one that is never removed is the commonest leak.

const window = /** @type {any} */ (globalThis);

/** Those that have been set since the first count. The builtin keeps its own list out of reach. @type {Set<unknown> | undefined} */
let intervals;

function watchIntervals() {
  const ids = new Set();
  for (const name of ['setInterval', 'clearInterval', 'clearTimeout']) {
    if (typeof window[name] !== 'function') continue;
    window[name] = new Proxy(window[name], {
      apply(original, receiver, args) {
        const id = Reflect.apply(original, receiver, args);
        name === 'setInterval' ? ids.add(id) : ids.delete(Number(args[0]));
        return id;
      },
    });
  }
  return ids;
}

/** A removed listener leaves a gap until the next event. @param {any} target */
function listenersOf(target) {
  let count = 0;
  for (const list of Object.values(target?._callbackTable ?? {}))
    for (const entry of list?.callbackInfos ?? list?.callbacks ?? []) if (entry) count++;
  return count;
}

/** @param {any} node */
function listenersOfNode(node) {
  const events = node._eventProcessor;
  return (
    listenersOf(events ? (events.bubblingTarget ?? events.bubblingTargets) : node._bubblingListeners) +
    listenersOf(events ? (events.capturingTarget ?? events.capturingTargets) : node._capturingListeners)
  );
}

/** From Creator 3.4. It is only in the engine's module. */
function inputEvents() {
  try {
    return window.System.get(window.System.resolve('cc')).input._eventTarget;
  } catch {
    return undefined;
  }
}

/** @param {Iterable<unknown>} nodes */
function countListeners(nodes) {
  const { director, game, view, systemEvent } = window.cc;
  const scheduler = director.getScheduler?.();
  let count = (intervals ??= watchIntervals()).size + Object.keys(scheduler?._hashForUpdates ?? {}).length;
  for (const { timers } of scheduler?._arrayForTimers ?? []) count += timers?.length ?? 0;
  for (const target of [director, game, view, systemEvent, inputEvents()]) count += listenersOf(target);
  for (const node of nodes) count += listenersOfNode(node);
  return count;
}

module.exports = { countListeners, listenersOfNode };
