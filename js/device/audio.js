'use strict';
// Sounds that keep their state and end on the virtual clock. Each lasts as long as its file says.

const { warn } = require('native:log');
const loop = require('native:loop');
const media = require('native:media');
const profile = require('native:profile');
const { defineClass } = require('./classes.js');
const { Countdown } = require('./countdown.js');
const { record } = require('./recorder.js');

/** For a file whose format jsb cannot read. */
const UNKNOWN_CLIP_SECONDS = 1;
const INVALID_ID = -1;
const TIME_UNKNOWN = -1;
const State = { ERROR: -1, PLAYING: 1, PAUSED: 2 };

/** @type {Map<number, Sound>} */
const sounds = new Map();
let nextId = 0;
/** @type {number | undefined} */
let chosenMaxSounds;
let enabled = true;

/** @type {(value: number, max: number) => number} */
const clamp = (value, max) => Math.min(Math.max(Number(value) || 0, 0), max);

/** @type {Map<string, number>} */
const lengths = new Map();

/** @param {string} path */
function lengthOf(path) {
  if (!lengths.has(path)) lengths.set(path, media.lengthOf(path) ?? UNKNOWN_CLIP_SECONDS);
  return /** @type {number} */ (lengths.get(path));
}

/** Android's mixer has had fewer channels since Creator 2.2. */
const mixerChannels = () => (profile.os === 'Android' && profile.isCreatorFrom('2.2') ? 13 : 24);
const maxSounds = () => chosenMaxSounds ?? mixerChannels();

class Sound {
  id = nextId++;
  looping = false;
  volume = 1;
  /** @type {((id: number, path: string) => void) | undefined} */
  onFinish;
  countdown = new Countdown();
  /** Where a loop was at `#loopSince`. A loop has no end to wait for, so it leaves nothing pending. */
  #loopOffset = 0;
  #loopSince = 0;

  /**
   * @param {string} path
   * @param {string} [group] The name of its AudioProfile.
   */
  constructor(path, group) {
    this.path = path;
    this.group = group;
    this.length = lengthOf(String(path));
  }

  get position() {
    if (!this.looping) return this.length - this.countdown.remaining;
    const played = this.countdown.paused ? 0 : (loop.now() - this.#loopSince) / 1000;
    return (this.#loopOffset + played) % this.length;
  }

  /**
   * @param {number} position
   * @param {boolean} [looping]
   */
  playFrom(position, looping = this.looping) {
    this.looping = looping;
    this.#loopOffset = position;
    this.#loopSince = loop.now();
    if (looping) this.countdown.cancel();
    else this.countdown.start(this.length - position, () => this.#finish());
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.playFrom(this.position);
    if (paused) this.countdown.pause();
    else this.countdown.resume();
  }

  stop() {
    this.countdown.cancel();
    sounds.delete(this.id);
  }

  #finish() {
    this.stop();
    this.onFinish?.(this.id, this.path);
  }
}

/** @param {string} path */
function canPlay(path) {
  if (media.hasSound(path)) return true;
  warn(`jsb.AudioEngine: ${path} does not exist`);
  return false;
}

/** @typedef {{name: string, maxInstances: number, minDelay: number}} Limits An AudioProfile. */

/** By its name, each that has been used, and when a sound of it last began. @type {Map<string, {limits: Limits, start: number}>} */
const profiles = new Map();
/** @type {Limits | undefined} */
let defaultProfile;

/** @param {Limits} [limits] */
function isAllowedBy(limits) {
  if (!limits?.name) return true;
  const { name, maxInstances, minDelay } = limits;
  const count = [...sounds.values()].filter(({ group }) => group === name).length;
  if (
    (maxInstances > 0 && count >= maxInstances) ||
    loop.now() - (profiles.get(name)?.start ?? -Infinity) < minDelay * 1000
  )
    return false;
  profiles.set(name, { limits, start: loop.now() });
  return true;
}

/**
 * @param {string} path
 * @param {boolean} [looping]
 * @param {number} [volume]
 * @param {Limits} [limits]
 */
function play2d(path, looping = false, volume = 1, limits = defaultProfile) {
  const reply = record('jsb.AudioEngine.play2d', [path, looping, volume]);
  if (reply !== undefined) return reply;
  if (!enabled || sounds.size >= maxSounds() || !canPlay(String(path)) || !isAllowedBy(limits)) return INVALID_ID;
  const sound = new Sound(path, limits?.name);
  sound.volume = clamp(volume, 1);
  sound.playFrom(0, Boolean(looping));
  sounds.set(sound.id, sound);
  return sound.id;
}

/**
 * A function of a sound's id. For a sound that has ended it does nothing, and gives `otherwise`.
 * @param {(sound: Sound, value: any) => unknown} action
 * @param {unknown} [otherwise]
 */
function byId(action, otherwise) {
  return (/** @type {number} */ id, /** @type {unknown} */ value) => {
    const sound = sounds.get(id);
    return sound ? action(sound, value) : otherwise;
  };
}

const stopAll = () => sounds.forEach((sound) => sound.stop());

/** On a phone, a sound ends with its file's place in the cache. @param {string} [path] */
function uncache(path) {
  for (const sound of sounds.values()) if (path === undefined || sound.path === path) sound.stop();
}

/** @type {Sound[]} */
let pausedForBackground = [];

/** Only the sounds that the background has paused play on after it. @param {boolean} isInBackground */
exports.setInBackground = function setInBackground(isInBackground) {
  if (!profile.isCreatorFrom('2.2')) return;
  if (isInBackground) pausedForBackground.push(...[...sounds.values()].filter(({ countdown }) => !countdown.paused));
  for (const sound of pausedForBackground) if (sounds.has(sound.id)) sound.setPaused(isInBackground);
  if (!isInBackground) pausedForBackground = [];
};

exports.AudioProfile = defineClass('AudioProfile', { fields: { name: '', maxInstances: 0, minDelay: 0 } });

exports.AudioEngine = defineClass('AudioEngine', {
  statics: {
    uncache: (path) => uncache(String(path)),
    uncacheAll: () => uncache(),
    lazyInit: () => true,
    play2d,
    getDefaultProfile: () => (defaultProfile ??= new exports.AudioProfile()),
    /** By its name, or by a sound's id. */
    getProfile: (key) =>
      profiles.get(typeof key === 'number' ? sounds.get(key)?.group : key)?.limits ??
      (sounds.has(key) ? exports.AudioEngine.getDefaultProfile() : null),
    preload(path, callback) {
      const loaded = canPlay(String(path));
      if (callback) loop.schedule(() => callback(loaded), 0);
    },

    getState: byId((sound) => (sound.countdown.paused ? State.PAUSED : State.PLAYING), State.ERROR),
    getVolume: byId((sound) => sound.volume, 0),
    isLoop: byId((sound) => sound.looping, false),
    getCurrentTime: byId((sound) => sound.position, 0),
    getDuration: byId((sound) => sound.length, TIME_UNKNOWN),
    getDurationFromFile: (path) => (canPlay(String(path)) ? lengthOf(String(path)) : TIME_UNKNOWN),

    setVolume: byId((sound, volume) => void (sound.volume = clamp(volume, 1))),
    setLoop: byId((sound, looping) => sound.playFrom(sound.position, Boolean(looping))),
    setCurrentTime: byId((sound, seconds) => (sound.playFrom(clamp(seconds, sound.length)), true), false),
    setFinishCallback: byId((sound, callback) => void (sound.onFinish = callback)),
    pause: byId((sound) => sound.setPaused(true)),
    resume: byId((sound) => sound.setPaused(false)),
    stop: byId((sound) => sound.stop()),

    pauseAll: () => sounds.forEach((sound) => sound.setPaused(true)),
    resumeAll: () => sounds.forEach((sound) => sound.setPaused(false)),
    stopAll,
    end: stopAll,
    getPlayingAudioCount: () => sounds.size,
    getMaxAudioInstance: maxSounds,
    setMaxAudioInstance(count) {
      const isPossible = count > 0 && count <= mixerChannels();
      if (isPossible) chosenMaxSounds = count;
      return isPossible;
    },
    isEnabled: () => enabled,
    setEnabled(value) {
      enabled = Boolean(value);
      if (!enabled) stopAll();
    },
  },
});
