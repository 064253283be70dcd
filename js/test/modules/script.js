'use strict';
// The loader as `jsb run` uses it, for a script that is a module.

const host = require('../host.js');

/** @param {import('../host.js').RareNative} native Only the loader's functions. */
exports.attach = (native) => void Object.assign(host, { native: { more: () => native } });

exports.requireFor = require('./loader.js').requireFor;
