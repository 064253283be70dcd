'use strict';
// Collects the screen as a draw list, with the collector that suits the running engine.

const { Drawing } = require('../draw/drawing.js');
const { drawFlatPlaceholder } = require('../draw/placeholders.js');
const { runningEngine } = require('./index.js');
const { activeNodes, drawGuarded, quotedPath } = require('./picture.js');

const window = /** @type {any} */ (globalThis);

/** @param {import('./engine').Engine} engine */
function collectorFor({ generation }) {
  if (generation === 3) return require('./v3/picture/cameras.js');
  return window.cc.RenderFlow?._nativeFlow ? require('./v2/picture/nodes.js') : require('./v2/picture/batches.js');
}

/** The triangles that show the scene as it is now. No time passes. @returns {import('../draw/list').DrawList} */
exports.collectScreen = function collectScreen() {
  const drawing = new Drawing(window.innerWidth, window.innerHeight);
  const engine = runningEngine();
  if (!engine?.scene()) return { ...drawing.list, omissions: ['nothing is drawn, since no scene is running'] };
  drawGuarded(drawing, undefined, () => collectorFor(engine).drawScreen(drawing));
  if (drawing.isBlank && drawing.omissions.size === 0)
    drawing.omissions.add('nothing is drawn, since no camera sees anything');
  // A phone lays these over the game, as views of its own.
  drawing.beginCamera({ viewProjection: [], rectangle: { x: 0, y: 0, width: 1, height: 1 } });
  for (const role of /** @type {const} */ (['video', 'web view'])) {
    for (const node of activeNodes((each) => engine.hasRole(each, role)))
      drawFlatPlaceholder(drawing, engine.bounds(node), `the ${role} ${quotedPath(node)}`);
  }
  return drawing.list;
};
