'use strict';
// The batcher of Creator 3.3 to 3.5 forgets its batches as each frame ends, so their sizes are noted as they are drawn.

/** @type {{layers: number, passes: number, triangles: number, texture: unknown}[]} */
const notes = [];
let count = 0;

/** @param {any[]} scenes */
exports.noteBatches = function noteBatches(scenes) {
  count = 0;
  for (const { batches = [] } of scenes) {
    for (const { visFlags, passes, inputAssembler, texture } of batches) {
      const note = (notes[count++] ??= { layers: 0, passes: 0, triangles: 0, texture });
      note.layers = visFlags;
      note.passes = passes.length;
      note.triangles = inputAssembler.indexCount / 3;
      note.texture = texture;
    }
  }
};

exports.lastBatches = () => notes.slice(0, count);
