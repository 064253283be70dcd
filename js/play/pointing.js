'use strict';
// Which node a person means, in the tree or on the screen.

const senses = require('../creator/senses.js');
const { activeFrom, ancestryOf, bracketed, componentNames, describeNode } = require('../player/nodes.js');
const { describe } = require('../player/queries.js');
const { boxOf, masksOver, whyUnseen, whyUntouchable, windowBox } = require('../player/reach.js');
const { locatorOf } = require('./locators.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Node} Node
 * @typedef {import('../creator/engine').Point} Point
 * @typedef {Point & {id: number, text: string}} Pointer A row of the tree by its id, or else a place. `text` is the page's tool.
 */

const MOST_ROWS = 2000;
const LONGEST_ROW = 200;
/** In anything larger, the place of a touch may matter. */
const LARGEST_SHARE_OF_A_CONTROL = 1 / 8;

/** @type {WeakMap<Node, number>} */
const ids = new WeakMap();
let lastId = 0;
/** Those that were listed last, by their ids. @type {Map<number, Node>} */
let listed = new Map();

/** The tree, without what lies below an inactive node. @param {Engine} engine @returns {[id: number, text: string][]} */
function listNodes(engine) {
  /** @type {[number, string][]} */
  const rows = [];
  listed = new Map();
  /** @type {(node: Node, depth: number) => void} */
  function list(node, depth) {
    if (rows.length === MOST_ROWS) rows.push([0, `… only ${MOST_ROWS} nodes are listed`]);
    if (rows.length > MOST_ROWS) return;
    const id = ids.get(node) ?? ++lastId;
    ids.set(node, id);
    listed.set(id, node);
    const [text, isActive] = [engine.text(node), engine.isActive(node)];
    const details = `${text ? ` ${JSON.stringify(text)}` : ''}${bracketed(componentNames(engine, node))}`;
    const row = `${engine.name(node)}${isActive ? '' : ' (inactive)'}${details}`;
    rows.push([id, '\u00a0\u00a0'.repeat(depth) + row.slice(0, LONGEST_ROW)]);
    if (isActive) for (const child of engine.children(node)) list(child, depth + 1);
  }
  for (const root of engine.children(/** @type {Node} */ (engine.scene()))) list(root, 0);
  return rows;
}

/** @param {import('../creator/engine').Box} box */
const areaOf = ({ width, height }) => width * height;

/** Those under the point, the lowest first, and the one of them that takes a touch there. @type {(engine: Engine, point: Point) => {nodes: Node[], receiver?: Node}} */
function stackAt(engine, point) {
  const isUnder = (/** @type {Node} */ node) => {
    const { x, y, width, height } = engine.bounds(node);
    return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
  };
  const nodes = activeFrom(engine, engine.scene())
    .slice(1)
    .filter((node) => isUnder(node) && masksOver(node).every(isUnder));
  return { nodes, receiver: nodes.filter((node) => engine.takesTouches(node) && engine.hitTest(node, point)).pop() };
}

/** Whether a touch of its middle does what a touch anywhere on it does. @type {(engine: Engine, node: Node) => boolean} */
const isControl = (engine, node) =>
  (engine.hasRole(node, 'button') || engine.hasRole(node, 'edit box') || !senses.listensFor(node, 'drags')) &&
  areaOf(engine.bounds(node)) <= LARGEST_SHARE_OF_A_CONTROL * areaOf(windowBox()) &&
  !whyUntouchable(node);

/** @type {(engine: Engine, point: Point) => Node | undefined} */
function controlAt(engine, point) {
  const { receiver } = stackAt(engine, point);
  return receiver && isControl(engine, receiver) ? receiver : undefined;
}

/** A text if that is wanted, else a control, else the smallest thing in sight. @type {(engine: Engine, pointer: Pointer) => Node | undefined} */
function nodeAt(engine, pointer) {
  if (pointer.id !== 0) {
    const node = listed.get(pointer.id);
    return node && !engine.isDestroyed(node) && engine.isActiveInScene(node) ? node : undefined;
  }
  const { nodes, receiver } = stackAt(engine, pointer);
  const seen = nodes.filter((node) => !whyUnseen(node));
  const label = pointer.text === 'checkText' && seen.filter(engine.text).pop();
  if (label) return ancestryOf(engine, label).filter(engine.text).slice(0, 2).find(isTextOwner(engine)) ?? label;
  if (receiver && isControl(engine, receiver)) return receiver;
  const inFront = receiver ? seen.filter((node) => nodes.indexOf(node) >= nodes.indexOf(receiver)) : seen;
  return (inFront.length > 0 ? inFront : seen).sort((a, b) => areaOf(engine.bounds(b)) - areaOf(engine.bounds(a))).pop();
}

/** The labels that these are made of leave their text to them. @type {(engine: Engine) => (node: Node) => boolean} */
const isTextOwner = (engine) => (node) => engine.hasRole(node, 'rich text') || engine.hasRole(node, 'edit box');

/** What the page shows of the node. @type {(engine: Engine, pointer: Pointer) => object | undefined} */
function point(engine, pointer) {
  const node = nodeAt(engine, pointer);
  const steps = node && locatorOf(engine, node, pointer.text !== 'checkText');
  return node && { node: describeNode(engine, node), locator: steps && `game.${describe(steps)}`, box: boxOf(node) };
}

module.exports = { controlAt, listNodes, nodeAt, point };
