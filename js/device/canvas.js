'use strict';
// The 2D canvas that labels are laid out with. It measures text and draws nothing.

const { noOps, runScriptConstructor } = require('./classes.js');
const { textWidth } = require('./text.js');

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

Object.assign(CanvasRenderingContext2D.prototype, {
  ...noOps(`_setCanvasBufferUpdatedCallback _setPremultiply _fillImageData clearRect fillRect fillText strokeText save
    restore beginPath closePath moveTo lineTo rect fill stroke translate scale rotate transform setTransform`),
  createLinearGradient: () => noOps('addColorStop'),
  /**
   * @this {{ font: string }}
   * @param {unknown} text
   */
  measureText(text) {
    return { width: textWidth(String(text), String(this.font)) };
  },
});

module.exports = { CanvasRenderingContext2D };
