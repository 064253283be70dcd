'use strict';
// A person's fingers, mouse and keys as actions.

const senses = require('../creator/senses.js');
const device = require('../device/input.js');
const { asTarget } = require('../player/aim.js');
const { activeFrom } = require('../player/nodes.js');
const { touchPoint, windowBox } = require('../player/reach.js');
const { uniqueLocatorOf } = require('./locators.js');
const { controlAt } = require('./pointing.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Point} Point
 * @typedef {import('./pointing.js').Pointer & {type: string}} Input A message of the page.
 *
 * @typedef {object} Intent
 * @property {import('../player/actions.js').Action} action
 * @property {() => unknown} [onAccepted] Comes if the action can be made.
 * @property {boolean} [isRepeated] Whether the input asks for more than this action.
 */

/** A moving pointer is followed in straight strokes, so that a drag has few lines. */
const FRAMES_IN_A_STROKE = 4;
/** A point is rounded for the test, and must stay on the screen. */
const MARGIN = 2;

/**
 * By the page's ids. A finger that came down in a control's middle stays that far from its pointer.
 * @type {Map<number, {finger: {id?: number}, offset: Point}>}
 */
const pointers = new Map();
/** @type {Set<string>} */
const heldKeys = new Set();

/** @type {(engine: Engine, point: Point, offset?: Point) => Point} */
function targetAt(engine, { x, y }, offset = { x: 0, y: 0 }) {
  const { width, height } = windowBox();
  /** @type {(value: number, size: number) => number} */
  const within = (value, size) => Math.min(Math.max(value, MARGIN), size - MARGIN);
  return asTarget(engine, { x: within(x + offset.x, width), y: within(y + offset.y, height) });
}

/** @type {(engine: Engine, input: Input) => Intent | undefined} */
function down(engine, input) {
  if (pointers.has(input.id)) return undefined;
  let id = 0;
  while (device.fingers.has(id)) id++;
  const finger = id > 0 ? { id } : {};
  const control = controlAt(engine, input);
  const locator = control && uniqueLocatorOf(engine, control);
  const place = locator ? touchPoint(control) : input;
  return {
    action: { type: 'touch.down', target: locator ? { locator } : targetAt(engine, input), ...finger },
    onAccepted: () => pointers.set(input.id, { finger, offset: { x: place.x - input.x, y: place.y - input.y } }),
  };
}

/** Buttons light up under a mouse, which is not worth a line. @param {Engine} engine */
const hearsPointing = (engine) =>
  activeFrom(engine, engine.scene())
    .slice(1)
    .some((node) => senses.listensFor(node, 'pointing') && !engine.hasRole(node, 'button'));

/** @type {(engine: Engine, input: Input) => Intent | undefined} */
function move(engine, input) {
  const pointer = pointers.get(input.id);
  const stroke = { target: targetAt(engine, input, pointer?.offset), frames: FRAMES_IN_A_STROKE };
  if (pointer) return { action: { type: 'touch.move', ...pointer.finger, ...stroke } };
  return device.isDesktop && hearsPointing(engine) ? { action: { type: 'mouse.move', ...stroke } } : undefined;
}

/** @param {number} id @returns {Intent | undefined} */
function lift(id) {
  const pointer = pointers.get(id);
  pointers.delete(id);
  return pointer && { action: { type: 'touch.up', ...pointer.finger } };
}

/** @param {string} key @returns {Intent | undefined} */
const letGo = (key) => (heldKeys.delete(key) ? { action: { type: 'keyboard.up', key } } : undefined);

/** @returns {Intent | undefined} */
function release() {
  const [[id], [key]] = [pointers.keys(), heldKeys];
  const intent = lift(id) ?? letGo(key);
  return intent && { ...intent, isRepeated: true };
}

/** The mouse goes there first. `id` is how far the wheel turns. @type {(engine: Engine, input: Input) => Intent} */
function wheel(engine, input) {
  const target = targetAt(engine, input);
  const [wanted, now] = [engine.toWindow(target), device.mousePoint()];
  if (wanted.x !== now.x || wanted.y !== now.y) return { action: { type: 'mouse.move', target }, isRepeated: true };
  return { action: { type: 'mouse.wheel', deltaX: 0, deltaY: input.id } };
}

/** By the input's type. @type {Record<string, (engine: Engine, input: Input) => Intent | undefined>} */
module.exports = {
  down,
  move,
  up: (_, { id }) => lift(id),
  keyDown: (_, { text: key }) =>
    heldKeys.has(key) ? undefined : { action: { type: 'keyboard.down', key }, onAccepted: () => heldKeys.add(key) },
  keyUp: (_, { text }) => letGo(text),
  release,
  wheel,
  rightClick: (engine, input) => ({
    action: { type: 'mouse.click', target: targetAt(engine, input), button: 'right' },
  }),
  type: (_, { text }) => ({ action: { type: 'type', text } }),
  backKey: () => ({ action: { type: 'press', key: 'back' } }),
  restart: () => ({ action: { type: 'restart' } }),
};
