'use strict';
// Images, text and sound, as members of Creator 3's `jsb`.

const { AudioEngine } = require('../../device/audio.js');
const { defineClasses, noOps } = require('../../device/classes.js');
const images = require('../../device/images.js');
const { textWidth } = require('../../device/text.js');

const ON_PIXELS = Symbol('onPixels');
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
    noOps: `_fillImageData clearRect fillRect fillText strokeText save restore beginPath closePath moveTo lineTo rect fill
      stroke translate scale rotate transform setTransform`,
    methods: {
      createLinearGradient: () => noOps('addColorStop'),
      measureText(text, attributes) {
        return { width: textWidth(String(text), String(attributes?.font ?? this.font)) };
      },
      _setCanvasBufferUpdatedCallback(callback) {
        this[ON_PIXELS] = callback;
      },
      fetchData() {
        this[ON_PIXELS]?.(images.zeros(Math.ceil(this.width) * Math.ceil(this.height) * 4 || 0));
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
