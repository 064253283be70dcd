'use strict';
// What a player could do on the screen as it is now. A move is data, so it can be made again after another boot, and it
// carries the line of a test that does the same.

const { inputBox } = require('../device/system.js');
const { runningEngine } = require('../creator/index.js');
const { locate } = require('./find.js');
const gestures = require('./gestures.js');
const { pathOf, walk } = require('./nodes.js');
const { activeMatches, onlyMatch } = require('./queries.js');
const { touchPoint, whyUntouchable } = require('./reach.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Node} Node
 * @typedef {import('../creator/engine').Point} Point
 *
 * @typedef {object} Move
 * @property {string} label Short, and different from the screen's other moves.
 * @property {string} code
 * @property {number} cost How many tries of a button are as promising as one of this.
 * @property {number} frames Those to play afterwards.
 * @property {{steps?: import('./queries.js').Step[], from?: Point, to?: Point, key?: string, text?: string, pauses?: boolean}} input
 */

const window = /** @type {any} */ (globalThis);

const SETTLING_FRAMES = 60;
const WAITING_FRAMES = 600;
const SWIPE_FRAMES = 10;
/** A list's rows and a board's cells mostly do the same. */
const MOST_OF_A_KIND = 4;
const KEYS = ['back', 'space', 'left', 'right', 'up', 'down', 'enter'];
const TEXTS = ['Ada', '12', ''];
/** As shares of the screen, from its top left. */
const SPOTS = { middle: [0.5, 0.5], 'left side': [0.2, 0.7], 'right side': [0.8, 0.7], top: [0.5, 0.2] };
const SWIPES = {
  left: [0.7, 0.5, 0.3, 0.5],
  right: [0.3, 0.5, 0.7, 0.5],
  up: [0.5, 0.7, 0.5, 0.3],
  down: [0.5, 0.3, 0.5, 0.7],
};

/** @type {(label: string, code: string, cost: number, input: Move['input'], frames?: number) => Move} */
const move = (label, code, cost, input, frames = SETTLING_FRAMES) => ({ label, code, cost, input, frames });

/** Where the game's touch handlers see that share of the screen. @type {(engine: Engine, across: number, down: number) => Point} */
function locationAt(engine, across, down) {
  const [origin, unit] = [engine.toWindow({ x: 0, y: 0 }), engine.toWindow({ x: 1, y: 1 })];
  return {
    x: Math.round((across * window.innerWidth - origin.x) / (unit.x - origin.x)),
    y: Math.round((down * window.innerHeight - origin.y) / (unit.y - origin.y)),
  };
}

/** @type {(engine: Engine, node: Node) => Move | undefined} */
function tapOn(engine, node) {
  const path = pathOf(engine, node);
  // A name that is empty or has a slash cannot stand in a path.
  const step = /** @type {import('./queries.js').Step[]} */ ([
    { kind: 'locator', value: path },
    { kind: 'getByName', value: engine.name(node) },
  ]).find((each) => each.value && activeMatches([each]).includes(node));
  if (!step) return undefined;
  const matches = activeMatches([step]);
  const index = matches.indexOf(node);
  const nth = matches.length > 1 ? `.nth(${index})` : '';
  const cost = engine.isInteractable(node) ? 1 : 2;
  return move(
    `tap ${path}${index > 0 ? ` #${index + 1}` : ''}`,
    `await game.${step.kind}(${JSON.stringify(step.value)})${nth}.tap();`,
    cost,
    {
      steps: nth ? [step, { kind: 'nth', value: index }] : [step],
    },
  );
}

/** By their paths without digits, since a game numbers what it makes. @type {(engine: Engine) => Map<string, Node[]>} */
function touchableNodes(engine) {
  /** @type {Map<string, Node[]>} */
  const byKind = new Map();
  for (const { node } of walk(engine, engine.scene())) {
    if (!engine.isActiveInScene(node) || !engine.takesTouches(node)) continue;
    const kind = pathOf(engine, node).replace(/\d+/g, '');
    const nodes = byKind.get(kind) ?? [];
    if (nodes.length < MOST_OF_A_KIND && !whyUntouchable(node)) byKind.set(kind, [...nodes, node]);
  }
  return byKind;
}

/** @type {(engine: Engine) => Move[]} */
const movesOnAnyScreen = (engine) => [
  move('wait', '', 2, {}, WAITING_FRAMES),
  ...Object.entries(SPOTS).map(([name, [x, y]]) => {
    const from = locationAt(engine, x, y);
    return move(`tap the ${name}`, `await game.tap(${JSON.stringify(from)});`, 5, { from });
  }),
  ...Object.entries(SWIPES).map(([name, [x, y, toX, toY]]) => {
    const [from, to] = [locationAt(engine, x, y), locationAt(engine, toX, toY)];
    return move(`swipe ${name}`, `await game.swipe(${JSON.stringify(from)}, ${JSON.stringify(to)});`, 5, { from, to });
  }),
  ...KEYS.map((key) => move(`press ${key}`, `await game.press("${key}");`, key === 'back' ? 4 : 6, { key })),
  move('go to the background and back', 'await game.pause(); await game.resume();', 5, { pauses: true }),
];

/** A screen is told from others by its scene and by what can be touched on it. */
function describeScreen() {
  const engine = runningEngine();
  const scene = engine?.scene();
  if (!engine || !scene) return undefined;
  const name = engine.name(scene);
  const byKind = touchableNodes(engine);
  const moves = inputBox.open
    ? TEXTS.map((text) => move(`type "${text}"`, `await game.type("${text}");`, 1, { text }))
    : [...[...byKind.values()].flat().flatMap((node) => tapOn(engine, node) ?? []), ...movesOnAnyScreen(engine)];
  return {
    scene: name,
    structure: JSON.stringify([name, Boolean(inputBox.open), ...[...byKind.keys()].sort()]),
    moves,
  };
}

/**
 * @param {Move['input']} input
 * @returns {import('../device/input.js').InputEvent[] | undefined} Nothing while the move cannot be made.
 */
function eventsOf({ steps, from, to, key, text, pauses }) {
  if (steps) {
    const { node } = onlyMatch(steps);
    return node && !whyUntouchable(node) ? gestures.tap(touchPoint(node)) : undefined;
  }
  if (text !== undefined) return inputBox.open ? gestures.type(text) : undefined;
  if (key) return gestures.press(key);
  if (!from) return pauses ? [{ type: 'pause' }, { type: 'resume' }] : [];
  try {
    const [start, end] = [from, to ?? from].map((point) => /** @type {Point} */ (locate(point)));
    return gestures.swipe(start, end, to ? SWIPE_FRAMES : 0);
  } catch {
    return undefined; // The game has changed its design size, and the point is off the screen.
  }
}

module.exports = { describeScreen, eventsOf };
