'use strict';

const { addViews } = require('../members.js');

/** From `rrggbb` or `rrggbbaa`. @param {string} hex */
const parseColor = (hex) => [0, 2, 4, 6].map((at) => parseInt(hex.slice(at, at + 2) || 'ff', 16) / 255);

/** Red, green, blue and alpha from 0 to 1, which may be kept elsewhere. */
class Color {
  /** @param {{read(index: number): number, write(index: number, value: number): void}} store */
  constructor(store) {
    Object.defineProperty(this, 'store', { value: store });
  }

  static of(hex = 'ffffffff') {
    const parts = parseColor(hex);
    return new Color({ read: (index) => parts[index], write: (index, value) => (parts[index] = value) });
  }

  /** @this {any} */
  get parts() {
    return [this.r, this.g, this.b, this.a];
  }

  /** @this {any} */
  clamp() {
    for (const name of 'rgba') this[name] = Math.min(Math.max(this[name], 0), 1);
    return this;
  }
}
addViews(
  Color,
  'r g b a',
  (color, _name, index) => color.store.read(index),
  (color, _name, index, value) => color.store.write(index, value),
);

module.exports = { Color, parseColor };
