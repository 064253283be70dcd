'use strict';
// The global `game`: plays the package as a player would.

const host = require('../host.js');
const waits = require('../waits.js');
const { checked, lacking, optionsOf } = require('./arguments.js');
const hands = require('./hands.js');
const { ABSENT_FINDERS, Locator, finders } = require('./locator.js');
const { costs, engine, finder, scriptBridge, tree } = require('./modules.js');
const { begin, gameError, inGame, perform, playFrames, playUntil } = require('./play.js');
const scope = require('./scope.js');
const script = require('./script.js');

const currentScene = () => engine()?.scene() ?? null;

/** A plain script package has no scene to wait for, and gets one frame. @param {Promise<unknown>} firstFrame */
async function awaitLaunch(firstFrame) {
  const site = new Error();
  await firstFrame;
  while (host.native.isLaunching()) await waits.next('frame', site);
  const problem = host.native.endLaunch();
  if (problem) throw gameError(`Gave up waiting for the launch scene: ${problem}.`);
  await scope.offerWholeEngine();
}

/** Either is truthy whether or not a node matches. @param {any} value */
const isLocatorOrItsCall = (value) =>
  value instanceof Locator || (typeof value === 'function' && Reflect.get(Locator.prototype, value.name) === value);

/**
 * @param {string} call
 * @param {'video' | 'web-view'} kind
 * @param {'finish' | 'fail'} outcome
 */
const endingAll =
  (call, kind, outcome) =>
  async (options = {}) => {
    begin(call, options);
    const all = host.require(`device/${kind}.js`).underWay();
    if (all.length === 0) throw gameError(kind === 'video' ? 'No video is playing.' : 'No web view has a page.');
    for (const each of all) inGame(() => each[outcome]());
    await playFrames(1);
  };

const game = {
  get scene() {
    return currentScene();
  },

  /** @param {object} [device] What is to differ from the usual phone. */
  async boot(device = {}, options = {}) {
    optionsOf('game.boot', options);
    host.native.chooseDevice(JSON.stringify(device));
    if (host.isPlaying) return game.restart();
    if (host.hasFakeTimers) require('../timers/controls.js').releaseTimers();
    scope.beforeBoot();
    host.isPlaying = true;
    host.native.boot();
    await awaitLaunch(playFrames(1));
    scope.afterBoot();
  },

  async restart(options = {}) {
    const { after } = begin('restart', options, 'after');
    if (after !== undefined) return await awaitLaunch(perform('Launch later', { type: 'restart', after }));
    host.global.__restartVM();
    await awaitLaunch(playFrames(1));
  },

  async step(frames = 1, options = {}) {
    begin('step', options);
    await playFrames(checked('game.step', 'frames', frames));
  },

  /** @type {(predicate: () => unknown, options?: object) => Promise<unknown>} */
  async waitFor(predicate, options) {
    const { frames } = begin('waitFor', options, 'frames');
    if (typeof predicate !== 'function') throw new TypeError('game.waitFor needs a function.');
    const value = await playUntil(String(predicate), predicate, frames);
    if (!isLocatorOrItsCall(value)) return value;
    throw new TypeError(
      'game.waitFor got a locator, which is always truthy. Use its waitFor(), or call its isVisible().',
    );
  },

  /** @type {(name: string, options?: object) => Promise<unknown>} */
  async waitForScene(name, options) {
    const { frames } = begin('waitForScene', options, 'frames');
    const scene = () => {
      const root = currentScene();
      return root && engine()?.name(root) === name && root;
    };
    return await playUntil(`the scene "${name}"`, scene, frames);
  },

  /** @param {string} path */
  find(path, options = {}) {
    begin('find', options);
    return finder().find(path);
  },

  tree(options = {}) {
    begin('tree', options);
    return tree().treeText();
  },

  stats(options = {}) {
    begin('stats', options);
    const { nodes, drawCalls, triangles, textureBytes, heapBytes } = costs().measure({ draws: true, heap: true });
    return { nodes, drawCalls, triangles, textureBytes, heapBytes };
  },

  async screenshot(options = {}) {
    const { path = '' } = begin('screenshot', options, 'path');
    return host.native.takeScreenshot(path);
  },

  /** @type {(name: string, argument?: string, options?: object) => Promise<void>} */
  async sendToScript(name, argument, options) {
    begin('sendToScript', options);
    let isHeard = true;
    inGame(() => (isHeard = scriptBridge().sendToScript(name, argument)));
    if (!isHeard) throw new Error('The game does not listen to native.bridge.');
    await playFrames(1);
  },

  finishVideo: endingAll('finishVideo', 'video', 'finish'),
  failVideo: endingAll('failVideo', 'video', 'fail'),
  finishWebView: endingAll('finishWebView', 'web-view', 'finish'),
  failWebView: endingAll('failWebView', 'web-view', 'fail'),

  ...hands,
  ...finders,
  ...script.calls,
};

module.exports = lacking(game, 'game.', ABSENT_FINDERS);
