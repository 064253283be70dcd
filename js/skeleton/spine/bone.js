'use strict';
// A Spine bone, and how its own transform and its parent's make its place in the world.

const { addGettersAndSetters, addViews, split } = require('../members.js');
const plane = require('../plane.js');
const { classes } = require('./data.js');

/**
 * @typedef {import('../plane.js').Matrix} Matrix
 * @typedef {{x: number, y: number, rotation: number, scaleX: number, scaleY: number, shearX: number, shearY: number}} Local
 *   The angles are in degrees.
 */

const { DEGREE, IDENTITY } = plane;
const LOCAL_FIELDS = split(classes.BoneData.channels);

/** @type {(local: Local, rotation?: number) => Matrix} */
const matrixOf = (local, rotation = local.rotation) =>
  plane.fromAxes(
    (rotation + local.shearX) * DEGREE,
    local.scaleX,
    (rotation + 90 + local.shearY) * DEGREE,
    local.scaleY,
  );

/** The bone points where its parent would have it, at its own size. @type {(parent: Matrix, local: Local, mayMirror: boolean) => Matrix} */
function unscaled(parent, local, mayMirror) {
  const { a, c } = plane.multiply(parent, plane.turning(local.rotation * DEGREE));
  const [angle, size] = [Math.atan2(c, a), Math.hypot(a, c) > 1e-5 ? 1 : 0];
  const side = mayMirror && plane.determinant(parent) < 0 ? -1 : 1;
  return plane.multiply(plane.fromAxes(angle, size, angle + Math.PI / 2, side * size), matrixOf(local, 0));
}

/** A bone's axes under each mode of inheriting, by the mode's number. @type {((parent: Matrix, local: Local) => Matrix)[]} */
const INHERITANCE = [
  (parent, local) => plane.multiply(parent, matrixOf(local)),
  (_parent, local) => matrixOf(local),
  // The parent's scale is kept along the parent's axes, and its turn and its mirroring are not.
  (parent, local) => {
    const [angle, width] = [Math.atan2(parent.c, parent.a), Math.hypot(parent.a, parent.c)];
    const squared = plane.fromAxes(angle, width, angle + Math.PI / 2, Math.abs(plane.determinant(parent)) / width || 0);
    return plane.multiply(squared, matrixOf(local, local.rotation - angle / DEGREE));
  },
  (parent, local) => unscaled(parent, local, true),
  (parent, local) => unscaled(parent, local, false),
];

class Bone {
  static isYDown = () => false;
  static setYDown() {}

  /** @type {Bone[]} */
  children = [];
  active = true;
  appliedValid = true;
  #world = IDENTITY;
  /** The local transform that gave `#world`, if that is known. @type {Local | undefined} */
  #applied;

  /**
   * @param {any} data
   * @param {any} skeleton
   * @param {Bone | null} parent
   */
  constructor(data, skeleton, parent) {
    this.data = data;
    this.skeleton = skeleton;
    this.parent = parent;
    parent?.children.push(this);
  }

  get world() {
    this.skeleton.settleWorld();
    return this.#world;
  }

  set world(matrix) {
    this.skeleton.settleWorld();
    this.#world = matrix;
    this.#applied = undefined;
  }

  /** @returns {Matrix} */
  get parentWorld() {
    const { x, y, scaleX, scaleY } = this.skeleton;
    return this.parent?.world ?? { a: scaleX, b: 0, c: 0, d: scaleY, x, y };
  }

  /** As the pose has it. @returns {Local} */
  get local() {
    const { values } = this.skeleton.pose;
    const at = this.data.channel;
    return {
      x: values[at],
      y: values[at + 1],
      rotation: values[at + 2],
      scaleX: values[at + 3],
      scaleY: values[at + 4],
      shearX: values[at + 5],
      shearY: values[at + 6],
    };
  }

  /** As the constraints have left it. @returns {Local} */
  get applied() {
    const { world } = this;
    if (this.#applied) return this.#applied;
    const local = plane.multiply(plane.invert(this.parentWorld), world);
    const { a, b, c, d, x, y } = local;
    const [scaleX, area] = [Math.hypot(a, c), plane.determinant(local)];
    const [rotation, shearY] = [Math.atan2(c, a) / DEGREE, Math.atan2(a * b + c * d, area) / DEGREE];
    return (this.#applied = { x, y, rotation, scaleX, scaleY: area / scaleX || 0, shearX: 0, shearY });
  }

  /** @param {Local} local */
  place(local) {
    const parent = this.parentWorld;
    const [x, y] = plane.apply(parent, local.x, local.y);
    const mode = this.parent ? this.data.transformMode : 0;
    let axes = INHERITANCE[0](parent, local);
    if (mode !== 0) {
      // The skeleton's own scale is inherited in every mode.
      const outer = { ...IDENTITY, a: this.skeleton.scaleX, d: this.skeleton.scaleY };
      axes = plane.multiply(outer, INHERITANCE[mode](plane.multiply(plane.invert(outer), parent), local));
    }
    this.#world = { a: axes.a, b: axes.b, c: axes.c, d: axes.d, x, y };
    this.#applied = local;
  }

  /** With no arguments it takes the pose's values. @param {number[]} values */
  updateWorldTransform(...values) {
    this.skeleton.settleWorld();
    this.place({ ...this.local, ...Object.fromEntries(values.map((value, index) => [LOCAL_FIELDS[index], value])) });
  }

  update() {
    this.updateWorldTransform();
  }

  setToSetupPose() {
    for (const name of LOCAL_FIELDS) Reflect.set(this, name, this.data[name]);
  }

  /** @param {number} degrees */
  rotateWorld(degrees) {
    this.world = plane.turnInPlace(this.world, degrees * DEGREE);
  }
}
addGettersAndSetters(Bone, 'data skeleton parent children active appliedValid');
addViews(
  Bone,
  classes.BoneData.channels,
  (bone, _name, index) => bone.skeleton.pose.values[bone.data.channel + index],
  (bone, _name, index, value) => bone.skeleton.write(bone.data.channel + index, value),
);
addViews(
  Bone,
  'a b c d worldX worldY',
  (bone, _name, index) => Math.fround(bone.world['abcdxy'[index]]),
  (bone, _name, index, value) => (bone.world = { ...bone.world, ['abcdxy'[index]]: value }),
);
addViews(
  Bone,
  'aX aY appliedRotation aScaleX aScaleY aShearX aShearY',
  (bone, _name, index) => bone.applied[LOCAL_FIELDS[index]],
  (bone, _name, index, value) => (bone.applied[LOCAL_FIELDS[index]] = value),
);
addViews(
  Bone,
  'worldRotationX worldRotationY worldScaleX worldScaleY worldToLocalRotationX worldToLocalRotationY',
  (bone, name) => {
    const { a, b, c, d } = name.includes('Local')
      ? plane.multiply(plane.invert(bone.parentWorld), bone.world)
      : bone.world;
    const [x, y] = name.endsWith('X') ? [a, c] : [b, d];
    return name.includes('Scale') ? Math.hypot(x, y) : Math.atan2(y, x) / DEGREE;
  },
  () => {},
);

module.exports = { Bone };
