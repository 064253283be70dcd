'use strict';
// Images, text, sound, video and web views, as members of Creator 3's `jsb`.

const loop = require('native:loop');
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

/** @type {Record<string, import('../../device/classes.js').NativeClass>} */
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
  VideoPlayer: {
    noOps: `addEventListener setURL setVisible setFrame play pause resume stop seekTo setKeepAspectRatioEnabled
      setFullScreenEnabled setLoop setMute setPlaybackRate destroy`,
    methods: { duration: () => 0, currentTime: () => 0 },
  },
  WebView: {
    statics: { create: () => new classes.WebView() },
    noOps: `setOnDidFinishLoading setOnDidFailLoading setOnShouldStartLoading setOnJSCallback setJavascriptInterfaceScheme
      loadURL loadFile loadHTMLString evaluateJS setVisible setFrame setBounces setScalesPageToFit
      setBackgroundTransparent reload stopLoading goBack goForward destroy`,
    methods: { canGoBack: () => false, canGoForward: () => false },
  },
});

module.exports = {
  ...classes,
  ...noOps('destroyImage'),

  /** A failure is `null`. @type {(source: string, callback: (info: object | null) => void) => void} */
  loadImage: (source, callback) => images.loadImage(source, (info) => callback(info && 'width' in info ? info : null)),

  /** No picture is written. @type {(...args: any[]) => void} */
  saveImageData(_pixels, _width, _height, _path, callback) {
    if (callback) loop.schedule(() => callback(false), 0);
  },
};
