'use strict';
// DragonBones' small values: transforms, user data, actions and bounding boxes.

const { addGettersAndSetters, addNoOps } = require('../members.js');
const plane = require('../plane.js');

const ActionType = { PLAY: 0, FRAME: 10, SOUND: 11 };
const SHAPES = ['rectangle', 'ellipse', 'polygon'];
const ELLIPSE_CORNERS = 64;

class BaseObject {
  static clearPool() {}
  static setMaxCount() {}
}
addNoOps(BaseObject, 'returnToPool');

/** Its angles are in radians. */
class Transform {
  static normalizeRadian = plane.wrap;
  x = 0;
  y = 0;
  rotation = 0;
  skew = 0;
  scaleX = 1;
  scaleY = 1;

  /** Older data gives the angle of each axis, and newer a turn and a skew. @param {any} [json] */
  static read({ x = 0, y = 0, scX = 1, scY = 1, skX = 0, skY = 0, rotate, skew } = {}) {
    const angles = rotate === undefined && skew === undefined ? [skY, skX - skY] : [rotate ?? 0, skew ?? 0];
    const [rotation, skewed] = angles.map((degrees) => degrees * plane.DEGREE);
    return Object.assign(new Transform(), { x, y, scaleX: scX, scaleY: scY, rotation, skew: plane.wrap(skewed) });
  }

  /** A mirroring shows as a skew of half a turn. @param {plane.Matrix} matrix */
  static of({ a, b, c, d, x, y }) {
    const rotation = Math.atan2(c, a);
    return Object.assign(new Transform(), {
      x,
      y,
      rotation,
      skew: plane.wrap(Math.atan2(-b, d) - rotation),
      scaleX: Math.hypot(a, c),
      scaleY: Math.hypot(b, d),
    });
  }
}

/** @param {Transform} transform */
const matrixOf = ({ x, y, rotation, skew, scaleX, scaleY }) =>
  plane.fromAxes(rotation, scaleX, rotation + skew + Math.PI / 2, scaleY, x, y);

/** As scripts see a matrix, with its columns side by side. */
class Matrix {
  constructor({ a, b, c, d, x, y } = plane.IDENTITY) {
    Object.assign(this, { a, b: c, c: b, d, tx: x, ty: y });
  }
}

class UserData extends BaseObject {
  /** @param {{ints?: number[], floats?: number[], strings?: string[]}} [json] */
  constructor({ ints = [], floats = [], strings = [] } = {}) {
    super();
    Object.assign(this, { ints, floats, strings });
  }
}
addGettersAndSetters(UserData, 'ints floats strings');
for (const [kind, missing] of Object.entries({ Int: 0, Float: 0, String: '' })) {
  Object.assign(UserData.prototype, {
    /** @this {any} */
    [`get${kind}`](index = 0) {
      return this[`${kind.toLowerCase()}s`][index] ?? missing;
    },
    /** @this {any} @param {unknown} value */
    [`add${kind}`](value) {
      this[`${kind.toLowerCase()}s`].push(value);
    },
  });
}

/** @typedef {{type: number, name: string, bone?: string, slot?: string, data: UserData | null}} Action */

/** A key may name its actions in any of five fields. @type {(key: any, owner?: {bone?: string, slot?: string}) => Action[]} */
function readActions(key, owner = {}) {
  const { FRAME, PLAY, SOUND } = ActionType;
  return Object.entries({ event: FRAME, sound: SOUND, action: PLAY, events: FRAME, actions: PLAY }).flatMap(
    ([field, usualType]) =>
      [key[field] ?? []].flat().map((action) => {
        if (typeof action === 'string') return { type: usualType, name: action, data: null, ...owner };
        const { gotoAndPlay, name = gotoAndPlay, type = usualType, bone = owner.bone, slot = owner.slot } = action;
        const data = action.ints || action.floats || action.strings ? new UserData(action) : null;
        return { type: /** @type {any} */ (ActionType)[String(type).toUpperCase()] ?? type, name, bone, slot, data };
      }),
  );
}

class BoundingBoxData extends BaseObject {
  /** @param {any} json */
  constructor({ subType = 'rectangle', width = 0, height = 0, color = 0, vertices = [] }) {
    super();
    const type = typeof subType === 'number' ? subType : SHAPES.indexOf(subType);
    const rim = (/** @type {number} */ index) =>
      [Math.cos, Math.sin].map((part) => part((2 * Math.PI * index) / ELLIPSE_CORNERS));
    const unit = type === 0 ? [-1, -1, 1, -1, 1, 1, -1, 1] : [...new Array(ELLIPSE_CORNERS).keys()].flatMap(rim);
    /** Every shape is kept as a polygon. @type {number[]} */
    this.vertices = type === 2 ? vertices : plane.applyToAll({ ...plane.IDENTITY, a: width / 2, d: height / 2 }, unit);
    Object.assign(this, { type, color }, plane.boxAround(this.vertices));
  }

  /** @type {(x: number, y: number) => boolean} */
  containsPoint(x, y) {
    return plane.contains(this.vertices, x, y);
  }

  /** 0 for a miss, -1 from inside, 1 if it ends inside, 2 if it starts there, and 3 if it goes through. @type {(...segment: number[]) => number} */
  intersectsSegment(fromX, fromY, toX, toY) {
    const [starts, ends] = [this.containsPoint(fromX, fromY), this.containsPoint(toX, toY)];
    if (starts || ends) return starts && ends ? -1 : starts ? 2 : 1;
    return plane.crossings(this.vertices, fromX, fromY, toX, toY).length > 0 ? 3 : 0;
  }
}
addGettersAndSetters(BoundingBoxData, 'type vertices');

/**
 * @param {string} subType
 * @param {(...numbers: number[]) => [shape: object, segment: number[]]} place Reads the arguments of the static test.
 */
const kindOfBox = (subType, place) =>
  Object.assign(class extends BoundingBoxData {}, {
    getTypeIndex: () => SHAPES.indexOf(subType),
    [`${subType}IntersectsSegment`](/** @type {number[]} */ ...numbers) {
      const [shape, segment] = place(...numbers);
      return new BoundingBoxData({ subType, ...shape }).intersectsSegment(...segment);
    },
  });

/** @type {(segment: number[], x: number, y: number) => number[]} */
const seenFrom = (segment, x, y) => plane.applyToAll({ ...plane.IDENTITY, x: -x, y: -y }, segment.slice(0, 4));

/** Those that scripts see. */
const classes = {
  ...{ BaseObject, BoundingBoxData, Matrix, Transform, UserData },
  RectangleBoundingBoxData: kindOfBox('rectangle', (...all) => [
    { width: all[6] - all[4], height: all[7] - all[5] },
    seenFrom(all, (all[4] + all[6]) / 2, (all[5] + all[7]) / 2),
  ]),
  EllipseBoundingBoxData: kindOfBox('ellipse', (...all) => [
    { width: 2 * all[6], height: 2 * all[7] },
    seenFrom(all, all[4], all[5]),
  ]),
  PolygonBoundingBoxData: kindOfBox('polygon', (...all) => [{ vertices: all[4] }, all.slice(0, 4)]),
};

module.exports = {
  ActionType,
  BaseObject,
  BoundingBoxData,
  Matrix,
  Transform,
  UserData,
  classes,
  matrixOf,
  readActions,
};
