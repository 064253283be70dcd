'use strict';
// The eyes and the pen of `jsb explore`. app/explore calls it, and plays the frames. All that comes and goes
// is JSON, since a restart may come between two calls.

const { asJson, latestTouch } = require('./hand.js');
const { listScenes } = require('./creator/assets/index.js');
const { runningEngine } = require('./creator/index.js');
const senses = require('./creator/senses.js');
const { tally } = require('./device/recorder.js');
const { toCode } = require('./player/actions.js');
const { Dice } = require('./player/aim.js');
const { asTapOnButton, findOffers } = require('./player/moves.js');
const { componentNames, pathOf, walk } = require('./player/nodes.js');
const { factsOf, survey } = require('./player/survey.js');

/**
 * @typedef {import('./player/moves.js').Offer} Offer
 * @typedef {{actions: import('./player/actions.js').Action[], frames: number}} Move The frames are played afterwards.
 * @typedef {{scene?: string, shown?: string, gone?: string}} Expected Where a route should end, by a node's name.
 */

/** After these a dialog has opened, and a scene has loaded. */
const SETTLING_FRAMES = { button: 45, play: 24, wait: 0, phone: 45 };
/** Between the moves of a step. Some faults need a touch while the last is still being answered. */
const PACES = [
  [1, 2, 4],
  [2, 6, 12],
  [4, 10, 24],
];
const MOST_MOVES = { button: 3, play: 10, wait: 1, phone: 1 };

/** Those of the latest look. @type {Offer[]} */
let offers = [];
/** @type {Iterator<Move> | undefined} */
let step;
/** What the search has been told in this VM, and need not hear again. */
const told = { facts: new Set(), words: new Set() };

/** @type {(known: Set<number>, all: number[]) => number[]} */
const untold = (known, all) => all.filter((each) => !known.has(each) && known.add(each));

/** @type {(source: string) => string[]} */
exports.inputsNamedIn = senses.inputsNamedIn;

/** A `View` of app/explore/Sighting.h, or '' if there is no scene. @param {string[]} namedInputs */
exports.look = function look(namedInputs) {
  const engine = runningEngine();
  const scene = engine?.scene();
  if (!engine || !scene) return '';
  const found = survey(engine, scene);
  const { touchable, ...rest } = findOffers(engine, found, new Set(namedInputs));
  const { facts, words, saves } = factsOf(engine, found);
  offers = rest.offers;
  return asJson({
    scene: engine.name(scene),
    structure: JSON.stringify([engine.name(scene), ...touchable.sort()]),
    offers: offers.map(({ label, cost, kind }) => ({ label, cost, kind })),
    facts: untold(told.facts, facts),
    words: untold(told.words, words),
    saves,
  });
};

/** A `Portrait`, less what C++ adds. */
exports.portray = () =>
  asJson({
    ...require('./player/appearance.js').describeAppearance(),
    blemishes: require('./player/blemishes.js').findBlemishes(),
    listedScenes: listScenes(),
    calls: Object.fromEntries([...tally].filter(([name]) => !name.startsWith('jsb.AudioEngine.'))),
  });

/** The first try of an offer is one move. Later ones repeat it, at a pace of their own. @type {(chosen: Offer, dice: Dice, tries: number) => Generator<Move>} */
function* movesOf(chosen, dice, tries) {
  const engine = runningEngine();
  const scene = engine?.scene();
  const most = Math.min(MOST_MOVES[chosen.kind], chosen.kind === 'play' ? 4 + 4 * tries : 1 + tries);
  const count = chosen.kind === 'play' ? most : Math.ceil(dice.share() * most);
  const pace = dice.pick(PACES);
  for (let made = 1; made <= count; made++) {
    const actions = engine?.scene() === scene && !isTypingInstead(chosen) ? chosen.plan(dice) : undefined;
    const frames =
      actions && made < count ? dice.pick(pace) : (chosen.frames?.(dice, tries) ?? SETTLING_FRAMES[chosen.kind]);
    const isSeveralTaps = actions?.every(({ type }) => type === 'tap');
    for (const tap of isSeveralTaps ? (actions?.splice(0, actions.length - 1) ?? []) : [])
      yield { actions: [tap], frames: dice.pick(pace) };
    yield { actions: actions ?? [], frames };
    if (!actions) return;
  }
}

/** Whether the phone's keyboard has opened or closed since the look. @param {Offer} chosen */
const isTypingInstead = ({ label }) => require('./device/system.js').inputBox.open !== label.startsWith('type "');

/** Begins a step, whose moves `nextMove` plans one by one. @type {(index: number, seed: number, tries: number) => void} */
exports.beginStep = (index, seed, tries) => void (step = movesOf(offers[index], new Dice(seed), tries));

exports.nextMove = function nextMove() {
  const next = step?.next();
  return next && !next.done ? asJson(next.value) : '';
};

/** Gives the game other luck from here on. @param {number} count */
exports.shake = function shake(count) {
  for (let drawn = 0; drawn < count; drawn++) require('./device/random.js').Math.random();
};

/** The actions of a move as a person would write them, if it is made now. @param {string} actions */
exports.reword = function reword(actions) {
  const engine = runningEngine();
  const scene = engine?.scene();
  const tap = engine && scene && asTapOnButton(engine, survey(engine, scene), JSON.parse(actions));
  return tap ? asJson(tap) : actions;
};

/** The component class one of whose methods has that place in a script, or ''. @type {(source: string, line: number, column: number) => string} */
exports.findClassAt = function findClassAt(source, line, column) {
  const offset = source.split('\n', line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
  /** @param {string} text */
  const isAround = (text) => source.slice(Math.max(0, offset - text.length), offset + text.length).includes(text);
  const methods = require('./creator/methods.js').listMethods();
  return methods.find(({ code }) => isAround(Function.prototype.toString.call(code)))?.className ?? '';
};

/**
 * The path of the node that a fault belongs to, or ''. Of several with a component of that class, it is the touched one.
 * @type {(className: string, isFromInput: boolean) => string}
 */
exports.findOwner = function findOwner(className, isFromInput) {
  const engine = runningEngine();
  if (!engine) return '';
  const nodes = Array.from(walk(engine, engine.scene()), ({ node }) => node).slice(1);
  const owners = nodes.filter((node) => componentNames(engine, node).includes(className));
  const active = owners.filter(engine.isActiveInScene);
  const touched = isFromInput && latestTouch();
  const candidates =
    active.length > 0
      ? active
      : owners.length > 0
        ? owners
        : nodes.filter(engine.isActiveInScene).filter(engine.takesTouches);
  const owner =
    (touched && [...candidates].reverse().find((node) => engine.hitTest(node, touched))) || active[0] || owners[0];
  return owner ? pathOf(engine, owner) : '';
};

/** @type {(failure: string) => string} */
exports.writeTest = function writeTest(failure) {
  /** @type {{message: string, route: Move[], isFreeze: boolean, expected: Expected, start: string}} */
  const { message, route, isFreeze, expected, start } = JSON.parse(failure);
  const lines = [start ? 'await start();' : 'await game.boot();'];
  for (const { actions, frames } of route) {
    // A test waits longer for a node than any search did.
    lines.push(...actions.map((action) => toCode(/** @type {any} */ ({ ...action, patience: undefined }))));
    if (frames > 0) lines.push(`await game.step(${frames});`);
  }
  // A test may pause its game, so this is the one problem that it must look for itself.
  if (isFreeze) {
    lines.push(
      'const frames = cc.director.getTotalFrames();',
      'await game.step(20);',
      `if (cc.director.getTotalFrames() === frames) throw new Error(${JSON.stringify(message)});`,
    );
  }
  const { scene, shown, gone } = expected;
  if (scene) lines.push(`await game.waitForScene(${JSON.stringify(scene)});`);
  if (shown) lines.push(`await expect(game.getByName(${JSON.stringify(shown)})).not.toHaveCount(0);`);
  if (gone) lines.push(`await expect(game.getByName(${JSON.stringify(gone)})).toHaveCount(0);`);
  const title = JSON.stringify(`this does not come back: ${message.split('\n')[0]}`);
  const imports = start ? `import start from ${JSON.stringify(start)};\n\n` : '';
  return `${imports}test(${title}, async () => {\n${lines.map((line) => `  ${line}\n`).join('')}}, 60_000);\n`;
};
