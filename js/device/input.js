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

const MOUSE_HANDLERS = { touchStart: 'onMouseDown', touchMove: 'onMouseMove', touchEnd: 'onMouseUp' };
const LEFT_BUTTON = 0;
const NO_MODIFIERS = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };

/** @type {{windowId?: number, usesMouse?: boolean}} */
let style = {};

/** @param {InputEvent} event */
function argumentsOf(event) {
  const { windowId } = style;
  if ('x' in event) {
    const touches = [{ identifier: 0, clientX: event.x, clientY: event.y, pageX: event.x, pageY: event.y }];
    return windowId ? [touches, windowId] : [touches];
  }
  if ('keyCode' in event)
    return [{ keyCode: event.keyCode, repeat: false, ...NO_MODIFIERS, ...(windowId && { windowId }) }];
  return 'text' in event ? [event.stage, event.text] : [];
}

/** For an engine that wants a window's id with each event, or a mouse in place of a finger. @param {typeof style} wanted */
exports.configure = (wanted) => void (style = wanted);

/** @param {InputEvent} event */
exports.dispatch = function dispatch(event) {
  const { jsb } = /** @type {any} */ (globalThis);
  if (event.type === 'pause' || event.type === 'resume') require('./audio.js').setInBackground(event.type === 'pause');
  if ('x' in event && style.usesMouse) {
    jsb[MOUSE_HANDLERS[event.type]]?.({ x: event.x, y: event.y, button: LEFT_BUTTON, windowId: style.windowId });
    return;
  }
  const name = HANDLERS[event.type].find((candidate) => typeof jsb[candidate] === 'function');
  if (name) jsb[name](...argumentsOf(event));
};
