'use strict';
// What a screen shows, by which a page tells it from others.

const { runningEngine } = require('../creator/index.js');
const { activeFrom } = require('./nodes.js');
const { whyUnseen } = require('./reach.js');

const MOST_OF_EACH = 300;
const LONGEST = 60;

/** @param {string[]} all */
const distinct = (all) =>
  [...new Set(all.map((text) => text.replace(/\s+/g, ' ').trim()).filter(Boolean))]
    .slice(0, MOST_OF_EACH)
    .map((text) => [...text].slice(0, LONGEST).join(''));

/** The texts that can be seen, and the names of the active nodes, each once and in the tree's order. */
exports.describeAppearance = function describeAppearance() {
  const engine = runningEngine();
  if (!engine) return { texts: [], nodes: [] };
  const nodes = activeFrom(engine, engine.scene()).slice(1);
  const texts = nodes.map((node) => {
    const text = engine.lettering(node)?.text;
    return text && !whyUnseen(node) ? text : '';
  });
  return { texts: distinct(texts), nodes: distinct(nodes.map(engine.name)) };
};
