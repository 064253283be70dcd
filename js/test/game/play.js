'use strict';
// Plays frames and input for `game` and its locators.

const host = require('../host.js');
const waits = require('../waits.js');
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
 */
function framesOption(call, options) {
  if (options === undefined) return undefined;
  if (Object(options) !== options || Object.keys(options).some((name) => name !== 'frames')) {
    throw new TypeError(`The only option of game.${call} is {frames}.`);
  }
  return options.frames == null ? undefined : frameCount(call, options.frames);
}

/**
 * Plays until `predicate` gives a truthy value. While it throws, the thing awaited is taken not to exist yet.
 * @param {string} what
 * @param {() => unknown} predicate
 * @param {number} [frames]
 */
async function playUntil(what, predicate, frames = actions().DEFAULT_WAIT_FRAMES) {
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
 * @param {string} caption For the film strip of a report.
 * @param {import('../../player/actions.js').Action} action
 */
async function perform(caption, action) {
  const site = new Error();
  /** @type {import('../../player/actions.js').Hand} */
  const hand = {
    begin(events) {
      const { innerWidth, innerHeight } = host.global;
      const ends = [events[0], events[events.length - 1]];
      host.native.noteInput(
        caption,
        ends.flatMap((end) => ('x' in end ? [end.x / innerWidth, end.y / innerHeight] : [])),
      );
    },
    send: (event) => inGame(() => input().dispatch(event)),
  };
  /** @type {import('../../player/actions.js').Remainder | undefined} */
  let rest = action;
  while (rest) {
    rest = actions().perform(rest, hand);
    await waits.next('frame', site);
  }
}

module.exports = { frameCount, framesOption, gameError, inGame, perform, playFrames, playUntil, requirePlaying };
