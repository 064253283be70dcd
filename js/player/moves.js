'use strict';
// What a player could do on the screen as it is now.

const { inputBox } = require('../device/system.js');
const { runningEngine } = require('../creator/index.js');
const { pathOf, walk } = require('./nodes.js');
const { activeMatches } = require('./queries.js');
const { whyUntouchable } = require('./reach.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Node} Node
 * @typedef {import('../creator/engine').Point} Point
 *
 * @typedef {object} Move
 * @property {string} label Short, and different from the screen's other moves.
 * @property {number} cost How many tries of a button are as promising as one of this.
 * @property {import('./actions.js').Action[]} actions
 * @property {number} frames Those to play afterwards.
 */

const window = /** @type {any} */ (globalThis);

const SETTLING_FRAMES = 60;
const WAITING_FRAMES = 600;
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

/** @type {(label: string, cost: number, ...actions: Move['actions']) => Move} */
const move = (label, cost, ...actions) => ({ label, cost, actions, frames: SETTLING_FRAMES });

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
  const steps = matches.length > 1 ? [step, /** @type {const} */ ({ kind: 'nth', value: index })] : [step];
  const label = `tap ${path}${index > 0 ? ` #${index + 1}` : ''}`;
  return move(label, engine.isInteractable(node) ? 1 : 2, { type: 'tapLocator', steps });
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
  { ...move('wait', 2), frames: WAITING_FRAMES },
  ...Object.entries(SPOTS).map(([name, [x, y]]) =>
    move(`tap the ${name}`, 5, { type: 'tap', target: locationAt(engine, x, y) }),
  ),
  ...Object.entries(SWIPES).map(([name, [x, y, toX, toY]]) =>
    move(`swipe ${name}`, 5, { type: 'swipe', from: locationAt(engine, x, y), to: locationAt(engine, toX, toY) }),
  ),
  ...KEYS.map((key) => move(`press ${key}`, key === 'back' ? 4 : 6, { type: 'press', key })),
  move('go to the background and back', 5, { type: 'pause' }, { type: 'resume' }),
];

/** A screen is told from others by its scene and by what can be touched on it. */
function describeScreen() {
  const engine = runningEngine();
  const scene = engine?.scene();
  if (!engine || !scene) return undefined;
  const name = engine.name(scene);
  const byKind = touchableNodes(engine);
  const moves = inputBox.open
    ? TEXTS.map((text) => move(`type "${text}"`, 1, { type: 'type', text }))
    : [...[...byKind.values()].flat().flatMap((node) => tapOn(engine, node) ?? []), ...movesOnAnyScreen(engine)];
  return {
    scene: name,
    structure: JSON.stringify([name, Boolean(inputBox.open), ...[...byKind.keys()].sort()]),
    moves,
  };
}

module.exports = { describeScreen };
