'use strict';

/** Changes to code that leave every other token at its line and column. */
module.exports = class Edits {
  /** By where each starts. @type {Map<number, {end: number, text: string}>} */
  #overwritten = new Map();
  /** @type {{start: number, end: number, text: string}[]} */
  #inserted = [];

  /** @param {string} code */
  constructor(code) {
    this.code = code;
  }

  /**
   * White space fills what the text leaves. It takes the place of an earlier edit with the same start.
   * @type {(start: number, end: number, text: string) => void}
   */
  overwrite(start, end, text) {
    this.#overwritten.set(start, {
      end,
      text: text + this.code.slice(start + text.length, end).replace(/[^\n]/g, ' '),
    });
  }

  /** Only at the end of a line. @type {(start: number, text: string) => void} */
  insert(start, text) {
    this.#inserted.push({ start, end: start, text });
  }

  apply() {
    const all = [...this.#inserted, ...Array.from(this.#overwritten, ([start, edit]) => ({ start, ...edit }))];
    let [result, done] = ['', 0];
    for (const { start, end, text } of all.sort((a, b) => a.start - b.start)) {
      result += this.code.slice(done, start) + text;
      done = end;
    }
    return result + this.code.slice(done);
  }
};
