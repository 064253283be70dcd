'use strict';
// What every generation's way from a scene to a draw list has in common.

const { activeFrom, pathOf } = require('../player/nodes.js');
const { runningEngine } = require('./index.js');

/** @typedef {import('../draw/drawing.js').Drawing} Drawing */
/** @typedef {import('./engine').Engine} Engine */

const BUILT_IN_SHADER =
  /^((\w+\/)*builtin-|(legacy|advanced)\/|(2d-)?(sprite|gray_sprite|graphics|spine|clear-stencil)$)/;

const engine = () => /** @type {Engine} */ (runningEngine());

/** @type {(node: any) => string} */
const quotedPath = (node) => `"${pathOf(engine(), node)}"`;

/** @type {(wanted: (node: any) => unknown) => any[]} */
const activeNodes = (wanted) => activeFrom(engine(), engine().scene()).filter(wanted);

/** @type {(drawing: Drawing, program: string, node?: any, kind?: string) => void} */
function noteShader(drawing, program, node, kind = 'sprite') {
  const [name] = String(program).split('|');
  if (!BUILT_IN_SHADER.test(name))
    drawing.omissions.add(
      `the custom shader "${name}"${node ? ` of ${quotedPath(node)}` : ''} is drawn as a plain ${kind}`,
    );
}

/** @type {(drawing: Drawing, program?: string) => void} */
function noteModel(drawing, program) {
  drawing.omissions.add("the 3D scene has plain shading, which is not a phone's");
  if (program) noteShader(drawing, program, undefined, 'surface');
}

/** What a game has broken in one node spoils no more than that node. @type {(drawing: Drawing, node: any, draw: () => void) => void} */
function drawGuarded(drawing, node, draw) {
  try {
    draw();
  } catch (error) {
    drawing.omissions.add(`${node ? quotedPath(node) : 'a part of the scene'} is not drawn: ${error}`);
  }
}

/** Creator 2.0 and 2.1, and 3, name a matrix's numbers from `m00` to `m15`. @type {(matrix: any) => number[]} */
const numbersOf = (matrix) =>
  Array.from({ length: 16 }, (_, at) => matrix.m?.[at] ?? matrix[`m${String(at).padStart(2, '0')}`]);

/** @type {(color: any) => number[]} */
const channelsOf = ({ r, g, b, a }) => [r, g, b, a];

module.exports = { activeNodes, channelsOf, drawGuarded, noteModel, noteShader, numbersOf, quotedPath };
