'use strict';

const { decode, encode } = require('third-party/sourcemap-codec.js');

/** Changes to code that leave every other token on its line. */
module.exports = class Edits {
  /** @type {{start: number, end: number, text: string}[]} */
  #edits = [];

  /** @param {string} code */
  constructor(code) {
    this.code = code;
  }

  /** Within one line. Texts for the same place keep their order. @type {(start: number, end: number, text: string) => void} */
  replace(start, end, text) {
    this.#edits.push({ start, end, text });
  }

  /** @type {(place: number, text: string) => void} */
  insert(place, text) {
    this.replace(place, place, text);
  }

  /** Ahead of any other text for that place. @type {(place: number, text: string) => void} */
  insertFirst(place, text) {
    this.#edits.unshift({ start: place, end: place, text });
  }

  /** @type {(start: number, end: number) => void} */
  blank(start, end) {
    this.replace(start, end, this.code.slice(start, end).replace(/[^\n]/g, ' '));
  }

  /** Gives the new code, and the `mappings` of its source map. @param {string} mappings */
  apply(mappings) {
    const lines = decode(mappings);
    let [code, done, line, lineStart] = ['', 0, 0, 0];
    const findLineEnd = () => this.code.indexOf('\n', lineStart) >>> 0;
    // The segments of the line before `next` have moved already.
    let [lineEnd, next, shift] = [findLineEnd(), 0, 0];
    const moveUpTo = (/** @type {number} */ column) => {
      for (; lines[line]?.[next]?.[0] < column; next++) lines[line][next][0] += shift;
    };
    for (const { start, end, text } of this.#edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
      for (; lineEnd < start; lineEnd = findLineEnd()) {
        moveUpTo(Infinity);
        [line, lineStart, next, shift] = [line + 1, lineEnd + 1, 0, 0];
      }
      moveUpTo(end - lineStart);
      shift += text.length - (end - start);
      code += this.code.slice(done, start) + text;
      done = end;
    }
    moveUpTo(Infinity);
    return { code: code + this.code.slice(done), mappings: encode(lines) };
  }
};
