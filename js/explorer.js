'use strict';
// The eyes, the hands and the pen of `jsb explore`. app/explore calls it, and plays the frames.

const { reportError } = require('native:log');
const { listScenes } = require('./creator/assets/index.js');
const { dispatch } = require('./device/input.js');
const { perform, toCode } = require('./player/actions.js');
const { describeAppearance } = require('./player/appearance.js');
const { findBlemishes } = require('./player/blemishes.js');
const { GameError } = require('./player/find.js');
const { describeScreen } = require('./player/moves.js');

/** The screen and the build's scenes as JSON, or '' if there is no scene. */
exports.look = function look() {
  const screen = describeScreen();
  if (!screen) return '';
  return JSON.stringify({ ...screen, ...describeAppearance(), blemishes: findBlemishes(), listedScenes: listScenes() });
};

/** As on a phone, what a handler throws is uncaught, and the finger moves on. @type {import('./player/actions.js').Hand} */
const hand = {
  send(event) {
    try {
      dispatch(event);
    } catch (thrown) {
      reportError(thrown);
    }
  },
};

/**
 * Actions come and go as JSON, since a restart may come between two calls.
 * @param {string} action
 * @returns {string | undefined} What remains, or ''. Nothing if it cannot be made.
 */
exports.perform = (action) => {
  try {
    return JSON.stringify(perform(JSON.parse(action), hand)) ?? '';
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
};

/** @type {(message: string, route: string, isFreeze: boolean) => string} */
exports.writeTest = function writeTest(message, route, isFreeze) {
  const lines = ['await game.boot();'];
  for (const { actions, frames } of /** @type {import('./player/moves.js').Move[]} */ (JSON.parse(route))) {
    lines.push(...actions.map(toCode));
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
  const title = JSON.stringify(`the game plays with no ${message.split('\n')[0]}`);
  return `test(${title}, async () => {\n${lines.map((line) => `  ${line}\n`).join('')}}, 60_000);\n`;
};
