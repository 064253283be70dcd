'use strict';
// The running test's assertions: their number, what it has promised about that, and those still under way.

const host = require('../host.js');

/** @typedef {{titles: string[], kind: string}} Owner A test, with the hooks around it, or a hook of a whole block. */

/** @type {Owner} */
const FILE = { titles: [], kind: 'file' };

module.exports = {
  testName: '',
  owner: FILE,
  count: 0,
  /** @type {{holds: (count: number) => boolean, wanted: string, site: Error}[]} */
  promises: [],
  /** How many snapshots the file has taken under each name. @type {Map<string, number>} */
  snapshots: new Map(),
  /** By where each was made. @type {Map<Error, Owner>} */
  underWay: new Map(),

  /** @param {Owner} test */
  reset(test) {
    this.owner = test;
    this.testName = test.titles.join(' ');
    this.count = this.promises.length = 0;
  },

  /** @param {string} name */
  nextSnapshot(name) {
    const number = (this.snapshots.get(name) ?? 0) + 1;
    this.snapshots.set(name, number);
    return number;
  },

  /**
   * For an assertion whose result comes later.
   * @template T
   * @param {PromiseLike<T>} result
   * @param {Error} site
   */
  async track(result, site) {
    this.underWay.set(site, this.owner);
    try {
      return await result;
    } finally {
      this.underWay.delete(site);
    }
  },

  /**
   * @param {Owner} [owner] Without it, those of any.
   * @returns {import('../host.js').Failure[]}
   */
  takeUnfinished(owner) {
    const failures = [];
    for (const [site, maker] of this.underWay) {
      if (owner && maker !== owner) continue;
      this.underWay.delete(site);
      const message = `The ${owner?.kind ?? 'file'} ended while this assertion was under way: await it.`;
      failures.push({ message, frames: host.framesOf(site) });
    }
    return failures;
  },

  /** @returns {import('../host.js').Failure[]} */
  check() {
    if (this.underWay.size === 0 && this.promises.length === 0) return [];
    const broken = this.promises
      .filter(({ holds }) => !holds(this.count))
      .map(({ wanted, site }) => ({
        message: `Expected ${wanted} to be made, but the test made ${this.count}.`,
        frames: host.framesOf(site),
      }));
    return [...this.takeUnfinished(this.owner), ...broken];
  },
};
