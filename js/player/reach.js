'use strict';
// Whether a player can see and touch an active node. Each `why` gives a sentence, or '' if nothing is wrong.

const { runningEngine } = require('../creator/index.js');
const { activeFrom, ancestryOf, pathOf } = require('./nodes.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Node} Node
 * @typedef {import('../creator/engine').Box} Box
 */

const window = /** @type {any} */ (globalThis);

const LEAST_OPACITY = 0.01;

const engine = () => /** @type {Engine} */ (runningEngine());

/** @param {Node} node */
const quoted = (node) => `"${pathOf(engine(), node)}"`;
/** @param {Node} node */
const labelOf = (node) => `The node ${quoted(node)}`;

/** @param {Node} node */
const ancestry = (node) => ancestryOf(engine(), node);

/** @param {Box} box */
const hasSize = (box) => box.width >= 0.5 && box.height >= 0.5;

/** A node that only groups others has no size, and its first part that has one stands for it. @param {Node} node */
const shapeOf = (node) => activeFrom(engine(), node).find((part) => hasSize(engine().bounds(part)));

/** @param {Node} node */
const touchPoint = (node) => engine().centre(shapeOf(node) ?? node);

/** @param {Node} node */
const masksOver = (node) =>
  ancestry(node)
    .slice(1)
    .filter((member) => engine().hasRole(member, 'mask'));

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @type {(node: Node, box: Box) => string} */
function whyOutOfView(node, box) {
  const { innerWidth: width, innerHeight: height } = window;
  if (!overlap(box, { x: 0, y: 0, width, height })) {
    const { x, y } = touchPoint(node);
    return `${labelOf(node)} is off screen, at ${Math.round(x)}, ${Math.round(y)} in a window of ${width} by ${height}.`;
  }
  const mask = masksOver(node).find((member) => !overlap(box, engine().bounds(member)));
  return mask ? `${labelOf(node)} is clipped by the mask ${quoted(mask)}.` : '';
}

/** @param {Node} node */
function whyUnseen(node) {
  const shape = shapeOf(node);
  if (!shape) return `${labelOf(node)} has no size.`;
  const line = ancestry(node);
  if (line.reduce((product, member) => product * engine().opacity(member), 1) < LEAST_OPACITY) {
    const [faintest] = line.sort((a, b) => engine().opacity(a) - engine().opacity(b));
    return `${labelOf(node)} is transparent${faintest === node ? '' : `, because ${quoted(faintest)} is`}.`;
  }
  return whyOutOfView(node, engine().bounds(shape));
}

/** A label is as enabled as the button that it is on. @param {Node} node */
function whyDisabled(node) {
  const control = ancestry(node).find((member) => engine().isInteractable(member) !== undefined);
  if (!control || engine().isInteractable(control)) return '';
  return `${labelOf(node)} is disabled${control === node ? '' : `, because ${quoted(control)} is`}.`;
}

/** A touch goes to the last node in the tree's order that listens there. @param {Node} node */
function whyCovered(node) {
  const point = touchPoint(node);
  const all = activeFrom(engine(), engine().scene());
  const receiver = ancestry(node).find(engine().takesTouches);
  const cover = all
    .slice(all.indexOf(node) + 1)
    .reverse()
    .find(
      (other) =>
        engine().takesTouches(other) &&
        !ancestry(other).includes(node) &&
        [other, ...masksOver(other)].every((member) => engine().hitTest(member, point)),
    );
  if (cover) return `${labelOf(node)} is covered by ${quoted(cover)}.`;
  const missesButton = receiver && engine().hasRole(receiver, 'button') && !engine().hitTest(receiver, point);
  return missesButton ? `${labelOf(node)} lies outside the area in which ${quoted(receiver)} takes touches.` : '';
}

/** @param {Node} node */
const whyUntouchable = (node) =>
  whyUnseen(node) ||
  whyOutOfView(node, { ...touchPoint(node), width: 0, height: 0 }) ||
  whyDisabled(node) ||
  whyCovered(node);

module.exports = { labelOf, touchPoint, whyDisabled, whyUnseen, whyUntouchable };
