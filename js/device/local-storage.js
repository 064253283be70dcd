'use strict';
// `localStorage` over the saves in jsb.sqlite. Keys and values become strings as they do in a browser.

const storage = require('native:storage');

const localStorage = {
  getItem: (/** @type {unknown} */ key) => storage.getItem(String(key)),
  setItem: (/** @type {unknown} */ key, /** @type {unknown} */ value) => storage.setItem(String(key), String(value)),
  removeItem: (/** @type {unknown} */ key) => storage.removeItem(String(key)),
  clear: () => storage.clear(),
  key: (/** @type {number} */ index) => storage.key(index >>> 0),
  get length() {
    return storage.size();
  },
};

module.exports = { localStorage, sys: { localStorage } };
