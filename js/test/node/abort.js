'use strict';

const host = require('../host.js');

const { Event, EventTarget } = host.require('third-party/event-target-shim.js');

/** @type {(name: string, message: string) => Error} */
const errorNamed = (name, message) => Object.assign(new Error(message), { name });

class AbortSignal extends EventTarget {
  aborted = false;
  /** @type {unknown} */
  reason;
  /** @type {Function | null} */
  onabort = null;

  throwIfAborted() {
    if (this.aborted) throw this.reason;
  }

  /** @param {unknown} [reason] */
  static abort(reason) {
    return abort(new AbortSignal(), reason);
  }

  /** @param {number} delay */
  static timeout(delay) {
    const signal = new AbortSignal();
    host.global.setTimeout(() => abort(signal, errorNamed('TimeoutError', 'The time is up')), delay);
    return signal;
  }
}

/** @type {(signal: AbortSignal, reason: unknown) => AbortSignal} */
function abort(signal, reason = errorNamed('AbortError', 'This operation was aborted')) {
  if (signal.aborted) return signal;
  const event = new Event('abort');
  Object.assign(signal, { aborted: true, reason }).onabort?.(event);
  signal.dispatchEvent(event);
  return signal;
}

class AbortController {
  signal = new AbortSignal();

  /** @param {unknown} [reason] */
  abort(reason) {
    abort(this.signal, reason);
  }
}

module.exports = { AbortController, AbortSignal, Event, EventTarget };
