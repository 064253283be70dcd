'use strict';
// The running scene as text and as data.

const { runningEngine } = require('../creator/index.js');
const { bracketed, componentNames, walk } = require('./nodes.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Node} Node
 *
 * @typedef {object} NodeData
 * @property {string} name
 * @property {boolean} active The node's own switch.
 * @property {string[]} components
 * @property {string | null} text
 * @property {import('../creator/engine').Box | null} box In whole pixels. Null for what is not active in the scene.
 * @property {NodeData[]} children
 */

const MOST_OUTLINE_LINES = 200;

/**
 * @param {Engine} engine
 * @param {Node} node
 */
function wholeBox(engine, node) {
  const { x, y, width, height } = engine.bounds(node);
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

/**
 * @param {Engine} engine
 * @param {Node} node
 * @returns {NodeData} With no children yet.
 */
const dataOf = (engine, node) => ({
  name: engine.name(node),
  active: engine.isActive(node),
  components: componentNames(engine, node),
  text: engine.text(node) ?? null,
  box: node !== engine.scene() && engine.isActiveInScene(node) ? wholeBox(engine, node) : null,
  children: [],
});

/** @returns {NodeData | null} */
function treeData() {
  const engine = runningEngine();
  if (!engine) return null;
  /** The latest node at each depth. @type {NodeData[]} */
  const ancestors = [];
  for (const { node, depth } of walk(engine, engine.scene())) {
    ancestors[depth] = dataOf(engine, node);
    ancestors[depth - 1]?.children.push(ancestors[depth]);
  }
  return ancestors[0] ?? null;
}

/** @param {(engine: Engine, node: Node) => string} details What follows a node's name. */
function treeLines(details) {
  const engine = runningEngine();
  if (!engine?.scene()) return ['There is no scene.'];
  return Array.from(walk(engine, engine.scene()), ({ node, depth }) => {
    const name = JSON.stringify(engine.name(node)).slice(1, -1);
    if (depth === 0) return `Scene ${name}`;
    return `${'  '.repeat(depth)}${name}${details(engine, node)}${engine.isActive(node) ? '' : ' (inactive)'}`;
  });
}

/** A line for each node, with its components, its text and its box. */
const treeText = () =>
  treeLines((engine, node) => {
    const { components, text, box } = dataOf(engine, node);
    const place = box ? ` at ${box.x},${box.y} ${box.width}x${box.height}` : '';
    return `${bracketed(components)}${text === null ? '' : ` ${JSON.stringify(text)}`}${place}`;
  }).join('\n');

/** The short form for a failure's message: the first nodes, with their registered components alone. */
function outline() {
  const lines = treeLines((engine, node) => bracketed(engine.components(node).map(engine.className).filter(Boolean)));
  const left = lines.splice(MOST_OUTLINE_LINES + 1).length;
  return lines.join('\n') + (left > 0 ? `\n  … and ${left} more nodes` : '');
}

module.exports = { outline, treeData, treeText };
