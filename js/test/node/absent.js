'use strict';
// The globals of Node's that tests do not get. They stay undefined, since libraries look for them.

const ABSENT =
  /ReferenceError: (fetch|Request|Response|Headers|FormData|Blob|File|crypto|navigator|MessageChannel|MessageEvent|BroadcastChannel|CustomEvent|DOMException|\w+Stream|PerformanceObserver) is not defined/;

/** @type {(failure: import('../host.js').Failure) => import('../host.js').Failure} */
module.exports = function explain(failure) {
  const name = failure.frames[0]?.[1].startsWith('/') && ABSENT.exec(failure.message)?.[1];
  return name ? { ...failure, message: `${failure.message}\njsb test does not support Node's ${name}.` } : failure;
};
