'use strict';
// The global `game`: plays the package as a player would.

const host = require('../host.js');
const waits = require('../waits.js');
const { finders } = require('./locator.js');
const { engine, finder, nodes, scriptBridge, tree } = require('./modules.js');
const {
  frameCount,
  framesOption,
  gameError,
  inGame,
  perform,
  playFrames,
  playUntil,
  requirePlaying,
} = require('./play.js');
const scope = require('./scope.js');
const script = require('./script.js');

const currentScene = () => engine()?.scene() ?? null;

/** A plain script package has no scene to wait for, and gets one frame. */
async function awaitLaunch() {
  const site = new Error();
  do await waits.next('frame', site);
  while (host.native.isLaunching());
  const problem = host.native.endLaunch();
  if (problem) throw gameError(`Gave up waiting for the launch scene: ${problem}.`);
  await scope.offerWholeEngine();
}

/** @param {any} target */
function describeTarget(target) {
  const [running, node] = [engine(), engine()?.nodeOf(target)];
  if (running && node) return nodes().pathOf(running, node);
  return typeof target === 'string' ? target : `${Math.round(target?.x)}, ${Math.round(target?.y)}`;
}

/** @param {unknown} target */
function checked(target) {
  if (finder().locate(target)) return target;
  const got = require('../format.js').inline(target);
  throw gameError(`The node is missing: expected a path, a cc.Node or a point, but got ${got}.`);
}

/**
 * @param {string} call
 * @param {'video' | 'web-view'} kind
 * @param {'finish' | 'fail'} outcome
 */
async function endAll(call, kind, outcome) {
  requirePlaying(call);
  const all = host.require(`device/${kind}.js`).underWay();
  if (all.length === 0) throw gameError(kind === 'video' ? 'No video is playing.' : 'No web view has a page.');
  for (const each of all) inGame(() => each[outcome]());
  await playFrames(1);
}

const game = {
  get scene() {
    return currentScene();
  },

  /** @param {object} [device] What is to differ from the usual phone. */
  async boot(device = {}) {
    host.native.chooseDevice(JSON.stringify(device));
    if (host.isPlaying) return game.restart();
    if (host.hasFakeTimers) require('../timers/controls.js').releaseTimers();
    scope.beforeBoot();
    host.isPlaying = true;
    host.native.boot();
    await awaitLaunch();
    scope.afterBoot();
  },

  async restart() {
    requirePlaying('restart');
    host.global.__restartVM();
    await awaitLaunch();
  },

  async step(frames = 1) {
    requirePlaying('step');
    await playFrames(frameCount('step', frames));
  },

  /**
   * @param {() => unknown} predicate
   * @param {{frames?: number}} [options]
   */
  async waitFor(predicate, options) {
    requirePlaying('waitFor');
    if (typeof predicate !== 'function') throw new TypeError('game.waitFor needs a function.');
    return await playUntil(String(predicate), predicate, framesOption('waitFor', options));
  },

  /**
   * @param {string} name
   * @param {{frames?: number}} [options]
   */
  async waitForScene(name, options) {
    requirePlaying('waitForScene');
    const scene = () => {
      const root = currentScene();
      return root && engine()?.name(root) === name && root;
    };
    return await playUntil(`the scene "${name}"`, scene, framesOption('waitForScene', options));
  },

  /** @param {string} path */
  find(path) {
    requirePlaying('find');
    return finder().find(path);
  },

  tree() {
    requirePlaying('tree');
    return tree().treeText();
  },

  /** @param {{path?: string}} [options] */
  async screenshot(options = {}) {
    requirePlaying('screenshot');
    if (Object(options) !== options || Object.keys(options).some((name) => name !== 'path'))
      throw new TypeError('The only option of game.screenshot is {path}.');
    return host.native.takeScreenshot(options.path ?? '');
  },

  /** @param {unknown} target */
  async tap(target) {
    requirePlaying('tap');
    await perform(`Tap ${describeTarget(target)}`, { type: 'tap', target: checked(target) });
  },

  /**
   * @param {unknown} from
   * @param {unknown} to
   * @param {{frames?: number}} [options]
   */
  async swipe(from, to, options) {
    requirePlaying('swipe');
    const frames = framesOption('swipe', options);
    await perform(`Swipe from ${describeTarget(from)}`, {
      type: 'swipe',
      from: checked(from),
      to: checked(to),
      frames,
    });
  },

  /** @param {string | number} key */
  async press(key) {
    requirePlaying('press');
    await perform(`Press ${key}`, { type: 'press', key });
  },

  /** @param {string} text */
  async type(text) {
    requirePlaying('type');
    await perform(`Type "${text}"`, { type: 'type', text: String(text) });
  },

  async pause() {
    requirePlaying('pause');
    await perform('Go to the background', { type: 'pause' });
  },

  async resume() {
    requirePlaying('resume');
    await perform('Come back', { type: 'resume' });
  },

  /**
   * @param {string} name
   * @param {string} [argument]
   */
  async sendToScript(name, argument) {
    requirePlaying('sendToScript');
    let isHeard = true;
    inGame(() => (isHeard = scriptBridge().sendToScript(name, argument)));
    if (!isHeard) throw new Error('The game does not listen to native.bridge.');
    await playFrames(1);
  },

  finishVideo: () => endAll('finishVideo', 'video', 'finish'),
  failVideo: () => endAll('failVideo', 'video', 'fail'),
  finishWebView: () => endAll('finishWebView', 'web-view', 'finish'),
  failWebView: () => endAll('failWebView', 'web-view', 'fail'),

  ...finders,
  ...script.calls,
};

module.exports = game;
