'use strict';
// What Creator 3's cameras show: the sky, the 3D models, and over those the interface.

const { surfaceOf } = require('../../../draw/surface.js');
const { channelsOf, drawGuarded, numbersOf } = require('../../picture.js');
const { skyInView } = require('../models-in-view.js');

/**
 * @typedef {import('../../../draw/drawing.js').Drawing} Drawing
 * @typedef {(drawing: Drawing, camera: any) => void} DrawInterface
 * @typedef {(use: (draw: DrawInterface) => void) => void} Capture Brings the engine's geometry up to date, for as long as `use` runs.
 */

const window = /** @type {any} */ (globalThis);

const [CLEARS_COLOR, CLEARS_DEPTH, SHOWS_SKY] = [1, 2, 8];

/** A camera may show a texture that another camera has yet to draw, and both then use one capture. @type {DrawInterface | undefined} */
let captured;

/** @type {Capture} */
function withCapture(use) {
  if (captured) return use(captured);
  try {
    (window.n2d ? require('./entities.js') : require('./batches.js')).capture((draw) => use((captured = draw)));
  } finally {
    captured = undefined;
  }
}

/** @type {(drawing: Drawing, target: any) => void} */
function drawCameras(drawing, target) {
  withCapture((drawInterface) => {
    for (const camera of target.cameras.filter((/** @type {any} */ { enabled, scene }) => enabled && scene)) {
      camera.update();
      const { clearFlag, clearColor, viewport } = camera;
      const color =
        clearColor.r === undefined ? [...'xyzw'].map((part) => 255 * clearColor[part]) : channelsOf(clearColor);
      const clears = clearFlag & (CLEARS_COLOR | SHOWS_SKY);
      drawing.beginCamera({
        viewProjection: numbersOf(camera.matViewProj),
        rectangle: viewport,
        clearColor: clears ? color : undefined,
        clearsDepth: (clearFlag & CLEARS_DEPTH) !== 0,
      });
      const sky = skyInView(camera);
      if (sky) drawGuarded(drawing, undefined, () => require('./sky.js').drawSky(drawing, camera, sky));
      if (camera.scene.models.length > 0)
        drawGuarded(drawing, undefined, () => require('./models.js').drawModels(drawing, camera));
      drawInterface(drawing, camera);
    }
  });
}

/** For a window of the engine's that is a render texture. @param {any} target */
function noteTarget(target) {
  const isLive = () =>
    target.cameras.some((/** @type {any} */ { enabled }) => enabled) && window.cc.director.getScene();
  const surface = surfaceOf(target.framebuffer.colorTextures[0]);
  if (!isLive()) return;
  surface.redrawWhenNeeded(() => {
    if (!isLive()) return;
    const drawing = surface.beginDrawing(false);
    drawGuarded(drawing, undefined, () => drawCameras(drawing, target));
    surface.finishDrawing(drawing);
  });
}

/** @param {Drawing} drawing */
function drawScreen(drawing) {
  const { windows, mainWindow } = window.cc.director.root;
  for (const each of windows) if (each !== mainWindow && each.cameras.length > 0) noteTarget(each);
  drawCameras(drawing, mainWindow);
}

module.exports = { drawScreen, noteTarget };
