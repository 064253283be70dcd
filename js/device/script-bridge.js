'use strict';
// Creator 3's two-way bridge to Java and Objective-C, which is behind `native.bridge` and `native.jsbBridgeWrapper`.

const { error } = require('native:log');
const loop = require('native:loop');
const { defineClass } = require('./classes.js');
const { record } = require('./recorder.js');

/** As on a phone, only the bridge that was made last hears the native side. @type {any} */
let bridge;

/**
 * Gives the game a message from the native side.
 * @param {unknown} name
 * @param {unknown} [argument]
 * @returns {boolean} Whether the game listens to its bridge.
 */
function sendToScript(name, argument = '') {
  if (typeof bridge?.onNative !== 'function') return false;
  // A phone leaves an empty argument out.
  bridge.onNative(String(name), ...[String(argument)].filter(Boolean));
  return true;
}

const ScriptNativeBridge = defineClass('ScriptNativeBridge', {
  construct() {
    bridge = this;
  },
  methods: {
    /** A reply of `[name, argument]` comes back in the next frame. */
    sendToNative(...args) {
      if (args.length < 1 || args.length > 2)
        return error(
          `native.bridge.sendToNative: a phone takes one or two arguments, and drops a call with ${args.length}`,
        );
      const reply = record('native.bridge.sendToNative', args);
      if (Array.isArray(reply)) loop.schedule(() => sendToScript(reply[0], reply[1]), 0);
    },
  },
});

module.exports = { ScriptNativeBridge, sendToScript };
