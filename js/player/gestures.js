'use strict';
// An action as the device's events, frame by frame.

const input = require('../device/input.js');
const { inputBox } = require('../device/system.js');
const { GameError } = require('./find.js');
const { keyCodeOf } = require('./keys.js');

/**
 * @typedef {import('../creator/engine').Point} Point
 * @typedef {import('../device/input.js').InputEvent} InputEvent
 * @typedef {(InputEvent | {type: 'rest', frames: number})[]} Gesture Each event takes a frame.
 */

const SWIPE_FRAMES = 10;
/** A scroll view glides on unless the finger has rested for half a second. */
const RESTING_FRAMES = 32;
const MOUSE_BUTTONS = { left: input.LEFT_BUTTON, middle: 1, right: 2 };
const PIXELS_PER_NOTCH = 120;

/** @type {(frames: number) => Gesture} */
const rest = (frames) => (frames > 0 ? [{ type: 'rest', frames }] : []);

/** @type {(down: InputEvent, up: InputEvent, frames?: number) => Gesture} */
const held = (down, up, frames = 1) => [down, ...rest(frames - 1), up];

/** The places after `from`, in even steps. @type {(from: Point, to: Point, frames: number) => Point[]} */
const line = (from, to, frames) =>
  Array.from({ length: Math.max(1, frames) }, (_, index) => {
    const left = 1 - (index + 1) / Math.max(1, frames);
    return { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
  });

/** The finger that is to come down: this one, or else the first that is free. @param {number} [wanted] */
function freeFinger(wanted) {
  if (wanted !== undefined && input.fingers.has(wanted)) throw new GameError(`Finger ${wanted} is already down.`);
  if (input.fingers.size > 0 && input.isFingerMouse())
    throw new GameError('A desktop has no second finger: its mouse stands for the first.');
  let id = wanted ?? 0;
  while (input.fingers.has(id)) id++;
  return id;
}

/** @param {number} id */
function placeOfFinger(id) {
  const place = input.fingers.get(id);
  if (!place) throw new GameError(`Finger ${id} is not down.`);
  return place;
}

/** @type {(id: number, from: Point, to: Point, frames: number) => Gesture} */
const slide = (id, from, to, frames) => line(from, to, frames).map((place) => ({ type: 'touchMove', id, ...place }));

/** @type {(place: Point, frames?: number) => Gesture} */
function tap(place, frames) {
  const id = freeFinger();
  return held({ type: 'touchStart', id, ...place }, { type: 'touchEnd', id, ...place }, frames);
}

/** @type {(from: Point, to: Point, frames?: number, restingFrames?: number) => Gesture} */
function swipe(from, to, frames = SWIPE_FRAMES, restingFrames = 0) {
  const id = freeFinger();
  return [
    { type: 'touchStart', id, ...from },
    ...slide(id, from, to, frames),
    ...rest(restingFrames),
    { type: 'touchEnd', id, ...to },
  ];
}

/** A swipe that comes to rest before it lets go. @type {(from: Point, to: Point) => Gesture} */
const drag = (from, to) => swipe(from, to, SWIPE_FRAMES, RESTING_FRAMES);

/** @type {(to: Point, frames?: number) => Gesture} */
const moveMouse = (to, frames = 1) =>
  line(input.mousePoint(), to, frames).map((place) => ({ type: 'mouseMove', ...place }));

/** @type {(type: 'mouseDown' | 'mouseUp', button?: keyof typeof MOUSE_BUTTONS) => InputEvent} */
const buttonEvent = (type, button = 'left') => ({ type, button: MOUSE_BUTTONS[button] });

/** @type {(type: 'keyDown' | 'keyUp', key: string | number) => InputEvent} */
const keyEvent = (type, key) => ({ type, keyCode: keyCodeOf(key) });

/** Throws if the device lacks what the action needs. @param {import('./actions.js').Action} action */
function checkDevice({ type }) {
  if (!input.isDesktop && (type === 'hover' || type.startsWith('mouse.')))
    throw new GameError('A phone has no mouse: tap instead, or boot on a desktop platform, such as "windows".');
  if (input.isDesktop && type === 'tilt') throw new GameError('A desktop has no accelerometer to tilt.');
}

/**
 * @param {import('./actions.js').Action} action
 * @param {Point[]} places Those of its targets.
 * @returns {Gesture}
 */
function gestureOf(action, [place, destination]) {
  switch (action.type) {
    case 'tapLocator':
      return tap(place);
    case 'tap':
      return tap(place, action.frames);
    case 'swipe':
      return swipe(place, destination, action.frames);
    case 'dragTo':
      return drag(place, destination);
    case 'scrollIntoView':
      return rest(1);
    case 'touch.down':
      return [{ type: 'touchStart', id: freeFinger(action.id ?? 0), ...place, isKept: true }];
    case 'touch.move':
      return slide(action.id ?? 0, placeOfFinger(action.id ?? 0), place, action.frames ?? 1);
    case 'touch.up':
      return [{ type: 'touchEnd', id: action.id ?? 0, ...placeOfFinger(action.id ?? 0) }];
    case 'hover':
      return moveMouse(place);
    case 'mouse.move':
      return moveMouse(place, action.frames);
    case 'mouse.down':
      return [buttonEvent('mouseDown', action.button)];
    case 'mouse.up':
      return [buttonEvent('mouseUp', action.button)];
    case 'mouse.click':
      return [
        ...moveMouse(place),
        ...held(buttonEvent('mouseDown', action.button), buttonEvent('mouseUp', action.button), action.frames),
      ];
    case 'mouse.wheel': {
      const [wheelDeltaX, wheelDeltaY] = [action.deltaX, -action.deltaY].map(
        (pixels) => pixels / PIXELS_PER_NOTCH || 0,
      );
      return [{ type: 'mouseWheel', wheelDeltaX, wheelDeltaY }];
    }
    case 'keyboard.down':
      return [keyEvent('keyDown', action.key)];
    case 'keyboard.up':
      return [keyEvent('keyUp', action.key)];
    case 'press':
      return held(keyEvent('keyDown', action.key), keyEvent('keyUp', action.key), action.frames);
    case 'type':
      if (!inputBox.open) throw new GameError('No edit box is open to type in: tap one first.');
      return /** @type {const} */ (['input', 'confirm', 'complete']).map((stage) => ({
        type: 'text',
        stage,
        text: action.text,
      }));
    case 'tilt':
      return [{ type: 'tilt', gravity: [action.x ?? 0, action.y ?? 0, action.z ?? 0] }];
    case 'setOffline':
      return [{ type: 'network', isOffline: action.on }];
    case 'restart': {
      // A phone's player leaves a game before it is closed, and many games note the time then.
      const isLeaving = action.after !== undefined && !input.isDesktop && !input.isInBackground();
      /** @type {InputEvent} */
      const restart = { type: 'restart', after: action.after ?? 0 };
      return isLeaving ? [{ type: 'pause' }, restart] : [restart];
    }
    default:
      return [{ type: action.type }];
  }
}

module.exports = { checkDevice, drag, gestureOf };
