'use strict';
// `jsb.VideoPlayer`. A video shows nothing, lasts as long as its file says, and gives a phone's events.

const { warn } = require('native:log');
const loop = require('native:loop');
const media = require('native:media');
const { callHandler } = require('../net/handlers.js');
const { actingOn, defineClass } = require('./classes.js');
const { Countdown } = require('./countdown.js');

/** For a file whose format jsb cannot read. */
const UNKNOWN_SECONDS = 1;

/** Those that have been given a video, and have not been destroyed. @type {Set<Playback>} */
const playbacks = new Set();

class Playback {
  /** @type {Map<string, Function>} */
  listeners = new Map();
  countdown = new Countdown();
  /** A stream has no known length, and plays until a test ends it. */
  length = 0;
  isPlaying = false;
  isLooping = false;
  #position = 0;

  /** Events come between frames. @param {string[]} names */
  announce(...names) {
    for (const name of names) loop.schedule(() => callHandler(this.listeners.get(name), undefined), 0);
  }

  /** @param {string} url */
  open(url) {
    this.halt();
    const path = url.replace(/^file:\/\//, '');
    const isStream = /^\w+:\/\//.test(path);
    if (!isStream && !media.hasSound(path)) return warn(`jsb.VideoPlayer: ${path} does not exist`);
    if (isStream && require('native:network').findBan(path)) return this.fail();
    this.length = isStream ? Infinity : (media.lengthOf(path) ?? UNKNOWN_SECONDS);
    playbacks.add(this);
    this.announce('loadedmetadata', 'suspend');
  }

  get position() {
    return this.isPlaying && this.length < Infinity ? this.length - this.countdown.remaining : this.#position;
  }

  /** @param {number} seconds */
  seek(seconds) {
    this.#position = Math.min(Math.max(seconds, 0), this.length);
    if (this.isPlaying && this.length < Infinity)
      this.countdown.start(this.length - this.#position, () => (this.isLooping ? this.seek(0) : this.finish()));
  }

  play() {
    if (this.isPlaying || !playbacks.has(this)) return;
    this.isPlaying = true;
    this.seek(this.#position);
    this.announce('play');
  }

  halt(position = 0) {
    this.countdown.cancel();
    this.isPlaying = false;
    this.#position = position;
  }

  finish() {
    this.halt();
    this.announce('ended');
  }

  /** Creator's adapters listen for no failure, so the game hears only that the video has stopped. */
  fail() {
    this.halt();
    this.announce('error', 'stoped');
  }
}

const acting = actingOn(() => new Playback());

exports.VideoPlayer = defineClass('VideoPlayer', {
  noOps: `setVisible setFrame setKeepAspectRatioEnabled isKeepAspectRatioEnabled setFullScreenEnabled setMute
    setPlaybackRate setShowRawFrame update getFrame getFrameChannel getFrameWidth getFrameHeight getVideoTexDataSize`,
  methods: {
    addEventListener: acting((playback, name, listener) => void playback.listeners.set(name, listener)),
    setURL: acting((playback, url) => playback.open(String(url))),
    setLoop: acting((playback, isLooping) => void (playback.isLooping = Boolean(isLooping))),
    play: acting((playback) => playback.play()),
    resume: acting((playback) => playback.play()),
    seekTo: acting((playback, seconds) => playback.seek(Number(seconds) || 0)),
    currentTime: acting((playback) => playback.position),
    duration: acting(({ length }) => (length < Infinity ? length : 0)),
    pause: acting((playback) => {
      if (playback.isPlaying) playback.announce('pause');
      playback.halt(playback.position);
    }),
    stop: acting((playback) => {
      if (playback.isPlaying) playback.announce('stoped');
      playback.halt();
    }),
    destroy: acting((playback) => {
      playback.halt();
      playback.listeners.clear();
      playbacks.delete(playback);
    }),
  },
});

/** What a test may finish or fail. */
exports.underWay = () => [...playbacks].filter(({ isPlaying }) => isPlaying);
