'use strict';
// The global `game`: plays the package as a player would.

const host = require('../host.js');
const waits = require('../waits.js');
const { engine, finder, gestures, input, nodes, scriptBridge, system, tree } = require('./modules.js');
const scope = require('./scope.js');
const script = require('./script.js');

const DEFAULT_WAIT_FRAMES = 600;
const DEFAULT_SWIPE_FRAMES = 10;

const currentScene = () => engine()?.scene() ?? null;

/** @param {string} reason */
const gameError = (reason) => new (finder().GameError)(reason);

/** @param {string} call */
function requirePlaying(call) {
  if (!host.isPlaying) throw new Error(`game.${call} needs a running game: await game.boot() first.`);
}

/** @param {number} count */
async function playFrames(count) {
  const site = new Error();
  for (let played = 0; played < count; played++) await waits.next('frame', site);
}

/**
 * @param {string} call
 * @param {unknown} count
 */
function frameCount(call, count) {
  if (typeof count === 'number' && Number.isSafeInteger(count) && count >= 0) return count;
  throw new TypeError(`game.${call} needs a whole number of frames, not ${require('../format.js').inline(count)}.`);
}

/**
 * @param {string} call
 * @param {{frames?: number} | undefined} options
 * @param {number} fallback
 */
function framesOption(call, options, fallback) {
  if (options === undefined) return fallback;
  if (Object(options) !== options || Object.keys(options).some((name) => name !== 'frames')) {
    throw new TypeError(`The only option of game.${call} is {frames}.`);
  }
  return frameCount(call, options.frames ?? fallback);
}

/**
 * Plays until `predicate` gives a truthy value. While it throws, the thing awaited is taken not to exist yet.
 * @param {string} what
 * @param {() => unknown} predicate
 * @param {number} frames
 */
async function playUntil(what, predicate, frames) {
  const site = new Error();
  for (let played = 0; ; played++) {
    let reason = '';
    try {
      const value = await predicate();
      if (value) return value;
    } catch (/** @type {any} */ thrown) {
      reason = ` It last threw: ${thrown?.reason ?? thrown}`;
    }
    if (played === frames) throw gameError(`Gave up waiting for ${what} after ${frames} frames.${reason}`);
    await waits.next('frame', site);
  }
}

/** A plain script package has no scene to wait for, and gets one frame. */
async function awaitLaunch() {
  const site = new Error();
  do await waits.next('frame', site);
  while (host.native.isLaunching());
  const problem = host.native.endLaunch();
  if (problem) throw gameError(`Gave up waiting for the launch scene: ${problem}.`);
  await scope.offerWholeEngine();
}

/**
 * Plays a frame after each event, for the game to act on it.
 * @param {string} caption For the film strip of a report.
 * @param {import('../../device/input.js').InputEvent[]} events
 */
async function perform(caption, events) {
  const site = new Error();
  const { innerWidth, innerHeight } = host.global;
  const ends = [events[0], events[events.length - 1]];
  host.native.noteInput(
    caption,
    ends.flatMap((event) => ('x' in event ? [event.x / innerWidth, event.y / innerHeight] : [])),
  );
  for (const event of events) {
    input().dispatch(event);
    await waits.next('frame', site);
  }
}

/** @param {any} target */
function describeTarget(target) {
  const [running, node] = [engine(), engine()?.nodeOf(target)];
  if (running && node) return nodes().pathOf(running, node);
  return typeof target === 'string' ? target : `${Math.round(target?.x)}, ${Math.round(target?.y)}`;
}

/** @param {unknown} target */
function locate(target) {
  const point = finder().locate(target);
  if (point) return point;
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
  for (const each of all) each[outcome]();
  await playFrames(1);
}

const game = {
  get scene() {
    return currentScene();
  },

  async boot() {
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
    return await playUntil(String(predicate), predicate, framesOption('waitFor', options, DEFAULT_WAIT_FRAMES));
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
    return await playUntil(`the scene "${name}"`, scene, framesOption('waitForScene', options, DEFAULT_WAIT_FRAMES));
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
    await perform(`Tap ${describeTarget(target)}`, gestures().tap(locate(target)));
  },

  /**
   * @param {unknown} from
   * @param {unknown} to
   * @param {{frames?: number}} [options]
   */
  async swipe(from, to, options) {
    requirePlaying('swipe');
    const frames = Math.max(1, framesOption('swipe', options, DEFAULT_SWIPE_FRAMES));
    await perform(`Swipe from ${describeTarget(from)}`, gestures().swipe(locate(from), locate(to), frames));
  },

  /** @param {string | number} key */
  async press(key) {
    requirePlaying('press');
    await perform(`Press ${key}`, gestures().press(key));
  },

  /** @param {string} text */
  async type(text) {
    requirePlaying('type');
    if (!system().inputBox.open) throw gameError('No edit box is open to type in: tap one first.');
    await perform(`Type "${text}"`, gestures().type(String(text)));
  },

  async pause() {
    requirePlaying('pause');
    await perform('Go to the background', [{ type: 'pause' }]);
  },

  async resume() {
    requirePlaying('resume');
    await perform('Come back', [{ type: 'resume' }]);
  },

  /**
   * @param {string} name
   * @param {string} [argument]
   */
  async sendToScript(name, argument) {
    requirePlaying('sendToScript');
    if (!scriptBridge().sendToScript(name, argument)) throw new Error('The game does not listen to native.bridge.');
    await playFrames(1);
  },

  finishVideo: () => endAll('finishVideo', 'video', 'finish'),
  failVideo: () => endAll('failVideo', 'video', 'fail'),
  finishWebView: () => endAll('finishWebView', 'web-view', 'finish'),
  failWebView: () => endAll('failWebView', 'web-view', 'fail'),

  ...script.calls,
};

module.exports = game;
