'use strict';
// Hit tests against a Spine skeleton's bounding boxes.

const { addGettersAndSetters } = require('../members.js');
const plane = require('../plane.js');
const { BoundingBoxAttachment } = require('./attachments.js').classes;

class Polygon {
  /** @param {number[]} vertices */
  constructor(vertices) {
    this.vertices = vertices;
  }
}

class SkeletonBounds {
  /** @type {Map<unknown, Polygon>} */
  #polygons = new Map();
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  /** @param {{slots: any[]}} skeleton */
  update({ slots }) {
    const boxes = slots.filter(({ attachment }) => attachment instanceof BoundingBoxAttachment);
    this.#polygons = new Map(boxes.map((slot) => [slot.attachment, new Polygon(slot.attachment.worldVertices(slot))]));
    Object.assign(this, plane.boxAround([...this.#polygons.values()].flatMap(({ vertices }) => vertices)));
  }

  get #outline() {
    return plane.applyToAll(plane.onto(this), [0, 0, 1, 0, 1, 1, 0, 1]);
  }

  /** The first bounding box that passes. @param {(vertices: number[]) => boolean} test */
  #find(test) {
    return [...this.#polygons].find(([, { vertices }]) => test(vertices))?.[0] ?? null;
  }

  /** @type {(x: number, y: number) => unknown} */
  containsPoint(x, y) {
    return this.#find((vertices) => plane.contains(vertices, x, y));
  }

  /** @param {number[]} segment */
  intersectsSegment(...segment) {
    return this.#find((vertices) => plane.crossings(vertices, ...segment).length > 0);
  }

  /** @type {(x: number, y: number) => boolean} */
  aabbcontainsPoint(x, y) {
    return plane.contains(this.#outline, x, y);
  }

  /** @param {number[]} segment */
  aabbintersectsSegment(...segment) {
    return this.aabbcontainsPoint(segment[0], segment[1]) || plane.crossings(this.#outline, ...segment).length > 0;
  }

  /** @param {unknown} attachment */
  getPolygon(attachment) {
    return this.#polygons.get(attachment) ?? null;
  }
}
addGettersAndSetters(SkeletonBounds, 'width height');

module.exports = { Polygon, SkeletonBounds };
