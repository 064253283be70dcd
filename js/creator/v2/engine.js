'use strict';
// Creator 2's answers to the Engine interface.

const { answersFor } = require('../answers.js');

const window = /** @type {any} */ (globalThis);

/** @type {import('../engine').Engine} */
module.exports = {
  ...answersFor({
    findClass: (name) => window.cc[name],
    isNode: (value) => typeof value?.convertToWorldSpaceAR === 'function' && 'activeInHierarchy' in value,
    ...require('./screen.js'),
  }),
  generation: 2,
  opacity: (/** @type {any} */ node) => (node.opacity ?? 255) / 255,
  keyCode: (name) => window.cc.macro?.KEY?.[name],
};
