'use strict';
// What a slot can hold: images, meshes, and outlines that are not drawn.

const { addGettersAndSetters, addNoOps, addViews } = require('../members.js');
const plane = require('../plane.js');
const { Color } = require('./color.js');

/** @typedef {import('./atlas.js').Region} Region */

let lastId = 0;

class Attachment {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.id = ++lastId;
    this.refCount = 1;
  }

  /** @this {any} */
  copy() {
    const copy = Object.assign(Object.create(Object.getPrototypeOf(this)), this);
    if (!this.color) return copy;
    const { r, g, b, a } = this.color;
    return Object.assign(copy, { color: Object.assign(Color.of(), { r, g, b, a }) });
  }
}
addGettersAndSetters(Attachment, 'name id refCount');
addNoOps(Attachment, 'reference dereference');

/** @type {Region} */
const NO_REGION = { page: '', pageSize: [1, 1], xy: [0, 0], size: [1, 1], orig: [1, 1], offset: [0, 0], degrees: 0 };

/** From a place on the uncut image, 0 to 1 from its top left, to one on the page. @type {(region: Region, u: number, v: number) => number[]} */
function toPage({ pageSize, xy, size, orig, offset, degrees }, u, v) {
  const [across, down] = [u * orig[0] - offset[0], v * orig[1] - (orig[1] - offset[1] - size[1])];
  /** @type {Record<number, number[]>} */
  const turned = {
    90: [down, size[0] - across],
    180: [size[0] - across, size[1] - down],
    270: [size[1] - down, across],
  };
  return (turned[degrees] ?? [across, down]).map((pixels, axis) => (xy[axis] + pixels) / pageSize[axis]);
}

/** @type {Record<string, [keyof Region, number]>} */
const REGION_FIELDS = {
  regionWidth: ['size', 0],
  regionHeight: ['size', 1],
  regionOriginalWidth: ['orig', 0],
  regionOriginalHeight: ['orig', 1],
  regionOffsetX: ['offset', 0],
  regionOffsetY: ['offset', 1],
};

/** @param {Function} type */
function addRegionFields(type) {
  addViews(
    type,
    Object.keys(REGION_FIELDS).join(' '),
    ({ region }, name) => region[REGION_FIELDS[name][0]][REGION_FIELDS[name][1]],
    (attachment, name, _index, value) => {
      const [field, axis] = REGION_FIELDS[name];
      attachment.region = {
        ...attachment.region,
        [field]: Object.assign([...attachment.region[field]], { [axis]: value }),
      };
    },
  );
  addGettersAndSetters(type, 'path color width height uvs');
}

class RegionAttachment extends Attachment {
  triangles = [0, 1, 2, 2, 3, 0];

  /** @type {(name: string, json: any, scale: number, region: Region) => RegionAttachment} */
  static read(name, json, scale, region) {
    const { x = 0, y = 0, width = 32, height = 32, rotation = 0, scaleX = 1, scaleY = 1, path = name } = json;
    const lengths = { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
    const others = { rotation, scaleX, scaleY, path, region, color: Color.of(json.color) };
    return Object.assign(new RegionAttachment(name), lengths, others);
  }

  /** The corners of what is left of the image, from 0 to 1, with y up. @this {any} */
  get corners() {
    const { size, orig, offset } = this.region;
    const [left, bottom] = [0, 1].map((axis) => offset[axis] / orig[axis]);
    const [right, top] = [0, 1].map((axis) => (offset[axis] + size[axis]) / orig[axis]);
    return [
      [left, bottom],
      [left, top],
      [right, top],
      [right, bottom],
    ];
  }

  /** Those corners in the bone's space. @this {any} */
  get offset() {
    const angle = this.rotation * plane.DEGREE;
    const placing = plane.fromAxes(
      angle,
      this.width * this.scaleX,
      angle + Math.PI / 2,
      this.height * this.scaleY,
      this.x,
      this.y,
    );
    return this.corners.flatMap((/** @type {number[]} */ [x, y]) => plane.apply(placing, x - 0.5, y - 0.5));
  }

  /** @this {any} */
  get uvs() {
    return this.corners.flatMap((/** @type {number[]} */ [x, y]) => toPage(this.region, x, 1 - y));
  }

  /** @param {any} slot */
  worldVertices(slot) {
    return plane.applyToAll(slot.bone.world, this.offset);
  }
}
addRegionFields(RegionAttachment);
addGettersAndSetters(RegionAttachment, 'x y rotation scaleX scaleY offset');
addNoOps(RegionAttachment, 'updateOffset setUVs');

class PointAttachment extends Attachment {
  /** @type {(name: string, json: any, scale: number) => PointAttachment} */
  static read(name, { x = 0, y = 0, rotation = 0 }, scale) {
    return Object.assign(new PointAttachment(name), { x: x * scale, y: y * scale, rotation });
  }
}
addGettersAndSetters(PointAttachment, 'x y rotation');

class VertexAttachment extends Attachment {
  /** An x, y for each vertex, or if there are `weights`, for each of those. @type {number[]} */
  vertices = [];
  /** For each vertex, the bones that pull it, and how hard. @type {{bone: number, weight: number}[][] | undefined} */
  weights;
  worldVerticesLength = 0;
  /** The attachment whose deform keys this one follows. @type {VertexAttachment} */
  deformAttachment = this;

  /** With weights, each vertex is a count, and then that many of bone, x, y, weight. @type {(numbers: number[], length: number, scale: number) => this} */
  readVertices(numbers, length, scale) {
    this.worldVerticesLength = length;
    if (numbers.length === length) return Object.assign(this, { vertices: numbers.map((value) => value * scale) });
    this.weights = [];
    for (let at = 0; at < numbers.length;) {
      const pulls = [];
      for (let left = numbers[at++]; left > 0 && at < numbers.length; left--, at += 4) {
        pulls.push({ bone: numbers[at], weight: numbers[at + 3] });
        this.vertices.push(numbers[at + 1] * scale, numbers[at + 2] * scale);
      }
      this.weights.push(pulls);
    }
    return this;
  }

  /** @param {any} slot */
  worldVertices(slot) {
    const { bones } = slot.skeleton;
    const offsets = slot.deform;
    const local = this.vertices.map((value, index) => value + (offsets[index] ?? 0));
    if (!this.weights) return plane.applyToAll(slot.bone.world, local);
    let at = 0;
    return this.weights.flatMap((pulls) => {
      const sum = [0, 0];
      for (const { bone, weight } of pulls) {
        plane
          .apply(bones[bone].world, local[at++], local[at++])
          .forEach((value, axis) => (sum[axis] += value * weight));
      }
      return sum;
    });
  }

  /** @param {VertexAttachment} other */
  copyTo(other) {
    const { vertices, weights, worldVerticesLength, deformAttachment } = this;
    Object.assign(other, { vertices, weights, worldVerticesLength, deformAttachment });
  }

  /** @param {VertexAttachment} source */
  applyDeform(source) {
    return this.deformAttachment === source;
  }
}
addGettersAndSetters(VertexAttachment, 'vertices worldVerticesLength deformAttachment');

class MeshAttachment extends VertexAttachment {
  /** @type {number[]} */
  regionUVs = [];
  region = NO_REGION;
  /** @type {MeshAttachment | null} */
  parentMesh = null;

  /** @type {(name: string, json: any, scale: number, region: Region) => MeshAttachment} */
  static read(name, json, scale, region) {
    const { uvs = [], triangles = [], vertices = [], edges = [], hull = 0, width = 0, height = 0, path = name } = json;
    const shape = { regionUVs: uvs, triangles, edges, hullLength: 2 * hull };
    const image = { path, region, width: width * scale, height: height * scale, color: Color.of(json.color) };
    const mesh = Object.assign(new MeshAttachment(name), shape, image);
    return Object.assign(mesh, { inheritDeform: json.deform ?? true }).readVertices(vertices, uvs.length, scale);
  }

  get uvs() {
    return this.regionUVs.flatMap((u, index, all) => (index % 2 ? [] : toPage(this.region, u, all[index + 1])));
  }

  /** @this {any} @param {any} parent */
  setParentMesh(parent) {
    const { regionUVs, triangles, hullLength, edges } = parent;
    parent.copyTo(this);
    Object.assign(this, { parentMesh: parent, regionUVs, triangles, hullLength, edges });
    this.deformAttachment = this.inheritDeform ? parent : this;
  }

  newLinkedMesh() {
    return Object.assign(this.copy(), { parentMesh: this.parentMesh ?? this });
  }
}
addRegionFields(MeshAttachment);
addGettersAndSetters(MeshAttachment, 'regionUVs triangles edges hullLength parentMesh inheritDeform');
addViews(
  MeshAttachment,
  'regionU regionV regionU2 regionV2 regionDegrees regionRotate',
  ({ region: { xy, size, pageSize, degrees } }, _name, index) => {
    const extent = degrees % 180 ? [size[1], size[0]] : size;
    return [
      ...[0, 1, 2, 3].map((at) => (xy[at % 2] + (at >> 1) * extent[at % 2]) / pageSize[at % 2]),
      degrees,
      degrees === 90,
    ][index];
  },
  (mesh, name, _index, value) => Object.defineProperty(mesh, name, { value, writable: true }),
);
addNoOps(MeshAttachment, 'updateUVs');

class BoundingBoxAttachment extends VertexAttachment {}
class ClippingAttachment extends VertexAttachment {}
addGettersAndSetters(ClippingAttachment, 'endSlot');
class PathAttachment extends VertexAttachment {}
addGettersAndSetters(PathAttachment, 'closed constantSpeed lengths');

/**
 * @param {string} key The attachment's name in its skin.
 * @param {any} json
 * @param {{scale: number, regionOf(path: string): Region, findSlot(name: string): unknown}} context
 * @returns {any}
 */
function readAttachment(key, json, { scale, regionOf, findSlot }) {
  const { name = key, type = 'region', path = name } = json;
  /** @param {typeof VertexAttachment} Type */
  const outline = (Type) => new Type(name).readVertices(json.vertices ?? [], 2 * json.vertexCount, scale);
  if (type === 'region') return RegionAttachment.read(name, json, scale, regionOf(path));
  if (/mesh$/.test(type)) return MeshAttachment.read(name, json, scale, regionOf(path));
  if (type === 'point') return PointAttachment.read(name, json, scale);
  if (type === 'boundingbox') return outline(BoundingBoxAttachment);
  if (type === 'clipping') return Object.assign(outline(ClippingAttachment), { endSlot: findSlot(json.end) });
  if (type !== 'path') throw new Error(`its attachment ${key} is of the unknown type ${type}`);
  const { closed = false, constantSpeed = true, lengths = [] } = json;
  return Object.assign(outline(PathAttachment), {
    closed,
    constantSpeed,
    lengths: lengths.map((/** @type {number} */ length) => length * scale),
  });
}

const classes = {
  ...{ Attachment, BoundingBoxAttachment, ClippingAttachment, MeshAttachment },
  ...{ PathAttachment, PointAttachment, RegionAttachment, VertexAttachment },
};
module.exports = { NO_REGION, classes, readAttachment };
