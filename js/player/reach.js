'use strict';
// Whether a player can see and touch an active node, and what its control shows. Each `why` gives a sentence, or '' if nothing is wrong.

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
const boxOf = (node) => engine().bounds(shapeOf(node) ?? node);

/** @returns {Box} */
const windowBox = () => ({ x: 0, y: 0, width: window.innerWidth, height: window.innerHeight });

/** @param {Node} node */
const masksOver = (node) =>
  ancestry(node)
    .slice(1)
    .filter((member) => engine().hasRole(member, 'mask'));

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @type {(node: Node, box: Box) => string} */
function whyOutOfView(node, box) {
  if (!overlap(box, windowBox())) {
    const { width, height } = windowBox();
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

/** A label stands for the toggle that it is on. @type {(node: Node) => {value?: boolean, fault: string}} */
function readToggle(node) {
  const [value] = ancestry(node).flatMap((member) => engine().isChecked(member) ?? []);
  return { value, fault: value === undefined ? `${labelOf(node)} is not a toggle.` : '' };
}

/** @type {(node: Node) => {value?: string, fault: string}} */
function readValue(node) {
  const [value] = ancestry(node).flatMap((member) => engine().value(member) ?? []);
  return { value, fault: value === undefined ? `${labelOf(node)} is not an edit box or a slider.` : '' };
}

/**
 * What takes a touch at the point before the node can. A touch goes to the last node in the tree's order that listens there.
 * @param {Node} node
 * @param {import('../creator/engine').Point} point
 * @param {boolean} [countsParts] Whether that may be one of the node's own.
 */
function receiverAbove(node, point, countsParts) {
  const all = activeFrom(engine(), engine().scene());
  return all
    .slice(all.indexOf(node) + 1)
    .reverse()
    .find(
      (other) =>
        engine().takesTouches(other) &&
        (countsParts || !ancestry(other).includes(node)) &&
        [other, ...masksOver(other)].every((member) => engine().hitTest(member, point)),
    );
}

/** @param {Node} node */
function whyCovered(node) {
  const point = touchPoint(node);
  const receiver = ancestry(node).find(engine().takesTouches);
  const cover = receiverAbove(node, point);
  if (cover) return `${labelOf(node)} is covered by ${quoted(cover)}.`;
  const missesButton = receiver && engine().hasRole(receiver, 'button') && !engine().hitTest(receiver, point);
  return missesButton ? `${labelOf(node)} lies outside the area in which ${quoted(receiver)} takes touches.` : '';
}

/** Whether its middle is in sight. @param {Node} node */
const whyOutOfReach = (node) => whyOutOfView(node, { ...touchPoint(node), width: 0, height: 0 });

/** The mouse may rest on what is disabled. @param {Node} node */
const whyUnpointable = (node) => whyUnseen(node) || whyOutOfReach(node) || whyCovered(node);

/** @param {Node} node */
const whyUntouchable = (node) => whyUnseen(node) || whyOutOfReach(node) || whyDisabled(node) || whyCovered(node);

module.exports = {
  ...{ boxOf, labelOf, masksOver, readToggle, readValue, receiverAbove, touchPoint, windowBox },
  ...{ whyDisabled, whyOutOfReach, whyUnpointable, whyUnseen, whyUntouchable },
};
