'use strict';
// What every generation's way from a scene to a draw list has in common.

const { Drawing } = require('../draw/drawing.js');
const { drawFlatPlaceholder } = require('../draw/placeholders.js');
const { pathOf, walk } = require('../player/nodes.js');
const { runningEngine } = require('./index.js');

/** @typedef {import('./engine').Engine} Engine */

const window = /** @type {any} */ (globalThis);

const BUILT_IN_SHADER = /^((\w+\/)*builtin-|(2d-)?(sprite|gray_sprite|graphics|spine|clear-stencil)$)/;

const engine = () => /** @type {Engine} */ (runningEngine());

/** @type {(node: any) => string} */
const quotedPath = (node) => `"${pathOf(engine(), node)}"`;

/** @type {(wanted: (node: any) => unknown) => any[]} */
const activeNodes = (wanted) =>
  Array.from(walk(engine(), engine().scene()), ({ node }) => node).filter(
    (node) => wanted(node) && engine().isActiveInScene(node),
  );

/** @type {(drawing: Drawing, program: string, node?: any) => void} */
function noteShader(drawing, program, node) {
  const [name] = String(program).split('|');
  if (!BUILT_IN_SHADER.test(name))
    drawing.omissions.add(
      `the custom shader "${name}"${node ? ` of ${quotedPath(node)}` : ''} is drawn as a plain sprite`,
    );
}

/** What a game has broken in one node spoils no more than that node. @type {(drawing: Drawing, node: any, draw: () => void) => void} */
function drawGuarded(drawing, node, draw) {
  try {
    draw();
  } catch (error) {
    drawing.omissions.add(`${node ? quotedPath(node) : 'a part of the scene'} is not drawn: ${error}`);
  }
}

/**
 * @param {(drawing: Drawing) => void} drawCameras
 * @returns {import('../draw/list').DrawList}
 */
function drawScreen(drawCameras) {
  const drawing = new Drawing(window.innerWidth, window.innerHeight);
  if (!runningEngine()?.scene()) return { ...drawing.list, omissions: ['nothing is drawn, since no scene is running'] };
  drawGuarded(drawing, undefined, () => drawCameras(drawing));
  if (drawing.isBlank && drawing.omissions.size === 0)
    drawing.omissions.add('nothing is drawn, since no camera sees anything');
  // A phone lays these over the game, as views of its own.
  drawing.beginCamera({ viewProjection: [], rectangle: { x: 0, y: 0, width: 1, height: 1 } });
  for (const role of /** @type {const} */ (['video', 'web view'])) {
    for (const node of activeNodes((each) => engine().hasRole(each, role)))
      drawFlatPlaceholder(drawing, engine().bounds(node), `the ${role} ${quotedPath(node)}`);
  }
  return drawing.list;
}

/** Creator 2.0 and 2.1, and 3, name a matrix's numbers from `m00` to `m15`. @type {(matrix: any) => number[]} */
const numbersOf = (matrix) =>
  Array.from({ length: 16 }, (_, at) => matrix.m?.[at] ?? matrix[`m${String(at).padStart(2, '0')}`]);

/** @type {(color: any) => number[]} */
const channelsOf = ({ r, g, b, a }) => [r, g, b, a];

module.exports = { activeNodes, channelsOf, drawGuarded, drawScreen, noteShader, numbersOf, quotedPath };
