'use strict';
// The player's and the device's modules, as loaded in the context in which the game runs now.

const host = require('../host.js');

module.exports = {
  /** @returns {import('../../creator/engine').Engine | undefined} */
  engine: () => host.require('creator/index.js').runningEngine(),
  /** @returns {import('../../creator/engine').Costs} */
  costs: () => host.require('creator/costs/index.js'),
  /** @returns {typeof import('../../player/nodes.js')} */
  nodes: () => host.require('player/nodes.js'),
  /** @returns {typeof import('../../player/find.js')} */
  finder: () => host.require('player/find.js'),
  /** @returns {typeof import('../../player/queries.js')} */
  queries: () => host.require('player/queries.js'),
  /** @returns {typeof import('../../player/reach.js')} */
  reach: () => host.require('player/reach.js'),
  /** @returns {typeof import('../../player/actions.js')} */
  actions: () => host.require('player/actions.js'),
  /** @returns {typeof import('../../player/tree.js')} */
  tree: () => host.require('player/tree.js'),
  /** @returns {typeof import('../../device/input.js')} */
  input: () => host.require('device/input.js'),
  /** @returns {typeof import('../../device/recorder.js')} */
  recorder: () => host.require('device/recorder.js'),
  /** @returns {typeof import('../../device/script-bridge.js')} */
  scriptBridge: () => host.require('device/script-bridge.js'),
  /** @returns {typeof import('../../device/system.js')} */
  system: () => host.require('device/system.js'),
};
