'use strict';
// Events from the device into the game. The build assigns its handlers on `jsb`; one that is absent is skipped.

/**
 * Positions are window pixels from the top left.
 * @typedef {{type: 'touchStart' | 'touchMove' | 'touchEnd', x: number, y: number}
 *   | {type: 'keyDown' | 'keyUp', keyCode: number}
 *   | {type: 'text', stage: 'input' | 'confirm' | 'complete', text: string}
 *   | {type: 'pause' | 'resume'}} InputEvent
 */

/** The first that the build has is called, since some were renamed between versions. */
const HANDLERS = {
  touchStart: ['onTouchStart'],
  touchMove: ['onTouchMove'],
  touchEnd: ['onTouchEnd'],
  keyDown: ['onKeyDown'],
  keyUp: ['onKeyUp'],
  text: ['onTextInput'],
  pause: ['onPause', 'onHide'],
  resume: ['onResume', 'onShow'],
};

const NO_MODIFIERS = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };

/** @param {InputEvent} event */
function argumentsOf(event) {
  if ('x' in event) return [[{ identifier: 0, clientX: event.x, clientY: event.y, pageX: event.x, pageY: event.y }]];
  if ('keyCode' in event) return [{ keyCode: event.keyCode, repeat: false, ...NO_MODIFIERS }];
  return 'text' in event ? [event.stage, event.text] : [];
}

/** @param {InputEvent} event */
exports.dispatch = function dispatch(event) {
  const { jsb } = /** @type {any} */ (globalThis);
  const name = HANDLERS[event.type].find((candidate) => typeof jsb[candidate] === 'function');
  if (name) jsb[name](...argumentsOf(event));
};
