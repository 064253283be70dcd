'use strict';
// Plays frames and input for `game` and its locators.

const host = require('../host.js');
const waits = require('../waits.js');
const { optionsOf } = require('./arguments.js');
const { actions, finder, input } = require('./modules.js');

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

/** How each call of `game` that needs one begins. It gives the options. @type {typeof optionsOf} */
function begin(call, options, ...names) {
  requirePlaying(call);
  return optionsOf(`game.${call}`, options, ...names);
}

/** A search that has found nothing is truthy all the same. @param {any} value */
const isEmptyList = (value) =>
  Array.isArray(value) ? value.length === 0 : (value instanceof Set || value instanceof Map) && value.size === 0;

/**
 * Plays until `predicate` gives a truthy value that is no empty list. While it throws, the thing awaited is taken not
 * to exist yet. The frames that it plays by itself count.
 * @param {string} what
 * @param {() => unknown} predicate
 * @param {number} [frames]
 */
async function playUntil(what, predicate, frames = actions().DEFAULT_WAIT_FRAMES) {
  const site = new Error();
  for (let played = 0; ; played++) {
    const start = host.native.now();
    let reason = '';
    try {
      const value = await predicate();
      if (value && !isEmptyList(value)) return value;
      if (value) reason = ' It last gave an empty list.';
    } catch (/** @type {any} */ thrown) {
      reason = ` It last threw: ${thrown?.reason ?? thrown}`;
    }
    played += Math.round((host.native.now() - start) / waits.FRAME_MS);
    if (played >= frames) throw gameError(`Gave up waiting for ${what} after ${frames} frames.${reason}`);
    await waits.next('frame', site);
  }
}

/**
 * For a call into the game. What it throws fails the test, unless that is forgiven.
 * @param {() => unknown} call
 */
function inGame(call) {
  try {
    call();
  } catch (thrown) {
    if (!host.native.forgive(thrown)) throw thrown;
  }
}

/**
 * As on a phone, a finger or a key moves on though a handler throws, so that it is not left down.
 * @param {string} caption For the film strip of a report.
 * @param {import('../../player/actions.js').Action} action
 */
async function perform(caption, action) {
  const site = new Error();
  // A gesture that is under way waits for a frame.
  if (waits.pending.frame.length === 0) input().forgetGestures();
  /** @type {unknown[]} */
  const thrown = [];
  /** @type {import('../../player/actions.js').Hand} */
  const hand = {
    begin(gesture) {
      const { innerWidth, innerHeight } = host.global;
      const places = gesture.flatMap((event) => ('x' in event ? [[event.x / innerWidth, event.y / innerHeight]] : []));
      host.native.noteInput(caption, [places[0] ?? [], places[places.length - 1] ?? []].flat());
    },
    send(event) {
      try {
        inGame(() => input().dispatch(event));
      } catch (error) {
        thrown.push(error);
      }
    },
  };
  /** @type {import('../../player/actions.js').Remainder | undefined} */
  let rest = action;
  while (rest && (thrown.length === 0 || rest.type === 'begun')) {
    rest = actions().perform(rest, hand);
    if (thrown.length === 0) await waits.next('frame', site);
  }
  if (thrown.length > 0) throw thrown[0];
}

module.exports = { begin, gameError, inGame, perform, playFrames, playUntil, requirePlaying };
