'use strict';
// What a player does. An action is data, so it can be kept, made again after another boot, and written into a test.

const { runningEngine } = require('../creator/index.js');
const { inputBox } = require('../device/system.js');
const { GameError, locate } = require('./find.js');
const { describe, onlyMatch } = require('./queries.js');
const { touchPoint, whyUntouchable } = require('./reach.js');

/**
 * @typedef {import('../creator/engine').Point} Point
 * @typedef {import('../device/input.js').InputEvent} InputEvent
 *
 * A target is whatever `locate` takes. A tap on a locator waits `patience` frames for its node.
 * @typedef {{type: 'tapLocator', steps: import('./queries.js').Step[], patience?: number, waited?: number}
 *   | {type: 'tap', target: unknown}
 *   | {type: 'swipe', from: unknown, to: unknown, frames?: number}
 *   | {type: 'press', key: string | number}
 *   | {type: 'type', text: string}
 *   | {type: 'pause' | 'resume'}} Action
 * @typedef {Action | {type: 'begun', events: InputEvent[], next: number}} Remainder
 *
 * @typedef {object} Hand
 * @property {(events: InputEvent[]) => void} [begin] Comes just before the first event.
 * @property {(event: InputEvent) => void} send
 */

const DEFAULT_WAIT_FRAMES = 600;
const DEFAULT_SWIPE_FRAMES = 10;

/** @type {Record<string, number | undefined>} */
const KEY_CODES = {
  back: 6,
  backspace: 8,
  tab: 9,
  enter: 13,
  escape: 27,
  ' ': 32,
  space: 32,
  left: 37,
  up: 38,
  right: 39,
  down: 40,
};

/** @param {string | number} key A key code, a letter, a digit, or a name from the DOM or from the engine. */
function keyCodeOf(key) {
  if (typeof key === 'number') return key;
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase().charCodeAt(0);
  const name = String(key)
    .toLowerCase()
    .replace(/^arrow/, '');
  const engine = runningEngine();
  const code = KEY_CODES[name] ?? engine?.keyCode(key) ?? engine?.keyCode(name);
  if (typeof code === 'number') return code;
  throw new TypeError(`game.press does not know the key "${key}". Give a name from cc.macro.KEY, or a key code.`);
}

/** @type {(from: Point, to: Point, moves: number) => InputEvent[]} */
function swipe(from, to, moves) {
  /** @type {InputEvent[]} */
  const events = [{ type: 'touchStart', ...from }];
  for (let move = 1; move <= moves; move++) {
    const share = move / moves;
    events.push({ type: 'touchMove', x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
  return [...events, { type: 'touchEnd', ...to }];
}

const tap = (/** @type {Point} */ point) => swipe(point, point, 0);

/** @type {(action: Action) => InputEvent[] | string} Or why it cannot be made yet. */
function eventsOf(action) {
  const pointOf = (/** @type {unknown} */ target) => /** @type {Point} */ (locate(target));
  switch (action.type) {
    case 'tapLocator': {
      const { node, fault } = onlyMatch(action.steps);
      return node ? whyUntouchable(node) || tap(touchPoint(node)) : fault;
    }
    case 'tap':
      return tap(pointOf(action.target));
    case 'swipe':
      return swipe(pointOf(action.from), pointOf(action.to), Math.max(1, action.frames ?? DEFAULT_SWIPE_FRAMES));
    case 'press':
      return /** @type {const} */ (['keyDown', 'keyUp']).map((type) => ({ type, keyCode: keyCodeOf(action.key) }));
    case 'type':
      if (!inputBox.open) throw new GameError('No edit box is open to type in: tap one first.');
      return /** @type {const} */ (['input', 'confirm', 'complete']).map((stage) => ({
        ...action,
        type: 'text',
        stage,
      }));
    default:
      return [action];
  }
}

/**
 * Does one frame's share of an action. Whoever calls it plays that frame, and then calls it again with what remains, in
 * whichever context the game runs by then. Throws a GameError if the action cannot be made.
 * @type {(action: Remainder, hand: Hand) => Remainder | undefined}
 */
function perform(action, hand) {
  if (action.type === 'begun') {
    hand.send(action.events[action.next]);
    return action.next + 1 < action.events.length ? { ...action, next: action.next + 1 } : undefined;
  }
  const events = eventsOf(action);
  if (typeof events !== 'string') {
    hand.begin?.(events);
    return perform({ type: 'begun', events, next: 0 }, hand);
  }
  const { waited = 0, patience = DEFAULT_WAIT_FRAMES } = /** @type {Action & {type: 'tapLocator'}} */ (action);
  if (waited === patience) throw new GameError(`${events} (tap waited ${patience} frames)`);
  return /** @type {Action} */ ({ ...action, waited: waited + 1 });
}

/** The line of a test that does the same. Its targets must be paths or points. @param {Action} action */
function toCode(action) {
  if (action.type === 'tapLocator') return `await game.${describe(action.steps)}.tap();`;
  const { type, target, from, to, key, text, frames } = /** @type {any} */ (action);
  const given = [target, from, to, key, text, frames && { frames }].filter((value) => value !== undefined);
  return `await game.${type}(${given.map((value) => JSON.stringify(value)).join(', ')});`;
}

module.exports = { DEFAULT_WAIT_FRAMES, perform, toCode };
