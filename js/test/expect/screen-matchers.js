'use strict';
// Matchers that look at the game's screen.

const host = require('../host.js');
const { MatcherError, demand } = require('./result.js');

module.exports = {
  /** @type {(this: {isNot: boolean}, received: unknown, ...args: any[]) => Promise<{pass: boolean, message: string}>} */
  toHaveScreenshot(received, ...args) {
    const [name = '', options = {}] = typeof args[0] === 'object' ? [undefined, ...args] : args;
    const { maxDiffPixels = 0, maxDiffPixelRatio = 0, ...unknown } = options;
    demand(host.hasGame && received === require('../game/driver.js'), 'received value must be game', received);
    demand(typeof name === 'string', 'the name must be a string', name);
    demand(
      Object.keys(unknown).length === 0,
      'an option must be maxDiffPixels or maxDiffPixelRatio',
      Object.keys(unknown)[0],
    );
    demand(typeof maxDiffPixels === 'number' && maxDiffPixels >= 0, 'maxDiffPixels must be 0 or more', maxDiffPixels);
    demand(
      typeof maxDiffPixelRatio === 'number' && maxDiffPixelRatio >= 0 && maxDiffPixelRatio <= 1,
      'maxDiffPixelRatio must be from 0 to 1',
      maxDiffPixelRatio,
    );
    // A black picture would match for ever, and prove nothing.
    if (!require('../game/driver.js').scene) throw new MatcherError('No scene is running: await game.boot() first.');
    try {
      const { stored, own } = name ? { stored: name, own: name } : require('../snapshots/picture-names.js')();
      return Promise.resolve(host.native.matchScreenshot(stored, own, maxDiffPixels, maxDiffPixelRatio, this.isNot));
    } catch (/** @type {any} */ error) {
      throw new MatcherError(error.message);
    }
  },
};
