'use strict';
// The drag with which a player would bring a node of a scroll view into sight.

const { runningEngine } = require('../creator/index.js');
const { ancestryOf } = require('./nodes.js');
const { boxOf, masksOver, receiverAbove, windowBox } = require('./reach.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Node} Node
 * @typedef {import('../creator/engine').Box} Box
 * @typedef {import('../creator/engine').Point} Point
 * @typedef {import('../creator/engine').Scroller & {node: Node, view: Box}} List Its view is the part that shows.
 * @typedef {{list: List, axis: 'x' | 'y', shift: number, isHidden: boolean}} Need It is hidden if its middle is outside the view.
 */

const SIZE_ALONG = /** @type {const} */ ({ x: 'width', y: 'height' });
/** As shares of the view. A shorter drag would count as a tap on whatever it began on. */
const [SHORTEST_DRAG, LONGEST_DRAG] = [0.15, 0.8];
const LEAST_VIEW_PIXELS = 40;
/** Where a finger may begin, as shares across the view, and along it if an inner list is in the way. */
const LANES = [0.5, 0.03, 0.97];
const STARTS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9];

const engine = () => /** @type {Engine} */ (runningEngine());

/** @type {(a: Box, b: Box) => Box} */
function intersection(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** The scroll views that move the node, the innermost first. @type {(node: Node) => List[]} */
function listsAround(node) {
  const line = ancestryOf(engine(), node);
  return line.slice(1).flatMap((member) => {
    const scroller = engine().scroller(member);
    if (!scroller || !line.includes(scroller.content)) return [];
    const frames = [member, ...masksOver(scroller.content)].map(engine().bounds);
    return { ...scroller, node: member, view: frames.reduce(intersection, windowBox()) };
  });
}

/** How far the box must move to lie within the view, or to share its middle if it is larger. @type {(box: Box, view: Box, axis: 'x' | 'y') => number} */
function shiftInto(box, view, axis) {
  const toStart = view[axis] - box[axis];
  const toEnd = toStart + view[SIZE_ALONG[axis]] - box[SIZE_ALONG[axis]];
  return toEnd < toStart ? (toStart + toEnd) / 2 : Math.min(Math.max(0, toStart), toEnd);
}

/** A lane with nothing on it is best, and one that another list or a dialog takes is of no use. @type {(need: Need) => [Point, Point] | undefined} */
function dragFor({ list, axis, shift }) {
  const { view } = list;
  const across = axis === 'x' ? 'y' : 'x';
  const size = view[SIZE_ALONG[axis]];
  if (size < LEAST_VIEW_PIXELS || view[SIZE_ALONG[across]] <= 0) return undefined;
  const share = list.hasPages ? LONGEST_DRAG : Math.min(Math.max(Math.abs(shift) / size, SHORTEST_DRAG), LONGEST_DRAG);
  const way = Math.sign(shift) * share;
  /** @type {(lane: number, along: number) => Point} */
  const pointAt = (lane, along) => ({
    ...{ x: 0, y: 0 },
    [axis]: Math.min(Math.max(view[axis] + size * along, 0), windowBox()[SIZE_ALONG[axis]]),
    [across]: view[across] + view[SIZE_ALONG[across]] * lane,
  });
  const isOfList = (/** @type {Node | undefined} */ receiver) =>
    receiver && ancestryOf(engine(), receiver).find(engine().scroller) === list.node;
  for (const start of [(1 - way) / 2, ...STARTS]) {
    const receivers = LANES.map((lane) => receiverAbove(list.node, pointAt(lane, start), true));
    const lane = LANES[receivers.indexOf(undefined)] ?? LANES[receivers.findIndex(isOfList)];
    if (lane === undefined) continue;
    const [from, to] = [pointAt(lane, start), pointAt(lane, start + way)];
    if (Math.abs(to[axis] - from[axis]) >= SHORTEST_DRAG * size - 1) return [from, to];
  }
  return undefined;
}

/**
 * Nothing if no scroll view moves the node.
 * @param {Node} node
 * @returns {{pose: string, gap: number, findDrag: () => [Point, Point] | undefined} | undefined} The pose changes
 *   while a list moves. The gap is how many pixels are left to scroll.
 */
exports.planScroll = function planScroll(node) {
  const lists = listsAround(node);
  if (lists.length === 0) return undefined;
  const shifts = lists.flatMap((list, index) => {
    // An inner list that is out of sight has no view yet.
    const view = list.view.width > 0 && list.view.height > 0 ? list.view : engine().bounds(list.node);
    return list.axes.map((axis) => {
      const inner = lists
        .slice(0, index)
        .reverse()
        .find(({ axes }) => axes.includes(axis));
      const box = inner ? engine().bounds(inner.node) : boxOf(node);
      const middle = box[axis] + box[SIZE_ALONG[axis]] / 2 - view[axis];
      return {
        list,
        axis,
        shift: shiftInto(box, view, axis),
        isHidden: middle <= 0 || middle >= view[SIZE_ALONG[axis]],
      };
    });
  });
  const isAnyHidden = shifts.some(({ isHidden }) => isHidden);
  const needs = shifts.filter(({ shift, isHidden }) => (isAnyHidden ? isHidden : Math.abs(shift) >= 1));
  return {
    pose: JSON.stringify(lists.map(({ content }) => engine().bounds(content))),
    gap: needs.reduce((sum, { shift }) => sum + Math.abs(shift), 0),
    findDrag: () => [...needs].reverse().map(dragFor).find(Boolean),
  };
};
