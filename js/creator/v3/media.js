'use strict';
// Images, text and sound, as members of Creator 3's `jsb`.

const { AudioEngine } = require('../../device/audio.js');
const { announcePixels, canvasMethods } = require('../../device/canvas.js');
const { defineClasses, noOps } = require('../../device/classes.js');
const images = require('../../device/images.js');

const FLOAT_SAMPLES = 7;

/** No sound is decoded, so each has a header and no samples. */
Object.assign(AudioEngine, {
  getPCMHeader: () => ({
    totalFrames: 0,
    sampleRate: 44100,
    bytesPerFrame: 8,
    audioFormat: FLOAT_SAMPLES,
    channelCount: 2,
  }),
  getOriginalPCMBuffer: () => new ArrayBuffer(0),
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

  /** A failure is `null`. @type {(source: string, callback: (info: object | null) => void) => void} */
  loadImage: (source, callback) => images.loadImage(source, (info) => callback(info && 'width' in info ? info : null)),
};
