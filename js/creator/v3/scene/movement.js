'use strict';
// The members of `jsb.Node` that move, turn and scale it. The engine keeps its own copy of the local transform, so it is
// told of each value that is worked out here.

const math = require('../../math.js');
const { Part, Word, transformOf } = require('./transform.js');
const { matrixOf, rotationOf, shared, vectorOf } = require('./values.js');

/** @typedef {import('../../math.js').Numbers} Numbers */

const WORLD_SPACE = 1;
const WANTS_TRANSFORM_EVENTS = 1;
const HEARS_TRANSFORM = Symbol('hearsTransform');

/** @type {boolean | undefined} */
let ignoresEqualValues;

/** From 3.8.4, setting a part to its present value fires no event. @type {(a: Numbers, b: Numbers) => boolean} */
function isUnchanged(a, b) {
  if (ignoresEqualValues === undefined) {
    const [major, minor, patch] = String(/** @type {any} */ (globalThis).cc?.ENGINE_VERSION)
      .split('.')
      .map((part) => parseInt(part));
    ignoresEqualValues = major * 1e6 + minor * 1e3 + patch >= 3_008_004;
  }
  return ignoresEqualValues && a.every((part, index) => part === b[index]);
}

/** @type {(start: number) => Numbers} */
const sharedVector = (start) => [shared.floats[start], shared.floats[start + 1], shared.floats[start + 2]];
/** @type {(start: number) => Numbers} */
const sharedRotation = (start) => [...sharedVector(start), shared.floats[start + 3]];
/** The count comes first. With 2, z is kept. @type {(present: Numbers) => Numbers} */
const countedVector = (present) => [
  shared.floats[1],
  shared.floats[2],
  shared.floats[0] === 2 ? present[2] : shared.floats[3],
];
/** A phone works in 32-bit floats. @type {(numbers: Numbers) => Numbers} */
const rounded = (numbers) => numbers.map(Math.fround);

/** @type {(node: any, parts: number) => void} */
function announce(node, parts) {
  const transform = transformOf(node);
  transform.invalidate(parts);
  if (node[HEARS_TRANSFORM] && transform.words[Word.EVENT_MASK] & WANTS_TRANSFORM_EVENTS)
    node._onTransformChanged(parts);
}

/** @type {(node: any, position: Numbers) => void} */
function move(node, position) {
  if (isUnchanged(position, transformOf(node).position)) return;
  transformOf(node).position = position;
  announce(node, Part.POSITION);
}

/** Angles that are given are kept as they are. @type {(node: any, rotation: Numbers, euler?: Numbers) => void} */
function turn(node, rotation, euler) {
  const transform = transformOf(node);
  if (!euler && isUnchanged(rotation, transform.rotation)) return;
  Object.assign(transform, { rotation, euler: euler ?? transform.euler, isEulerStale: !euler });
  announce(node, Part.ROTATION);
}

/** @type {(node: any, scale: Numbers) => void} */
function resize(node, scale) {
  if (isUnchanged(scale, transformOf(node).scale)) return;
  transformOf(node).scale = scale;
  announce(node, Part.SCALE);
}

/** @type {(node: any, position: Numbers) => void} */
function moveAndTell(node, position) {
  node._onLocalPositionUpdated(...rounded(position));
  move(node, rounded(position));
}

/** @type {(node: any, rotation: Numbers, euler?: Numbers) => void} */
function turnAndTell(node, rotation, euler) {
  node._onLocalRotationUpdated(...rounded(rotation));
  turn(node, rounded(rotation), euler);
}

/** @type {(node: any, worldRotation: Numbers) => void} */
const turnInWorld = (node, worldRotation) => turnAndTell(node, transformOf(node).rotationFor(worldRotation));

/** It fires no event. @type {(node: any, matrix: Numbers) => void} */
function setLocalMatrix(node, matrix) {
  const transform = transformOf(node);
  const parts = math.decompose(matrix);
  const [position, rotation, scale] = [parts.position, parts.rotation ?? transform.rotation, parts.scale].map(rounded);
  Object.assign(transform, { position, rotation, scale, isEulerStale: true });
  node._onLocalPositionRotationScaleUpdated(...position, ...rotation, ...scale);
}

/** A method that answers in the shared floats. @param {(transform: import('./transform.js').Transform) => Numbers} read */
const answering = (read) =>
  /** @this {any} */
  function () {
    shared.floats.set(read(transformOf(this)));
  };

/** A method that stores what the engine has read from a file, with no event. @type {(field: string, part: number) => (this: any, ...numbers: number[]) => void} */
const loading = (field, part) =>
  function (...numbers) {
    Object.assign(transformOf(this), { [field]: rounded(numbers) }).invalidate(part);
  };

/** @type {import('../../../device/classes.js').Methods} */
const methods = {
  _registerOnTransformChanged() {
    this[HEARS_TRANSFORM] = true;
  },
  invalidateChildren(parts) {
    transformOf(this).invalidate(parts);
  },
  updateWorldTransform() {
    void transformOf(this).worldMatrix;
  },

  setPositionForJS: loading('position', Part.POSITION),
  setRotationForJS: loading('rotation', Part.ROTATION),
  setScaleForJS: loading('scale', Part.SCALE),
  setRotationFromEulerForJS: loading('euler', Part.ROTATION),

  _setPosition() {
    move(this, countedVector(transformOf(this).position));
  },
  _setScale() {
    resize(this, countedVector(transformOf(this).scale));
  },
  _setRotation() {
    turn(this, sharedRotation(0));
  },
  _setRotationFromEuler() {
    const euler = sharedVector(0);
    turnAndTell(this, math.fromEuler(euler), euler);
  },
  /** Each part follows a float that says whether it is given. */
  _setRTS() {
    const transform = transformOf(this);
    const { 0: hasRotation, 5: hasPosition, 9: hasScale } = shared.floats;
    if (hasRotation) Object.assign(transform, { rotation: sharedRotation(1), isEulerStale: true });
    if (hasPosition) transform.position = sharedVector(6);
    if (hasScale) transform.scale = sharedVector(10);
    const parts = (hasRotation && Part.ROTATION) | (hasPosition && Part.POSITION) | (hasScale && Part.SCALE);
    if (parts) announce(this, parts);
  },
  _set2DTransform() {
    const [x, y, angle] = sharedVector(0);
    move(this, [x, y, transformOf(this).position[2]]);
    if (angle !== this.angle) this.angle = angle;
  },
  _rotateForJS() {
    const transform = transformOf(this);
    let step = math.normalized(sharedRotation(1));
    if (shared.floats[0] === 5 && shared.floats[5] === WORLD_SPACE) {
      step = math.combine(math.reversed(transform.worldRotation), math.combine(step, transform.worldRotation));
    }
    turnAndTell(this, math.combine(transform.rotation, step));
    shared.floats.set(transform.rotation);
  },
  translate(offset, space) {
    const transform = transformOf(this);
    let step = vectorOf(offset);
    if (space !== WORLD_SPACE) {
      step = math.rotate(step, transform.rotation);
    } else if (transform.parent) {
      step = math.rotate(step, math.reversed(transform.parent.worldRotation));
      step = step.map((part, axis) => part / transform.worldScale[axis]);
    }
    moveAndTell(this, math.add(transform.position, step));
  },

  setWorldPosition(x, y, z) {
    moveAndTell(this, transformOf(this).positionFor(vectorOf(x, y, z)));
  },
  setWorldRotation(x, y, z, w) {
    turnInWorld(this, rotationOf(x, y, z, w));
  },
  setWorldRotationFromEuler(x, y, z) {
    turnInWorld(this, math.fromEuler([x, y, z]));
  },
  setWorldScale(x, y, z) {
    const scale = rounded(transformOf(this).scaleFor(vectorOf(x, y, z)));
    this._onLocalScaleUpdated(...scale);
    resize(this, scale);
  },
  lookAt(target, up) {
    turnInWorld(
      this,
      math.fromView(math.subtract(transformOf(this).worldPosition, vectorOf(target)), up && vectorOf(up)),
    );
  },
  setForward(direction) {
    turnInWorld(this, math.fromView(math.times(vectorOf(direction), -1)));
  },

  _getWorldPosition: answering((transform) => transform.worldPosition),
  _getWorldRotation: answering((transform) => transform.worldRotation),
  _getWorldScale: answering((transform) => transform.worldScale),
  _getWorldMatrix: answering((transform) => transform.worldMatrix),
  _getWorldRS: answering((transform) => [...transform.worldMatrix.slice(0, 12), 0, 0, 0, 1]),
  _getWorldRT: answering((transform) => math.compose(transform.worldPosition, transform.worldRotation, math.ONE)),
  _getEulerAngles: answering((transform) => transform.eulerAngles),
  _getForward: answering((transform) => math.rotate([0, 0, -1], transform.worldRotation)),
  _getUp: answering((transform) => math.rotate(math.AXES[1], transform.worldRotation)),
  _getRight: answering((transform) => math.rotate(math.AXES[0], transform.worldRotation)),
  _inverseTransformPoint: answering((transform) => transform.toLocal(sharedVector(0))),
};

/** @type {ThisType<any>} */
const accessors = {
  /** As on a phone, it does not follow a rotation that was given as a quaternion until the angles are read. */
  get angle() {
    return transformOf(this).euler[2];
  },
  set angle(angle) {
    const euler = [0, 0, Math.fround(angle)];
    turnAndTell(this, math.fromEuler(euler), euler);
  },
  /** @param {unknown} matrix */
  set matrix(matrix) {
    setLocalMatrix(this, matrixOf(matrix));
    announce(this, Part.ALL);
  },
  get hasChangedFlags() {
    return transformOf(this).changedParts;
  },
  set hasChangedFlags(parts) {
    transformOf(this).changedParts = parts;
  },
  get flagChangedVersion() {
    return transformOf(this).changeVersion;
  },
};

module.exports = { accessors, methods, setLocalMatrix };
