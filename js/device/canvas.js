'use strict';
// The 2D canvas that labels are made with. It measures text, and records what is drawn for a picture to replay.

const { withOrigin } = require('../draw/surface.js');
const { noOps, runScriptConstructor } = require('./classes.js');
const { zeros } = require('./images.js');
const { textWidth } = require('./text.js');

/**
 * @typedef {object} Call A rectangle, or a line of text.
 * @property {unknown} color
 * @property {number} x
 * @property {number} y
 * @property {number} [width]
 * @property {number} [height]
 * @property {string} [text]
 * @property {string} [font]
 * @property {string} [align]
 * @property {string} [baseline]
 * @property {number} [strokeWidth]
 * @property {{color: unknown, x: number, y: number}} [shadow]
 */

const RECORD = Symbol('record');
/** Under Creator 2's name, and under Creator 3's. */
const SIZE_NAMES = ['width', 'height'].map((name) => [`_${name}`, name]);
/** A canvas that is never cleared keeps its latest calls. */
const MOST_CALLS = 4096;

class Record {
  /** @type {Call[]} */
  calls = [];
  width = 0;
  height = 0;
  premultiplies = false;
  /** It hands the canvas element its pixels. @type {((pixels: Uint8Array) => void) | undefined} */
  onPixels;
  /** @type {Uint8Array | undefined} */
  #pixels;

  /** A canvas that has changed its size is empty. @param {any} context */
  static of(context) {
    /** @type {Record} */
    const record = (context[RECORD] ??= new Record());
    const [width, height] = SIZE_NAMES.map((names) => context[names.find((name) => name in context) ?? '']);
    if (width !== record.width || height !== record.height) Object.assign(record, { width, height, calls: [] });
    return record;
  }

  /** @param {Call} call */
  add(call) {
    if (this.calls.push(call) > 2 * MOST_CALLS) this.calls.splice(0, MOST_CALLS);
    this.announce();
  }

  /** The pixels are blank, and lead back here when they are uploaded. */
  announce() {
    const length = Math.max(Math.ceil(this.width) * Math.ceil(this.height) * 4 || 0, 0);
    if (this.#pixels?.length !== length) this.#pixels = withOrigin(zeros(length), () => this.#snapshot());
    this.onPixels?.(this.#pixels);
  }

  /** Canvases are shared among labels, so a texture needs a copy. */
  #snapshot() {
    const calls = this.calls.slice();
    return {
      width: Math.max(this.width, 1),
      height: Math.max(this.height, 1),
      premultiplies: this.premultiplies,
      get steps() {
        return calls.flatMap(require('../draw/canvas-steps.js').stepsOf);
      },
    };
  }
}

/** From Creator 3, the settings come with each call. @param {'fillStyle' | 'strokeStyle'} style */
const writing = (style) =>
  /** @type {(this: any, text: unknown, x: number, y: number, maxWidth?: number, settings?: any) => void} */
  function (text, x, y, _maxWidth, given) {
    const settings = given ?? this;
    const { shadowColor, shadowOffsetX, shadowOffsetY } = given ?? {};
    Record.of(this).add({
      color: settings[style],
      x,
      y,
      text: String(text),
      font: String(settings.font),
      align: settings.textAlign,
      baseline: settings.textBaseline,
      strokeWidth: style === 'strokeStyle' ? settings.lineWidth : 0,
      shadow: shadowOffsetX || shadowOffsetY ? { color: shadowColor, x: shadowOffsetX, y: shadowOffsetY } : undefined,
    });
  };

/** Those that Creator 2 and 3 share. @type {import('./classes.js').Methods} */
const canvasMethods = {
  ...noOps(
    '_fillImageData save restore beginPath closePath moveTo lineTo rect fill stroke translate scale rotate transform setTransform',
  ),
  createLinearGradient: () => noOps('addColorStop'),
  measureText(text, settings) {
    return { width: textWidth(String(text), String(settings?.font ?? this.font)) };
  },
  fillText: writing('fillStyle'),
  strokeText: writing('strokeStyle'),
  fillRect(x, y, width, height, settings) {
    Record.of(this).add({ color: (settings ?? this).fillStyle, x, y, width, height });
  },
  /** As on a phone, it clears all of the canvas. */
  clearRect() {
    Object.assign(Record.of(this), { calls: [] }).announce();
  },
  _setCanvasBufferUpdatedCallback(callback) {
    Record.of(this).onPixels = callback;
  },
};

/**
 * @this {any}
 * @param {number} width
 * @param {number} height
 */
function CanvasRenderingContext2D(width, height) {
  Object.assign(this, {
    _width: width,
    _height: height,
    font: '10px sans-serif',
    lineWidth: 1,
    lineJoin: 'miter',
    lineCap: 'butt',
    textAlign: 'start',
    textBaseline: 'alphabetic',
    fillStyle: '#000',
    strokeStyle: '#000',
    globalCompositeOperation: 'source-over',
  });
  runScriptConstructor.call(this, width, height);
}

Object.assign(CanvasRenderingContext2D.prototype, canvasMethods, {
  /** @param {boolean} premultiplies */
  _setPremultiply(premultiplies) {
    Record.of(this).premultiplies = premultiplies;
  },
});

module.exports = {
  CanvasRenderingContext2D,
  canvasMethods,
  announcePixels: (/** @type {unknown} */ context) => Record.of(context).announce(),
};
