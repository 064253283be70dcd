'use strict';
// Joins the pieces of a frame into batches, as every version of the engine does: a piece joins the one before it if the two
// are alike, and nothing is ever sorted.

const { partsOfSkeleton } = require('../skeletons/picture.js');

/**
 * @typedef {object} Batch
 * @property {any} owner The node that began it, or where that is not known, its texture's surface.
 * @property {number} layers Each camera that sees one of these bits draws it.
 * @property {number} passes Each is a draw call.
 * @property {number} triangles
 * @property {number} [instances]
 */

class Batcher {
  /** @type {Batch[]} */
  batches = [];
  /** @type {Batch | undefined} */
  #open;
  /** @type {unknown} */
  #look;
  /** @type {unknown} */
  #kind;

  /** Ends the open batch. */
  flush() {
    this.#open = undefined;
  }

  /**
   * @param {Batch} piece
   * @param {unknown} [look] Pieces are alike if this, `kind` and their layers are equal. With none, it stands alone.
   * @param {unknown} [kind]
   */
  add(piece, look, kind) {
    const open = this.#open;
    if (open && look === this.#look && kind === this.#kind && piece.layers === open.layers) {
      open.triangles += piece.triangles;
      return;
    }
    this.batches.push(piece);
    this.#open = look === undefined ? undefined : piece;
    this.#look = look;
    this.#kind = kind;
  }

  /** A mask first clears its bit of the stencil, with one quad. @type {(owner: unknown, layers: number) => void} */
  beginMask(owner, layers) {
    this.add({ owner, layers, passes: 1, triangles: 2 });
  }

  /** It takes a batch for each change of page or blending, and shares one only if it is told to. @type {(component: any, layers: number, passes?: number) => void} */
  addSkeleton(component, layers, passes = 1) {
    if (!component.enableBatch) this.flush();
    for (const { texture, blend, triangles } of partsOfSkeleton(component))
      this.add({ owner: component.node, layers, passes, triangles: triangles.length / 3 }, texture ?? component, blend);
    if (!component.enableBatch) this.flush();
  }

  /** A batch comes once for each camera that sees it. @param {number[]} cameras The layers that each sees. */
  seenBy(cameras) {
    /** @type {Batch[]} */
    const seen = [];
    for (const layers of cameras)
      for (const batch of this.batches) if (batch.layers & layers && batch.triangles > 0) seen.push(batch);
    return seen;
  }
}

module.exports = { Batcher };
