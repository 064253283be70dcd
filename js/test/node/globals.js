'use strict';
// The globals of Jest's default environment that no phone has. Only test code sees them, and each loads on first use.

const host = require('../host.js');
const { defineLazy, environment } = require('../names.js');

/** @param {string} name */
const library = (name) => host.require(`third-party/${name}.js`);

/** @type {Record<string, () => Record<string, unknown>>} */
const SOURCES = {
  global: () => ({ global: host.global }),
  process: () => ({ process: require('./process.js') }),
  'queueMicrotask setImmediate clearImmediate': () => require('./tasks.js'),
  'AbortController AbortSignal Event EventTarget': () => require('./abort.js'),
  'structuredClone atob btoa': () => require('./values.js'),
  'URL URLSearchParams': () => library('whatwg-url'),
  'TextEncoder TextDecoder': () => library('encoding-lite'),
  Buffer: () => library('buffer'),
};

for (const [names, load] of Object.entries(SOURCES)) {
  for (const name of names.split(' ')) defineLazy(environment, name, () => load()[name]);
}
