'use strict';
// The global `game`: plays the package as a player would.

const host = require('../host.js');
const waits = require('../waits.js');
const keyCode = require('./keys.js');
const restart = require('./restart.js');
const script = require('./script.js');
const { GameError, currentScene, find } = require('./scene.js');
const { locate } = require('./screen.js');

const DEFAULT_WAIT_FRAMES = 600;
const DEFAULT_SWIPE_FRAMES = 10;

/** @returns {typeof import('../../device/input.js')} */
const input = () => host.require('device/input.js');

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
    if (played === frames) throw new GameError(`Gave up waiting for ${what} after ${frames} frames.${reason}`);
    await waits.next('frame', site);
  }
}

/** A plain script package has no scene to wait for. */
async function awaitLaunch() {
  await playFrames(1);
  if (host.global.cc?.director) await playUntil('the launch scene', currentScene, DEFAULT_WAIT_FRAMES);
}

/**
 * Makes one event, then plays a frame for the game to act on it.
 * @param {() => void} send
 */
async function act(send) {
  send();
  await playFrames(1);
}

const game = {
  get scene() {
    return currentScene();
  },

  async boot() {
    if (host.isPlaying) return game.restart();
    if (host.hasFakeTimers) require('../timers/controls.js').releaseTimers();
    restart.beforeBoot();
    host.isPlaying = true;
    host.native.boot();
    await awaitLaunch();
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
    const scene = () => currentScene()?.name === name && currentScene();
    return await playUntil(`the scene "${name}"`, scene, framesOption('waitForScene', options, DEFAULT_WAIT_FRAMES));
  },

  /** @param {string} path */
  find(path) {
    requirePlaying('find');
    return find(path);
  },

  /** @param {unknown} target */
  async tap(target) {
    requirePlaying('tap');
    const { x, y } = locate(target);
    await act(() => input().touchStart(x, y));
    await act(() => input().touchEnd(x, y));
  },

  /**
   * @param {unknown} from
   * @param {unknown} to
   * @param {{frames?: number}} [options]
   */
  async swipe(from, to, options) {
    requirePlaying('swipe');
    const frames = Math.max(1, framesOption('swipe', options, DEFAULT_SWIPE_FRAMES));
    const [start, end] = [locate(from), locate(to)];
    await act(() => input().touchStart(start.x, start.y));
    for (let frame = 1; frame <= frames; frame++) {
      const share = frame / frames;
      await act(() => input().touchMove(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share));
    }
    await act(() => input().touchEnd(end.x, end.y));
  },

  /** @param {string | number} key */
  async press(key) {
    requirePlaying('press');
    const code = keyCode(key);
    await act(() => input().keyDown(code));
    await act(() => input().keyUp(code));
  },

  /** @param {string} text */
  async type(text) {
    requirePlaying('type');
    if (!input().isInputBoxOpen()) throw new GameError('No edit box is open to type in: tap one first.');
    for (const event of /** @type {const} */ (['input', 'confirm', 'complete'])) {
      await act(() => input().textInput(event, String(text)));
    }
  },

  async pause() {
    requirePlaying('pause');
    await act(input().pause);
  },

  async resume() {
    requirePlaying('resume');
    await act(input().resume);
  },

  ...script.calls,
};

module.exports = game;
