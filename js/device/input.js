'use strict';
// Events from the device into the game. The build assigns its handlers on `jsb`; one that is absent is skipped.
// Positions are window pixels from the top left.

const { inputBox } = require('./system.js');

/**
 * Calls the first of the handlers that the build has: some were renamed between versions.
 * @param {string[]} names
 * @param {unknown[]} args
 */
function send(names, ...args) {
  const { jsb } = /** @type {any} */ (globalThis);
  const name = names.find((candidate) => typeof jsb[candidate] === 'function');
  if (name) jsb[name](...args);
}

/** @param {string} handler */
function touchSender(handler) {
  return (/** @type {number} */ x, /** @type {number} */ y) =>
    send([handler], [{ identifier: 0, clientX: x, clientY: y, pageX: x, pageY: y }]);
}

/** @param {string} handler */
function keySender(handler) {
  return (/** @type {number} */ keyCode) =>
    send([handler], { keyCode, repeat: false, altKey: false, ctrlKey: false, metaKey: false, shiftKey: false });
}

module.exports = {
  touchStart: touchSender('onTouchStart'),
  touchMove: touchSender('onTouchMove'),
  touchEnd: touchSender('onTouchEnd'),
  keyDown: keySender('onKeyDown'),
  keyUp: keySender('onKeyUp'),
  textInput: (/** @type {'input' | 'confirm' | 'complete'} */ event, /** @type {string} */ text) =>
    send(['onTextInput'], event, text),
  isInputBoxOpen: () => inputBox.open,
  pause: () => send(['onPause', 'onHide']),
  resume: () => send(['onResume', 'onShow']),
};
