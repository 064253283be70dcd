'use strict';
// Reading the running scene: its nodes by path, and its tree as text.

const host = require('../host.js');

const MAX_TREE_LINES = 200;

/** @returns {any} The live cc.Scene, or null. */
const currentScene = () => host.global.cc?.director?.getScene() ?? null;

/**
 * @param {any} node
 * @returns {string}
 */
const pathOf = (node) => (node.parent?.parent ? `${pathOf(node.parent)}/${node.name}` : node.name);

/** @param {any} node */
function describeNode(node) {
  const components = (node._components ?? []).map((/** @type {any} */ component) =>
    host.global.cc.js?.getClassName(component),
  );
  const names = components.filter(Boolean).join(', ');
  return `${node.name}${names && ` [${names}]`}${node.active === false ? ' (inactive)' : ''}`;
}

/**
 * @param {any} parent
 * @param {string} margin
 * @returns {Generator<string>}
 */
function* treeLines(parent, margin) {
  for (const node of parent.children ?? []) {
    yield margin + describeNode(node);
    yield* treeLines(node, `${margin}  `);
  }
}

function describeScene() {
  const scene = currentScene();
  if (!scene) return 'There is no scene.';
  const lines = [...treeLines(scene, '  ')];
  const rest = lines.length > MAX_TREE_LINES ? [`  … and ${lines.length - MAX_TREE_LINES} more nodes`] : [];
  return [`Scene ${scene.name}`, ...lines.slice(0, MAX_TREE_LINES), ...rest].join('\n');
}

/** A failure of the driver, shown with the scene's tree. */
class GameError extends Error {
  /** @param {string} reason */
  constructor(reason) {
    super(`${reason}\n\n${describeScene()}`);
    this.name = 'GameError';
    this.reason = reason;
  }
}

/**
 * Siblings may share a name, so every branch is tried.
 * @param {any} parent
 * @param {string[]} names
 * @returns {any[]}
 */
function nodesAt(parent, [name, ...rest]) {
  if (name === undefined) return [parent];
  return (parent.children ?? []).flatMap((/** @type {any} */ child) =>
    child.name === name ? nodesAt(child, rest) : [],
  );
}

/**
 * The first active node at a path from the scene's root, else the first inactive one.
 * @param {string} path
 */
function find(path) {
  if (typeof path !== 'string' || !path)
    throw new TypeError('A node path must be a string such as "Canvas/Menu/Play".');
  const nodes = nodesAt(currentScene() ?? {}, path.split('/').filter(Boolean));
  if (nodes.length === 0) throw new GameError(`The node "${path}" is missing.`);
  return nodes.find((node) => node.activeInHierarchy) ?? nodes[0];
}

module.exports = { GameError, currentScene, describeScene, find, pathOf };
