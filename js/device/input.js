'use strict';
// Events from the device into the game. The build assigns its handlers on `jsb`; one that is absent is skipped.

const loop = require('native:loop');
const { os } = require('native:profile');

/**
 * Positions are window pixels from the top left. The wheel is in notches, to the right and away from the player.
 * @typedef {{x: number, y: number}} Point
 * @typedef {{type: 'touchStart' | 'touchMove' | 'touchEnd', id: number, x: number, y: number, isKept?: boolean}} TouchEvent
 *   A finger that is kept stays down when its gesture is over.
 * @typedef {{type: 'mouseMove', x: number, y: number}
 *   | {type: 'mouseDown' | 'mouseUp', button: number}
 *   | {type: 'mouseWheel', wheelDeltaX: number, wheelDeltaY: number}} MouseEvent
 * @typedef {TouchEvent | MouseEvent
 *   | {type: 'keyDown' | 'keyUp', keyCode: number}
 *   | {type: 'text', stage: 'input' | 'confirm' | 'complete', text: string}
 *   | {type: 'tilt', gravity: number[]}
 *   | {type: 'network', isOffline: boolean}
 *   | {type: 'restart', after: number}
 *   | {type: 'pause' | 'resume'}} InputEvent
 */

const window = /** @type {any} */ (globalThis);

/** The first that the build has is called, since some were renamed between versions. */
const HANDLERS = {
  touchStart: ['onTouchStart'],
  touchMove: ['onTouchMove'],
  touchEnd: ['onTouchEnd'],
  touchCancel: ['onTouchCancel'],
  mouseDown: ['onMouseDown'],
  mouseMove: ['onMouseMove'],
  mouseUp: ['onMouseUp'],
  mouseWheel: ['onMouseWheel'],
  keyDown: ['onKeyDown'],
  keyUp: ['onKeyUp'],
  text: ['onTextInput'],
  pause: ['onPause', 'onHide'],
  resume: ['onResume', 'onShow'],
};

const LEFT_BUTTON = 0;
/** The codes of each one's left and right key. */
const MODIFIERS = { altKey: [18, 20018], ctrlKey: [17, 20017], metaKey: [91, 93], shiftKey: [16, 20016] };

const isDesktop = os !== 'Android' && os !== 'iOS';

/** Those on the screen, by their ids. @type {Map<number, Point>} */
const fingers = new Map();
/** @type {Set<number>} */
const keptFingers = new Set();
/** @type {Set<number>} */
const heldKeys = new Set();
/** As on a desktop, an event keeps those fields of the one before that it does not set. */
const mouse = { x: 0, y: 0, button: LEFT_BUTTON };
let isInBackground = false;
/** @type {{windowId?: number}} */
let address = {};

/** @type {(type: keyof typeof HANDLERS, ...args: unknown[]) => void} */
function call(type, ...args) {
  const name = HANDLERS[type].find((candidate) => typeof window.jsb[candidate] === 'function');
  if (name) window.jsb[name](...args);
}

/** On a desktop the mouse stands for a finger, unless the package hears only touches. */
const isFingerMouse = () => isDesktop && typeof window.jsb.onMouseUp === 'function';

/** @param {MouseEvent} event */
function sendMouse({ type, ...fields }) {
  const movement = 'x' in fields && { xDelta: fields.x - mouse.x, yDelta: fields.y - mouse.y };
  call(type, { ...Object.assign(mouse, fields, movement), ...address });
}

/** @type {(type: keyof typeof HANDLERS, changed: [number, Point][]) => void} */
function sendTouches(type, changed) {
  const touches = changed.map(([identifier, { x, y }]) => ({ identifier, clientX: x, clientY: y, pageX: x, pageY: y }));
  call(type, touches, ...Object.values(address));
}

/** @param {TouchEvent} event */
function moveFinger({ type, id, x, y, isKept }) {
  if (type === 'touchStart') keptFingers[isKept ? 'add' : 'delete'](id);
  // A restart or a pause may have taken the finger off in the middle of a gesture.
  if (type !== 'touchStart' && !fingers.has(id)) return;
  if (type === 'touchEnd') fingers.delete(id);
  else fingers.set(id, { x, y });
  // A move lists every finger, which is how a game sees a pinch.
  if (!isFingerMouse()) return sendTouches(type, type === 'touchMove' ? [...fingers] : [[id, { x, y }]]);
  if (type === 'touchMove' || x !== mouse.x || y !== mouse.y) sendMouse({ type: 'mouseMove', x, y });
  if (type !== 'touchMove') sendMouse({ type: type === 'touchStart' ? 'mouseDown' : 'mouseUp', button: LEFT_BUTTON });
}

/** @type {(type: 'keyDown' | 'keyUp', keyCode: number) => void} */
function sendKey(type, keyCode) {
  const repeat = type === 'keyDown' && heldKeys.has(keyCode);
  if (type === 'keyDown') heldKeys.add(keyCode);
  else heldKeys.delete(keyCode);
  const modifiers = Object.entries(MODIFIERS).map(([name, codes]) => [name, codes.some((code) => heldKeys.has(code))]);
  call(type, { keyCode, repeat, ...Object.fromEntries(modifiers), ...address });
}

/** A phone takes the fingers from a game that leaves the screen. @param {'pause' | 'resume'} type */
function changeStage(type) {
  isInBackground = type === 'pause';
  if (isInBackground && fingers.size > 0 && !isFingerMouse()) {
    const cancelled = [...fingers];
    fingers.clear();
    sendTouches('touchCancel', cancelled);
  }
  require('./audio.js').setInBackground(isInBackground);
  call(type);
}

/** @param {InputEvent} event */
function dispatch(event) {
  require('native:events').announce(event);
  switch (event.type) {
    case 'touchStart':
    case 'touchMove':
    case 'touchEnd':
      return moveFinger(event);
    case 'keyDown':
    case 'keyUp':
      return sendKey(event.type, event.keyCode);
    case 'text':
      return call('text', event.stage, event.text);
    case 'tilt':
      return require('./system.js').tilt(event.gravity);
    case 'network':
      return require('../net/links.js').setOffline(event.isOffline);
    case 'restart':
      loop.skip(event.after);
      return window.__restartVM();
    case 'pause':
    case 'resume':
      return changeStage(event.type);
    default:
      return sendMouse(event);
  }
}

module.exports = {
  LEFT_BUTTON,
  dispatch,
  /** Frees the fingers of gestures that were broken off, as by a test's failure. */
  forgetGestures() {
    for (const id of fingers.keys()) if (!keptFingers.has(id)) fingers.delete(id);
  },
  isDesktop,
  isFingerMouse,
  isInBackground: () => isInBackground,
  /** @type {ReadonlyMap<number, Point>} */
  fingers,
  /** @returns {Point} */
  mousePoint: () => ({ x: mouse.x, y: mouse.y }),
  /** For an engine that wants a window's id with each event. @param {number} windowId */
  addressTo: (windowId) => void (address = { windowId }),
};
