'use strict';
// Makes a draw list out of an engine's cameras, geometry and masks.

/**
 * @typedef {import('./list').Geometry} Geometry
 * @typedef {import('./list').Look} Look
 * @typedef {import('./list').Style} Style
 */

/** @type {Style} */
const REPLACING = { source: 'One', target: 'Zero' };
/** For corners in the order bottom left, bottom right, top left, top right. */
const QUAD = [0, 1, 2, 1, 3, 2];
/** The depths that a camera shows, with room for rounding. */
const DEEPEST = 1.001;

/** @type {(matrix: readonly number[], point: number[]) => number[]} */
const transform = (m, [x, y, z, w]) =>
  [0, 1, 2, 3].map((row) => m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row] * w);

class Drawing {
  /** @type {import('./list').Mesh[]} */
  meshes = [];
  /** @type {Set<string>} */
  omissions = new Set();
  /** Whether it has no more than backgrounds. */
  isBlank = true;
  /** @type {readonly number[]} */
  #viewProjection = [];
  #viewport;
  #depthBuffer = 0;
  /** A stencil bit for each mask that is open. */
  #maskBits = 0;
  /** While a mask's shape is being drawn. @type {Style | undefined} */
  #marking;

  /**
   * @param {number} width
   * @param {number} height
   * @param {boolean} [isTexture] As in OpenGL, a render texture's first row is its lowest.
   */
  constructor(width, height, isTexture = false) {
    this.width = width;
    this.height = height;
    this.isTexture = isTexture;
    this.#viewport = { left: 0, top: 0, right: width, bottom: height };
  }

  /** @returns {import('./list').DrawList} */
  get list() {
    return { width: this.width, height: this.height, meshes: this.meshes, omissions: [...this.omissions] };
  }

  /** @param {import('./list').View} view */
  beginCamera({ viewProjection, rectangle: { x, y, width, height }, clearColor, clearsDepth }) {
    const top = this.isTexture ? y : 1 - y - height;
    const [left, right] = [x, x + width].map((share) => Math.round(share * this.width));
    const [upper, lower] = [top, top + height].map((share) => Math.round(share * this.height));
    this.#viewport = { left, top: upper, right, bottom: lower };
    this.#viewProjection = viewProjection;
    if (clearsDepth) this.#depthBuffer++;
    if (clearColor) this.fill(REPLACING, clearColor);
  }

  /** Covers a box, given in pixels, or else all that the camera sees. @type {(look: Look, color?: number[], box?: import('./list').Mesh['viewport']) => void} */
  fill(look, color = [255, 255, 255, 255], { left, top, right, bottom } = this.#viewport) {
    const corners = [0, 1, 2, 3].flatMap((at) => [
      at % 2 ? right : left,
      at < 2 ? top : bottom,
      at % 2,
      at >> 1,
      ...color,
    ]);
    this.#push(corners, QUAD, look);
  }

  /** @type {(geometry: Geometry, look: Look) => void} */
  add({ indices, vertexAt, matrix }, look) {
    /** An engine's buffer holds far more than one mesh needs. @type {Map<number, number>} */
    const places = new Map();
    /** @type {number[]} */
    const vertices = [];
    const renumbered = Array.from(indices, (index) => {
      if (!places.has(index)) {
        places.set(index, places.size);
        const [x, y, z, ...rest] = vertexAt(index);
        vertices.push(...this.#toPixels(matrix ? transform(matrix, [x, y, z, 1]) : [x, y, z, 1]), ...rest);
      }
      return Number(places.get(index));
    });
    if (!vertices.some((value, at) => at % 8 === 0 && Number.isFinite(value))) return;
    this.isBlank = false;
    this.#push(vertices, renumbered, look);
  }

  /**
   * A mesh in space, which the painter clips and tests for depth.
   * @param {ArrayLike<number>} points x, y and z of each vertex, in the world.
   * @param {Float32Array} vertices As the list has them. Their x and y are filled in here.
   * @param {ArrayLike<number>} indices
   * @param {import('./list').SolidLook} look
   * @param {readonly number[]} m Stands in for the camera's view and projection.
   */
  addSolid(
    points,
    vertices,
    indices,
    { testsDepth, writesDepth, hidesFront, hidesBack, ...look },
    m = this.#viewProjection,
  ) {
    const { left, top, right, bottom } = this.#viewport;
    const up = this.isTexture ? 1 : -1;
    const depths = new Float32Array(vertices.length / 4);
    /** @type {(vertex: number, row: number) => number} */
    const along = (vertex, row) =>
      m[row] * points[3 * vertex] +
      m[4 + row] * points[3 * vertex + 1] +
      m[8 + row] * points[3 * vertex + 2] +
      m[12 + row];
    for (let vertex = 0; 8 * vertex < vertices.length; vertex++) {
      const w = along(vertex, 3);
      vertices[8 * vertex] = left * w + ((w + along(vertex, 0)) / 2) * (right - left);
      vertices[8 * vertex + 1] = top * w + ((w + up * along(vertex, 1)) / 2) * (bottom - top);
      depths[2 * vertex] = along(vertex, 2);
      depths[2 * vertex + 1] = w;
    }
    const [hidesClockwise, hidesAnticlockwise] = this.isTexture ? [hidesFront, hidesBack] : [hidesBack, hidesFront];
    this.isBlank = false;
    const depthBuffer = this.#depthBuffer;
    this.#push(vertices, indices, look, {
      depths,
      depthBuffer,
      testsDepth,
      writesDepth,
      hidesClockwise,
      hidesAnticlockwise,
    });
  }

  /**
   * What `drawContent` adds shows only within what `drawShape` adds, or if it is inverted, only outside that.
   * @param {{isInverted?: boolean, isPolygon?: boolean}} mask A polygon is a fan of triangles, which may overlap.
   * @param {() => void} drawShape
   * @param {() => void} drawContent
   */
  masked({ isInverted, isPolygon }, drawShape, drawContent) {
    const [outer, bit] = [this.#maskBits, this.#maskBits + 1];
    try {
      this.#marking = { clearedBits: bit, flippedBits: isInverted ? bit : 0 };
      this.fill({});
      this.#marking = { clearedBits: isPolygon ? 0 : bit, flippedBits: isInverted ? 0 : bit };
      drawShape();
      this.#marking = undefined;
      this.#maskBits += bit;
      drawContent();
    } finally {
      this.#marking = undefined;
      this.#maskBits = outer;
    }
  }

  /** For content whose masks an engine has already marked in the lowest stencil bits. @type {(count: number, draw: () => void) => void} */
  withinMarkedMasks(count, draw) {
    this.#maskBits = 2 ** count - 1;
    try {
      draw();
    } finally {
      this.#maskBits = 0;
    }
  }

  /** A point that the camera cannot see is not a number, and the painter leaves its triangles out. @param {number[]} point */
  #toPixels(point) {
    const [x, y, z, w] = transform(this.#viewProjection, point);
    if (!(Math.abs(z) <= w * DEEPEST)) return [NaN, NaN];
    const { left, top, right, bottom } = this.#viewport;
    return [
      left + ((1 + x / w) / 2) * (right - left),
      top + ((1 + (this.isTexture ? y : -y) / w) / 2) * (bottom - top),
    ];
  }

  /** @type {(vertices: ArrayLike<number>, indices: ArrayLike<number>, look: Look, solid?: import('./list').Solid) => void} */
  #push(vertices, indices, { texture, ...look }, solid) {
    const masks = { testedBits: this.#maskBits, wantedBits: this.#maskBits };
    /** @type {Style} */
    const style = { source: 'SourceAlpha', target: 'OneMinusSourceAlpha', ...masks, ...look, ...this.#marking };
    this.meshes.push({
      vertices: new Float32Array(vertices),
      indices: new Uint32Array(indices),
      texture,
      style,
      viewport: this.#viewport,
      solid,
    });
  }
}

module.exports = { Drawing, QUAD, REPLACING };
