'use strict';
// The running test's assertions, and what it has promised about their number.

const host = require('../host.js');

module.exports = {
  testName: '',
  count: 0,
  /** @type {{holds: (count: number) => boolean, wanted: string, site: Error}[]} */
  promises: [],
  /** How many snapshots the file has taken under each name. @type {Map<string, number>} */
  snapshots: new Map(),

  /** @param {string} testName */
  reset(testName) {
    this.testName = testName;
    this.count = this.promises.length = 0;
  },

  /** @returns {import('../host.js').Failure[]} */
  check() {
    return this.promises
      .filter(({ holds }) => !holds(this.count))
      .map(({ wanted, site }) => ({
        message: `Expected ${wanted} to be made, but the test made ${this.count}.`,
        frames: host.framesOf(site),
      }));
  },
};
