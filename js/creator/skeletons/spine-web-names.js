'use strict';
// From 3.8.1, Creator gives its native Spine classes the members that they have on the web.

const { addViews } = require('../../skeleton/members.js');
const plane = require('../../skeleton/plane.js');

/** @type {(matrix: plane.Matrix, point: {x: number, y: number}) => {x: number, y: number}} */
function moved(matrix, point) {
  const [x, y] = plane.apply(matrix, point.x, point.y);
  return { x, y };
}

/** @type {(vertices: number[], into: number[], offset: number, stride: number) => void} */
function spread(vertices, into, offset, stride) {
  vertices.forEach((value, at) => (into[offset + (at >> 1) * stride + (at & 1)] = value));
}

/** @type {Record<string, import('../../device/classes.js').Methods>} */
const METHODS = {
  AnimationStateData: {
    setMixWith(from, to, seconds) {
      this.setMix(from, to, seconds);
    },
  },
  Bone: {
    localToWorld(point) {
      return moved(this.world, point);
    },
    worldToLocal(point) {
      return moved(plane.invert(this.world), point);
    },
  },
  PointAttachment: {
    computeWorldPosition(bone) {
      return moved(bone.world, this);
    },
  },
  RegionAttachment: {
    computeWorldVertices(bone, into, offset, stride) {
      spread(this.worldVertices({ bone }), into, offset, stride);
    },
  },
  Skeleton: {
    getBounds(offset, size) {
      const box = plane.boxAround(this.parts().flatMap((/** @type {any} */ { vertices }) => vertices));
      Object.assign(offset, { x: box.x, y: box.y });
      Object.assign(size, { x: box.width, y: box.height });
    },
    setSkinByName(name) {
      this.setSkin(name);
    },
  },
  VertexAttachment: {
    computeWorldVertices(slot, start, count, into, offset, stride) {
      spread(this.worldVertices(slot).slice(start, start + count), into, offset, stride);
    },
  },
};

const APPLIED = ['x', 'y', 'rotation', 'scaleX', 'scaleY', 'shearX', 'shearY'];

/** @param {Record<string, any>} classes */
exports.addWebNames = function addWebNames(classes) {
  for (const [name, methods] of Object.entries(METHODS)) Object.assign(classes[name].prototype, methods);
  addViews(
    classes.Bone,
    APPLIED.map((field) => `a${field}`).join(' '),
    (bone, _name, index) => bone.applied[APPLIED[index]],
    (bone, _name, index, value) => (bone.applied[APPLIED[index]] = value),
  );
};
