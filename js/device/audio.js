'use strict';
// Sounds that keep their state and end on the virtual clock. No clip is decoded, so all have one length.

const { warn } = require('native:log');
const loop = require('native:loop');
const media = require('native:media');
const { defineClass, noOps } = require('./classes.js');
const { Countdown } = require('./countdown.js');
const { record } = require('./recorder.js');

const CLIP_SECONDS = 1;
const INVALID_ID = -1;
const TIME_UNKNOWN = -1;
const State = { ERROR: -1, PLAYING: 1, PAUSED: 2 };

/** @type {Map<number, Sound>} */
const sounds = new Map();
let nextId = 0;
let maxSounds = 24;
let enabled = true;

/** @type {(value: number, max: number) => number} */
const clamp = (value, max) => Math.min(Math.max(Number(value) || 0, 0), max);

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

  /** @param {string} path */
  constructor(path) {
    this.path = path;
  }

  get position() {
    if (!this.looping) return CLIP_SECONDS - this.countdown.remaining;
    const played = this.countdown.paused ? 0 : (loop.now() - this.#loopSince) / 1000;
    return (this.#loopOffset + played) % CLIP_SECONDS;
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
    else this.countdown.start(CLIP_SECONDS - position, () => this.#finish());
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

/**
 * @param {string} path
 * @param {boolean} [looping]
 * @param {number} [volume]
 */
function play2d(path, looping = false, volume = 1) {
  const reply = record('jsb.AudioEngine.play2d', [path, looping, volume]);
  if (reply !== undefined) return reply;
  if (!enabled || sounds.size >= maxSounds || !canPlay(String(path))) return INVALID_ID;
  const sound = new Sound(path);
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

exports.AudioEngine = defineClass('AudioEngine', {
  statics: {
    ...noOps('uncache uncacheAll'),
    lazyInit: () => true,
    play2d,
    preload(path, callback) {
      const loaded = canPlay(String(path));
      if (callback) loop.schedule(() => callback(loaded), 0);
    },

    getState: byId((sound) => (sound.countdown.paused ? State.PAUSED : State.PLAYING), State.ERROR),
    getVolume: byId((sound) => sound.volume, 0),
    isLoop: byId((sound) => sound.looping, false),
    getCurrentTime: byId((sound) => sound.position, 0),
    getDuration: byId(() => CLIP_SECONDS, TIME_UNKNOWN),
    getDurationFromFile: (path) => (canPlay(String(path)) ? CLIP_SECONDS : TIME_UNKNOWN),

    setVolume: byId((sound, volume) => void (sound.volume = clamp(volume, 1))),
    setLoop: byId((sound, looping) => sound.playFrom(sound.position, Boolean(looping))),
    setCurrentTime: byId((sound, seconds) => (sound.playFrom(clamp(seconds, CLIP_SECONDS)), true), false),
    setFinishCallback: byId((sound, callback) => void (sound.onFinish = callback)),
    pause: byId((sound) => sound.setPaused(true)),
    resume: byId((sound) => sound.setPaused(false)),
    stop: byId((sound) => sound.stop()),

    pauseAll: () => sounds.forEach((sound) => sound.setPaused(true)),
    resumeAll: () => sounds.forEach((sound) => sound.setPaused(false)),
    stopAll,
    end: stopAll,
    getPlayingAudioCount: () => sounds.size,
    getMaxAudioInstance: () => maxSounds,
    setMaxAudioInstance(count) {
      if (count > 0) maxSounds = count;
      return count > 0;
    },
    isEnabled: () => enabled,
    setEnabled(value) {
      enabled = Boolean(value);
      if (!enabled) stopAll();
    },
  },
});
