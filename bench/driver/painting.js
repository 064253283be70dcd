'use strict';
// The rows that time the painter.

const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { compare, run } = require('./measure.js');

/** The tests' small game, with a background and 40 see-through panels. */
function writeMenu(folder, checkout) {
  fs.cpSync(`${checkout}/tests/device/game`, folder, { recursive: true });
  const panels = `
    cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, (scene) => {
      const texture = art.makeTexture(Uint8Array.from({ length: 4 << 18 }, (_, at) => (at % 4 === 3 ? 200 : at >> 12)), 512, 512);
      art.show(art.add(scene, 'Background', 320, 180, 640), texture);
      for (let n = 0; n < 40; n++) art.show(art.add(scene, 'Panel', 40 + (n % 8) * 80, 36 + (n >> 3) * 72, 64), texture);
    });`;
  fs.appendFileSync(`${folder}/src/project.js`, fs.readFileSync(`${checkout}/tests/pictures/renderer-2.4.js`) + panels);
  return folder;
}

exports.painting = ({ build, checkout, games, rounds, scratch }) => {
  for (const game of [writeMenu(`${scratch}/Generated menu`, checkout), ...games]) {
    const results = JSON.parse(run([`${build}/bench/painting/bench_painting`, game, `${rounds * 10}`]));
    assert.ok(results.agreement.llvmpipe > 0.97, `${game}: the painters disagree`);
    const work = `${path.basename(game)}: paint ${results.meshes} meshes`;
    compare(work, results.jsb, 'Cairo, untinted', results.cairo);
    compare(work, results.jsb, 'llvmpipe', results.llvmpipe);
  }
};
