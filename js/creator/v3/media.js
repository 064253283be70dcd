'use strict';
// Images, text and sound, as members of Creator 3's `jsb`.

const loop = require('native:loop');
const media = require('native:media');
const { AudioEngine } = require('../../device/audio.js');
const { announcePixels, canvasMethods } = require('../../device/canvas.js');
const { defineClasses, noOps } = require('../../device/classes.js');
const images = require('../../device/images.js');

const SAMPLES_OF_16_BITS = 3;

/** @param {string} path */
function decode(path) {
  const sound = media.samplesOf(path);
  if (!sound) throw new Error(`jsb cannot decode the samples of ${path}. If a phone can, that is a gap in jsb`);
  const values = new Int16Array(sound.bytes?.buffer ?? []);
  return { ...sound, values, frames: Math.floor(values.length / sound.channels) };
}

Object.assign(AudioEngine, noOps('setVolumeFactor'), {
  INVALID_AUDIO_ID: -1,
  TIME_UNKNOWN: -1,
  /** @param {string} path */
  getPCMHeader(path) {
    const { frames: totalFrames, rate: sampleRate, channels: channelCount } = decode(path);
    return { totalFrames, sampleRate, channelCount, bytesPerFrame: 2 * channelCount, audioFormat: SAMPLES_OF_16_BITS };
  },
  /** @type {(path: string, channel: number) => ArrayBuffer} */
  getOriginalPCMBuffer(path, channel) {
    const { values, frames, channels } = decode(path);
    return new Int16Array(channel < channels ? frames : 0).map((_, frame) => values[frame * channels + channel]).buffer;
  },
});

const classes = defineClasses({
  CanvasRenderingContext2D: {
    construct(width, height) {
      Object.assign(this, { width, height, font: '10px sans-serif' });
    },
    methods: {
      ...canvasMethods,
      fetchData() {
        announcePixels(this);
      },
    },
  },
});

module.exports = {
  ...classes,
  ...noOps('destroyImage'),

  /** The file is written later. @type {(rgba: Uint8Array, width: number, height: number, path: string, callback?: (isSaved: boolean) => void) => void} */
  saveImageData(rgba, width, height, path, callback) {
    loop.schedule(() => {
      const isSaved = media.saveImage(rgba, width, height, path);
      callback?.(isSaved);
    }, 0);
  },

  /** A failure is `null`. @type {(source: string, callback: (info: object | null) => void) => void} */
  loadImage: (source, callback) => images.loadImage(source, (info) => callback(info && 'width' in info ? info : null)),
};
