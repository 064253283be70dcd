'use strict';
// Walks a scene, and names its nodes.

/** @typedef {import('../creator/engine').Engine} Engine */
/** @typedef {import('../creator/engine').Node} Node */

/**
 * The root and all that is below it, each before its children. A node comes once, even in a tree that loops.
 * @param {Engine} engine
 * @param {Node | undefined} root
 * @returns {Generator<{node: Node, depth: number}>}
 */
function* walk(engine, root) {
  const seen = new Set();
  const ahead = root ? [{ node: root, depth: 0 }] : [];
  for (let entry; (entry = ahead.pop());) {
    if (seen.has(entry.node)) continue;
    seen.add(entry.node);
    yield entry;
    for (const node of [...engine.children(entry.node)].reverse()) ahead.push({ node, depth: entry.depth + 1 });
  }
}

/** Those of a walk that are active in the scene. @type {(engine: Engine, root: Node | undefined) => Node[]} */
const activeFrom = (engine, root) => Array.from(walk(engine, root), ({ node }) => node).filter(engine.isActiveInScene);

/**
 * The node and its ancestors, without the scene. A node outside the scene has its whole ancestry.
 * @param {Engine} engine
 * @param {Node} node
 */
function ancestryOf(engine, node) {
  const scene = engine.scene();
  const line = new Set([node]);
  for (const member of line) {
    const parent = engine.parent(member);
    if (parent && parent !== scene) line.add(parent);
  }
  return [...line];
}

/** Siblings may share a name, so every branch is followed. @type {(engine: Engine, roots: Node[], path: string) => Node[]} */
function nodesAt(engine, roots, path) {
  let nodes = roots;
  for (const name of path.split('/').filter(Boolean))
    nodes = nodes.flatMap(engine.children).filter((node) => engine.name(node) === name);
  return nodes;
}

/** The path that `game.find` takes. @type {(engine: Engine, node: Node) => string} */
const pathOf = (engine, node) => ancestryOf(engine, node).reverse().map(engine.name).join('/');

/**
 * A class that is not registered with the engine goes by its name in the source.
 * @param {Engine} engine
 * @param {Node} node
 */
const componentNames = (engine, node) =>
  engine.components(node).map((part) => engine.className(part) || part.constructor?.name || 'anonymous');

/** @param {string[]} names */
const bracketed = (names) => (names.length > 0 ? ` [${names.join(', ')}]` : '');

/**
 * How a node is shown in a message or a log, such as `Node "Canvas/Play" [cc.Sprite, cc.Button]`.
 * @param {Engine} engine
 * @param {Node} node
 */
function describeNode(engine, node) {
  if (engine.isDestroyed(node)) return 'Node (destroyed)';
  if (node === engine.scene()) return `Scene "${engine.name(node)}"`;
  return `Node "${pathOf(engine, node)}"${bracketed(componentNames(engine, node))}`;
}

module.exports = { activeFrom, ancestryOf, bracketed, componentNames, describeNode, nodesAt, pathOf, walk };
