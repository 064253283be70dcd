'use strict';
// A node's place in its tree and in the world. It knows nothing of the engine's scripts, but for the words that it shares
// with them.

const math = require('../../math.js');

/** @typedef {import('../../math.js').Numbers} Numbers */

const Part = { POSITION: 1, ROTATION: 2, SCALE: 4, ALL: 7 };

/** The indices of the shared 32-bit words. The first byte of the flags is laid out by each version in its own way. */
const Word = {
  EVENT_MASK: 0,
  STALE_PARTS: 2,
  SIBLING_INDEX: 3,
  FLAGS: 4,
  SKEW: 5,
  LOCAL_OPACITY: 7,
  FINAL_OPACITY: 8,
  COUNT: 9,
};
const BITS_OF_ONE = new Int32Array(new Float32Array([1]).buffer)[0];

const ROTATIONAL_SKEW = 2;

/** The engine writes a node's UISkew among the shared words. @type {(matrix: Numbers, words: Int32Array) => Numbers} */
function skewed(matrix, words) {
  const type = (words[Word.FLAGS] >> 8) & 0xff;
  if (type === 0) return matrix;
  const [x, y] = Array.from(new Float32Array(words.buffer, 4 * Word.SKEW, 2), (angle) => (angle * Math.PI) / 180);
  // Each axis leans towards the other. The rotational kind keeps its length.
  const [alongX, alongY] = type === ROTATIONAL_SKEW ? [Math.cos(y), Math.cos(x)] : [1, 1];
  const result = [...matrix];
  for (const row of [0, 1]) {
    result[row] = alongX * (matrix[row] + Math.tan(y) * matrix[4 + row]);
    result[4 + row] = alongY * (matrix[4 + row] + Math.tan(x) * matrix[row]);
  }
  return result;
}

/** Changes that were noted under an earlier number are forgotten. */
let changeVersion = 1;

class Transform {
  /** @type {Transform | null} */
  parent = null;
  /** @type {Transform[]} */
  children = [];
  words = new Int32Array(new ArrayBuffer(4 * Word.COUNT));

  /** @type {Numbers} */
  position = math.ZERO;
  /** @type {Numbers} */
  rotation = math.NO_ROTATION;
  /** @type {Numbers} */
  scale = math.ONE;
  /** The angles as they were last given or worked out. @type {Numbers} */
  euler = math.ZERO;
  isEulerStale = false;

  changeVersion = 0;
  #changedParts = 0;
  /** @type {Numbers} */
  #worldMatrix = math.IDENTITY;
  /** @type {{rotation: Numbers, scale: Numbers} | undefined} */
  #worldParts;
  /** Within a skew, the matrix that gives the rotation and the scale. @type {Numbers | undefined} */
  #unskewed;

  /** @param {any} node */
  constructor(node) {
    this.node = node;
    this.words[Word.STALE_PARTS] = Part.ALL;
    this.words[Word.LOCAL_OPACITY] = this.words[Word.FINAL_OPACITY] = BITS_OF_ONE;
  }

  static forgetChanges() {
    changeVersion++;
  }

  /** The parts that have changed in this frame. Physics and cameras watch them. */
  get changedParts() {
    return this.changeVersion === changeVersion ? this.#changedParts : 0;
  }

  set changedParts(parts) {
    this.changeVersion = changeVersion;
    this.#changedParts = parts;
  }

  /** @param {number} parts */
  invalidate(parts) {
    if ((this.words[Word.STALE_PARTS] & this.changedParts & parts) === parts) return;
    this.words[Word.STALE_PARTS] |= parts;
    this.changedParts |= parts;
    for (const child of this.children) child.invalidate(parts | Part.POSITION);
  }

  /** @returns {Numbers} */
  get worldMatrix() {
    if (this.words[Word.STALE_PARTS] !== 0) {
      const { parent, words } = this;
      const upright = math.compose(this.position, this.rotation, this.scale);
      const local = (words[Word.SKEW] | words[Word.SKEW + 1]) === 0 ? upright : skewed(upright, words);
      this.#worldMatrix = parent ? math.multiply(parent.worldMatrix, local) : local;
      const isSkewed = local !== upright || (parent && parent.#unskewed);
      this.#unskewed = isSkewed
        ? math.multiply(parent ? (parent.#unskewed ?? parent.worldMatrix) : math.IDENTITY, upright)
        : undefined;
      this.#worldParts = undefined;
      this.words[Word.STALE_PARTS] = 0;
    }
    return this.#worldMatrix;
  }

  get worldPosition() {
    return this.worldMatrix.slice(12, 15);
  }

  /** @returns {Numbers} */
  get worldRotation() {
    return this.#decomposed().rotation;
  }

  /** @returns {Numbers} */
  get worldScale() {
    return this.#decomposed().scale;
  }

  #decomposed() {
    const matrix = this.worldMatrix;
    if (!this.parent) return this;
    if (this.#worldParts) return this.#worldParts;
    const { rotation = math.combine(this.parent.worldRotation, this.rotation), scale } = math.decompose(
      this.#unskewed ?? matrix,
    );
    return (this.#worldParts = { rotation, scale });
  }

  get eulerAngles() {
    if (this.isEulerStale) this.euler = math.toEuler(this.rotation);
    this.isEulerStale = false;
    return this.euler;
  }

  /** The local position that puts the node at a point of the world. @param {Numbers} point */
  positionFor(point) {
    return this.parent ? math.transform(point, math.invert(this.parent.worldMatrix)) : point;
  }

  /** @param {Numbers} worldRotation */
  rotationFor(worldRotation) {
    return this.parent ? math.combine(math.reversed(this.parent.worldRotation), worldRotation) : worldRotation;
  }

  /** @param {Numbers} worldScale */
  scaleFor(worldScale) {
    if (!this.parent) return worldScale;
    const unscaled = math.multiply(this.parent.worldMatrix, math.compose(math.ZERO, this.rotation, math.ONE));
    return math
      .decompose(unscaled)
      .scale.map((unit, axis) => (unit === 0 ? this.scale[axis] : worldScale[axis] / unit));
  }

  /**
   * A point of the world, as this node sees it. As on a phone, the root's own transform is left out.
   * @param {Numbers} point
   * @returns {Numbers}
   */
  toLocal(point) {
    if (!this.parent) return point;
    const unmoved = math.subtract(this.parent.toLocal(point), this.position);
    return math.rotate(unmoved, math.reversed(this.rotation)).map((part, axis) => part / this.scale[axis]);
  }
}

const TRANSFORM = Symbol('transform');

/** @type {(node: any) => Transform} */
const transformOf = (node) => node[TRANSFORM];

module.exports = { Part, TRANSFORM, Transform, Word, transformOf };
