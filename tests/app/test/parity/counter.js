'use strict';

let count = 0;

class Tally {
  add() {
    return ++count;
  }
}

module.exports = { start: 0, history: [1], next: () => ++count, Tally };
