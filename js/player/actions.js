'use strict';
// What a player does. An action is data, so it can be kept, made again after another boot, and written into a test.

const { GameError, locate } = require('./find.js');
const { checkDevice, drag, gestureOf } = require('./gestures.js');
const { codeOf, describe, onlyMatch } = require('./queries.js');
const { labelOf, touchPoint, whyOutOfReach, whyUnpointable, whyUntouchable } = require('./reach.js');

/**
 * @typedef {import('../creator/engine').Node} Node
 * @typedef {import('../device/input.js').InputEvent} InputEvent
 * @typedef {import('./gestures.js').Gesture} Gesture
 * @typedef {import('./queries.js').Step} Step
 * @typedef {'left' | 'middle' | 'right'} Button
 *
 * An action is named after the call of `game` that makes it, or of a locator if it has `steps`. A target is
 * `{locator: steps}`, or whatever `locate` takes. A locator's node is awaited for `patience` frames.
 * @typedef {{type: 'tapLocator' | 'hover' | 'scrollIntoView', steps: Step[], patience?: number}
 *   | {type: 'dragTo', steps: Step[], to: unknown, patience?: number}
 *   | {type: 'tap' | 'mouse.move', target: unknown, frames?: number}
 *   | {type: 'swipe', from: unknown, to: unknown, frames?: number}
 *   | {type: 'touch.down', target: unknown, id?: number}
 *   | {type: 'touch.move', target: unknown, id?: number, frames?: number}
 *   | {type: 'touch.up', id?: number}
 *   | {type: 'mouse.click', target: unknown, button?: Button, frames?: number}
 *   | {type: 'mouse.down' | 'mouse.up', button?: Button}
 *   | {type: 'mouse.wheel', deltaX: number, deltaY: number}
 *   | {type: 'keyboard.down' | 'keyboard.up', key: string | number}
 *   | {type: 'press', key: string | number, frames?: number}
 *   | {type: 'type', text: string}
 *   | {type: 'tilt', x?: number, y?: number, z?: number}
 *   | {type: 'setOffline', on: boolean}
 *   | {type: 'restart', after?: number}
 *   | {type: 'pause' | 'resume'}} Action
 *
 * @typedef {object} Waiting An action whose locators are not ready.
 * @property {'waiting'} type
 * @property {Action} action
 * @property {number} waited Frames since it began, or since a drag last brought its node nearer.
 * @property {number} [gap] The least that was left to scroll before a drag.
 * @property {string} [pose] That of the lists around its node, in the frame before.
 * @property {number} [stillFor] For how many frames they have kept it.
 *
 * @typedef {{type: 'begun', gesture: Gesture, afterwards?: Waiting}} Begun
 * @typedef {Action | Waiting | Begun} Remainder
 *
 * @typedef {object} Hand
 * @property {(gesture: Gesture) => void} [begin] Comes just before the first event of each gesture.
 * @property {(event: InputEvent) => void} send
 */

const DEFAULT_WAIT_FRAMES = 600;
/** A list that is sliding in or bouncing back is left alone until it has stood still for so long. */
const SETTLING_FRAMES = 2;

/** What the node of a locator's own call must satisfy. Any other needs only its middle in sight. @type {Record<string, (node: Node) => string>} */
const DEMANDS = { tapLocator: whyUntouchable, dragTo: whyUntouchable, hover: whyUnpointable };

/** @param {Action} action */
const callOf = ({ type }) => (type === 'tapLocator' ? 'tap' : type);

/** @type {(target: any) => Step[] | undefined} */
const stepsOf = (target) => (!target.node && Array.isArray(target.locator) ? target.locator : undefined);

/** The first is where the hand comes down. @type {(action: any) => unknown[]} */
const targetsOf = ({ steps, target, from, to }) =>
  [steps && { locator: steps }, target, from, to].filter((each) => each !== undefined);

/** @type {(target: unknown, findFault: (node: Node) => string) => {place?: any, node?: Node, fault: string}} */
function aimAt(target, findFault) {
  const steps = stepsOf(target);
  if (!steps) return { place: locate(target), fault: '' };
  const { node, fault } = onlyMatch(steps);
  return node ? { place: touchPoint(node), node, fault: findFault(node) } : { fault };
}

/**
 * Scrolls toward the node where the hand is to come down.
 * @param {Waiting} waiting
 * @param {Node} node
 * @param {number} patience
 * @returns {Waiting | Begun | undefined} Nothing if the node needs no scrolling, or none is possible.
 */
function scrollTo(waiting, node, patience) {
  const hasScrolled = waiting.gap !== undefined;
  const isWanted = Boolean(whyOutOfReach(node)) || waiting.action.type === 'scrollIntoView';
  const plan = isWanted || hasScrolled ? require('./scroll.js').planScroll(node) : undefined;
  if (!plan || (plan.gap === 0 && !hasScrolled)) return undefined;
  const stillFor = plan.pose === waiting.pose ? (waiting.stillFor ?? 0) + 1 : 0;
  if (stillFor < SETTLING_FRAMES) return { ...waiting, pose: plan.pose, stillFor };
  const isNearer = plan.gap <= (waiting.gap ?? Infinity) - 1;
  // A list that did not follow the finger is tried again only while its node cannot be reached.
  const ends = isWanted && (isNearer || (waiting.waited < patience && whyOutOfReach(node))) && plan.findDrag();
  if (!ends) return undefined;
  const gesture = drag(...ends);
  const frames = gesture.reduce((sum, event) => sum + ('frames' in event ? event.frames : 1), 0);
  const progress = isNearer ? { waited: 0, gap: plan.gap } : { waited: waiting.waited + frames, gap: waiting.gap };
  return { type: 'begun', gesture, afterwards: { type: 'waiting', action: waiting.action, ...progress } };
}

/** @type {(waiting: Waiting) => Waiting | Begun} */
function prepare(waiting) {
  const { action } = waiting;
  const patience = ('patience' in action ? action.patience : undefined) ?? DEFAULT_WAIT_FRAMES;
  checkDevice(action);
  const [first, ...others] = targetsOf(action);
  const aims = first === undefined ? [] : [aimAt(first, DEMANDS[action.type] ?? whyOutOfReach)];
  const node = action.type.endsWith('.move') ? undefined : aims[0]?.node;
  const scrolling = node && scrollTo(waiting, node, patience);
  if (scrolling?.type === 'begun') return scrolling;
  if (!scrolling) aims.push(...others.map((target) => aimAt(target, whyOutOfReach)));
  const fault = aims.find((aim) => aim.fault)?.fault ?? (scrolling && `${labelOf(node)} is in a list that is moving.`);
  const places = aims.map((aim) => aim.place);
  if (!fault) return { type: 'begun', gesture: gestureOf(action, places) };
  if (waiting.waited >= patience) throw new GameError(`${fault} (${callOf(action)} waited ${patience} frames)`);
  return { ...(scrolling ?? waiting), waited: waiting.waited + 1 };
}

/**
 * Does one frame's share of an action. Whoever calls it plays that frame, and then calls it again with what remains, in
 * whichever context the game runs by then. Throws a GameError if the action cannot be made.
 * @type {(action: Remainder, hand: Hand) => Remainder | undefined}
 */
function perform(action, hand) {
  if (action.type !== 'begun') {
    const next = prepare(action.type === 'waiting' ? action : { type: 'waiting', action, waited: 0 });
    if (next.type === 'waiting') return next;
    hand.begin?.(next.gesture);
    return perform(next, hand);
  }
  const [event, ...gesture] = action.gesture;
  if (event.type !== 'rest') hand.send(event);
  else if (event.frames > 1) gesture.unshift({ type: 'rest', frames: event.frames - 1 });
  return gesture.length > 0 ? { ...action, gesture } : action.afterwards;
}

/** The line of a test that does the same. Its targets must be locators, paths or points. @param {Action} action */
function toCode(action) {
  const { type, steps, target, from, to, key, text, deltaX, deltaY, on, patience, ...rest } = /** @type {any} */ (
    action
  );
  const options = patience === undefined ? rest : { frames: patience };
  const given = [target, from, to, key, text, deltaX, deltaY, on]
    .filter((value) => value !== undefined)
    .map((value) => (stepsOf(value) ? `game.${describe(value.locator)}` : codeOf(value)));
  if (codeOf(options) !== '{}' || type === 'tilt') given.push(codeOf(options));
  return `await game.${steps ? `${describe(steps)}.` : ''}${callOf(action)}(${given.join(', ')});`;
}

module.exports = { DEFAULT_WAIT_FRAMES, perform, toCode };
