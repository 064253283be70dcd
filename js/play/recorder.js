'use strict';
// Turns what a person does into the action to perform, and into the line of a test that does the very same.

const { DEFAULT_WAIT_FRAMES, perform, toCode } = require('../player/actions.js');
const { codeOf, describe, textWithin } = require('../player/queries.js');
const { labelOf, whyUnseen, whyUntouchable } = require('../player/reach.js');
const inputs = require('./inputs.js');
const { locatorOf } = require('./locators.js');
const { nodeAt } = require('./pointing.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../player/actions.js').Action} Action
 * @typedef {import('./inputs.js').Input} Input
 * @typedef {{code?: string, idleFrames: number, replacesLast?: boolean, checksScreen?: boolean}} Line As in app/play/Recording.h.
 * @typedef {{action?: Action, line?: Line, isRepeated?: boolean, notice?: string}} Plan
 */

/** That of the last line, if it has one. @type {any} */
let lastAction;

/** The one action that is the last one, so many frames and then this one. @type {(action: any, idleFrames: number) => Action | undefined} */
function sumUp(action, idleFrames) {
  const held = idleFrames > 0 ? { frames: idleFrames + 1 } : {};
  const { type, key, id, target } = lastAction ?? {};
  if (type === 'keyboard.down' && action.type === 'keyboard.up' && key === action.key)
    return { type: 'press', key, ...held };
  if (type !== 'touch.down' || action.type !== 'touch.up' || id !== action.id) return undefined;
  return target.locator && idleFrames === 0
    ? { type: 'tapLocator', steps: target.locator }
    : { type: 'tap', target, ...held };
}

/** Throws unless there is a node that a test can name. @type {(engine: Engine, input: Input) => {node: any, steps: any}} */
function meantBy(engine, input) {
  const node = nodeAt(engine, { ...input, text: input.type });
  if (!node) throw new Error('There is no active node there.');
  const steps = locatorOf(engine, node, input.type !== 'checkText');
  if (!steps) throw new Error(`${labelOf(node)} has no name to find it by.`);
  return { node, steps };
}

/** Each holds now, so the test plays no frame for it. @type {Record<string, (engine: Engine, input: Input) => object>} */
const CHECKS = {
  checkScreen: () => ({ checksScreen: true }),
  checkText(engine, input) {
    const { node, steps } = meantBy(engine, input);
    if (!textWithin(node)) throw new Error(`${labelOf(node)} has no text.`);
    return { code: `await expect(game.${describe(steps)}).toHaveText(${codeOf(textWithin(node))});` };
  },
  checkVisible(engine, input) {
    const { node, steps } = meantBy(engine, input);
    if (whyUnseen(node)) throw new Error(whyUnseen(node));
    return { code: `await expect(game.${describe(steps)}).toBeVisible();` };
  },
};

/** @type {typeof inputs} */
const INTENTS = {
  ...inputs,
  tap(engine, input) {
    const { node, steps } = meantBy(engine, input);
    if (whyUntouchable(node)) throw new Error(whyUntouchable(node));
    return { action: { type: 'tapLocator', steps } };
  },
};

/** @type {(table: object, name: string) => boolean} */
const has = (table, name) => Object.keys(table).includes(name);

/** Throws what keeps the input from being made. @type {(engine: Engine, asked: {input: Input, idleFrames: number}) => Plan | undefined} */
exports.plan = function plan(engine, { input, idleFrames }) {
  if (has(CHECKS, input.type)) {
    const line = { ...CHECKS[input.type](engine, input), idleFrames };
    lastAction = undefined;
    return { line };
  }
  const intent = has(INTENTS, input.type) ? INTENTS[input.type](engine, input) : undefined;
  if (!intent) return undefined;
  const { action, isRepeated } = intent;
  // A trial, which touches nothing.
  perform(/** @type {Action} */ ({ ...action, patience: 0 }), { send() {} });
  intent.onAccepted?.();
  const sum = sumUp(action, idleFrames);
  lastAction = action;
  return { action, isRepeated, line: { code: toCode(sum ?? action), idleFrames, replacesLast: Boolean(sum) } };
};

/** The scene has come in this very frame, so a wait for it plays just the idle ones. @type {(engine: Engine, idleFrames: number) => Line | undefined} */
exports.awaitScene = function awaitScene(engine, idleFrames) {
  const name = engine.name(/** @type {any} */ (engine.scene()));
  if (!name) return undefined;
  lastAction = undefined;
  const patience = idleFrames > DEFAULT_WAIT_FRAMES / 2 ? `, { frames: ${idleFrames + DEFAULT_WAIT_FRAMES} }` : '';
  return { code: `await game.waitForScene(${codeOf(name)}${patience});`, idleFrames: 0 };
};
