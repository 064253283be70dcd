'use strict';
// An animation's timelines. Most set a run of a pose's channels, which are plain numbers.

const { addGettersAndSetters, findKey, reorder } = require('../members.js');
const { bezier, lerp, wrapDegrees } = require('../plane.js');
const { parseColor } = require('./color.js');

/**
 * @typedef {import('./pose.js').Pose} Pose
 * @typedef {{time: number, values: any, curve?: 'stepped' | number[]}} Key
 */

/** A phone follows a curve along this many straight pieces. */
const CURVE_PIECES = 10;

/** How far a value has come when its time has come this far. @type {(curve: Key['curve'], share: number) => number} */
function ease(curve, share) {
  if (!curve) return share;
  if (curve === 'stepped') return 0;
  let [x, y] = [0, 0];
  for (let piece = 1; ; piece++) {
    const t = piece / CURVE_PIECES;
    const [nextX, nextY] = [bezier(t, 0, curve[0], curve[2], 1), bezier(t, 0, curve[1], curve[3], 1)];
    if (nextX >= share || piece === CURVE_PIECES) return lerp(y, nextY, (share - x) / (nextX - x) || 0);
    [x, y] = [nextX, nextY];
  }
}

/** To 3.7 a curve is four numbers, and in 3.8 four fields. @type {(key: any) => Key['curve']} */
function curveOf({ curve, c2 = 0, c3 = 1, c4 = 1 }) {
  if (typeof curve === 'number') return [curve, c2, c3, c4];
  return curve === 'stepped' || Array.isArray(curve) ? curve : undefined;
}

class Timeline {
  /** @type {Key[] | undefined} */
  #keys;
  #readKeys;
  /** @type {number | undefined} */
  #id;

  /**
   * @param {any} target The bone, slot or constraint.
   * @param {any[]} rawKeys They are read only when the timeline is first used.
   * @param {(key: any) => unknown} readValues
   */
  constructor(target, rawKeys, readValues) {
    this.target = target;
    this.boneIndex = this.slotIndex = target?.index;
    this.frameCount = rawKeys.length;
    this.lastTime = Math.fround(rawKeys[rawKeys.length - 1]?.time ?? 0);
    this.#readKeys = () =>
      rawKeys.map((key) => ({ time: Math.fround(key.time ?? 0), values: readValues(key), curve: curveOf(key) }));
  }

  get keys() {
    return (this.#keys ??= this.#readKeys());
  }

  get frames() {
    return this.keys.map(({ time }) => time);
  }

  get propertyId() {
    return (this.#id ??=
      (Object.values(classes).indexOf(/** @type {any} */ (this.constructor)) << 24) + (this.slotIndex ?? 0));
  }

  /** @type {(index: number, time: number, ...values: unknown[]) => void} */
  setFrame(index, time, ...values) {
    Object.assign(this.keys[index], { time, values: this instanceof CurveTimeline ? values : values[0] });
  }

  /** @type {(pose: Pose, time: number, skeleton: any, isAdded?: boolean) => void} */
  apply() {}

  /** Undoes all that the timeline may have set. @type {(pose: Pose, setup: Pose) => void} */
  restore() {}
}
addGettersAndSetters(Timeline, 'boneIndex slotIndex frameCount frames propertyId');

class CurveTimeline extends Timeline {
  /** The first channel, among the target's own. */
  offset = 0;
  /** How many of the values slide from key to key. The others jump. */
  slidingCount = Infinity;

  /** @type {(from: number, to: number, share: number) => number} */
  slide(from, to, share) {
    return lerp(from, to, share);
  }

  /** A key's value as a channel's. @type {(setup: number, value: number) => number} */
  combine(_setup, value) {
    return value;
  }

  /** @type {(time: number) => number[] | undefined} Nothing before the first key. */
  valuesAt(time) {
    const index = findKey(this.keys, time);
    const [key, next] = [this.keys[index], this.keys[index + 1]];
    if (!key || !next) return key?.values;
    const share = ease(key.curve, (time - key.time) / (next.time - key.time));
    return key.values.map((/** @type {number} */ value, /** @type {number} */ at) =>
      at < this.slidingCount ? this.slide(value, next.values[at], share) : value,
    );
  }

  /** @type {Timeline['apply']} */
  apply(pose, time, { setup }, isAdded) {
    this.valuesAt(time)?.forEach((value, index) => {
      const channel = this.target.channel + this.offset + index;
      const combined = this.combine(setup.values[channel], value);
      pose.values[channel] = isAdded ? pose.values[channel] + combined - setup.values[channel] : combined;
    });
  }

  /** @type {Timeline['restore']} */
  restore(pose, setup) {
    const start = this.target.channel + this.offset;
    pose.values.set(setup.values.subarray(start, start + (this.keys[0]?.values.length ?? 0)), start);
  }

  /** @type {(index: number, ...curve: number[]) => void} */
  setCurve(index, ...curve) {
    this.keys[index].curve = curve;
  }

  /** @param {number} index */
  setLinear(index) {
    this.keys[index].curve = undefined;
  }

  /** @param {number} index */
  setStepped(index) {
    this.keys[index].curve = 'stepped';
  }

  /** 0 for a line, 1 for a step and 2 for a curve. @param {number} index */
  getCurveType(index) {
    return [undefined, 'stepped', this.keys[index].curve].indexOf(this.keys[index].curve);
  }

  /** @type {(index: number, share: number) => number} */
  getCurvePercent(index, share) {
    return ease(this.keys[index].curve, share);
  }
}

class TranslateTimeline extends CurveTimeline {
  /** @type {CurveTimeline['combine']} */
  combine(setup, value) {
    return setup + value;
  }
}
class RotateTimeline extends TranslateTimeline {
  offset = 2;

  /** It turns the shorter way. @type {CurveTimeline['slide']} */
  slide(from, to, share) {
    return from + wrapDegrees(to - from) * share;
  }
}
class ScaleTimeline extends TranslateTimeline {
  offset = 3;

  /** @type {CurveTimeline['combine']} */
  combine(setup, value) {
    return setup * value;
  }
}
class ShearTimeline extends TranslateTimeline {
  offset = 5;
}
class ColorTimeline extends CurveTimeline {}
class TwoColorTimeline extends CurveTimeline {}
class IkConstraintTimeline extends CurveTimeline {
  slidingCount = 2;
}
class TransformConstraintTimeline extends CurveTimeline {}
class PathConstraintPositionTimeline extends CurveTimeline {}
class PathConstraintSpacingTimeline extends PathConstraintPositionTimeline {
  offset = 1;
}
class PathConstraintMixTimeline extends CurveTimeline {
  offset = 2;
}

/** Its values are offsets to the vertices of one attachment. */
class DeformTimeline extends CurveTimeline {
  /** @type {any} */
  attachment;

  /** @type {Timeline['apply']} */
  apply(pose, time) {
    const offsets = this.valuesAt(time);
    if (offsets) pose.deforms.set(this.attachment, offsets);
  }

  /** @type {Timeline['restore']} */
  restore(pose) {
    pose.deforms.delete(this.attachment);
  }
}
addGettersAndSetters(DeformTimeline, 'attachment');

class AttachmentTimeline extends Timeline {
  get attachmentNames() {
    return this.keys.map(({ values }) => values ?? '');
  }

  /** @type {Timeline['apply']} */
  apply(pose, time, skeleton) {
    const key = this.keys[findKey(this.keys, time)];
    if (key) pose.attachments[this.slotIndex] = skeleton.getAttachment(this.slotIndex, key.values);
  }

  /** @type {Timeline['restore']} */
  restore(pose, setup) {
    pose.attachments[this.slotIndex] = setup.attachments[this.slotIndex];
  }
}
addGettersAndSetters(AttachmentTimeline, 'attachmentNames');

class DrawOrderTimeline extends Timeline {
  /** @type {Timeline['apply']} */
  apply(pose, time) {
    pose.order = this.keys[findKey(this.keys, time)]?.values ?? pose.order;
  }

  /** @type {Timeline['restore']} */
  restore(pose, setup) {
    pose.order = setup.order;
  }
}

class EventTimeline extends Timeline {
  get events() {
    return this.keys.map(({ values }) => values);
  }

  /** @type {(index: number, event: any) => void} */
  setFrame(index, event) {
    super.setFrame(index, event.time, event);
  }
}
addGettersAndSetters(EventTimeline, 'events');

const NO_VALUES = { intValue: 0, floatValue: 0, stringValue: '', volume: 1, balance: 0 };

/** Those of an event's definition, or of a key, which inherits what it leaves out. @type {(json: any, usual?: typeof NO_VALUES) => object} */
const readEventValues = (json, usual = NO_VALUES) => ({
  intValue: json.int ?? usual.intValue,
  floatValue: json.float ?? usual.floatValue,
  stringValue: json.string ?? usual.stringValue,
  volume: json.volume ?? usual.volume,
  balance: json.balance ?? usual.balance,
});

class Event {
  /** @type {(data: any, key: any) => Event} */
  static read(data, key) {
    return Object.assign(new Event(), { data, time: Math.fround(key.time ?? 0) }, readEventValues(key, data));
  }
}
addGettersAndSetters(Event, 'data time intValue floatValue stringValue volume balance');

const classes = {
  ...{ RotateTimeline, TranslateTimeline, ScaleTimeline, ShearTimeline, AttachmentTimeline, ColorTimeline },
  ...{ DeformTimeline, EventTimeline, DrawOrderTimeline, IkConstraintTimeline, TransformConstraintTimeline },
  ...{ PathConstraintPositionTimeline, PathConstraintSpacingTimeline, PathConstraintMixTimeline, TwoColorTimeline },
  ...{ Timeline, CurveTimeline, Event },
};

/**
 * The kinds of timeline that each kind of target has, with how their keys are read.
 * @type {(scale: number, target: any) => Record<string, [typeof Timeline, (key: any) => unknown]>}
 */
const kindsOf = (scale, target) => ({
  rotate: [RotateTimeline, ({ value = 0, angle = value }) => [angle]],
  translate: [TranslateTimeline, ({ x = 0, y = 0 }) => [x * scale, y * scale]],
  scale: [ScaleTimeline, ({ x = 1, y = 1 }) => [x, y]],
  shear: [ShearTimeline, ({ x = 0, y = 0 }) => [x, y]],
  attachment: [AttachmentTimeline, ({ name }) => name],
  color: [ColorTimeline, ({ color }) => parseColor(color)],
  twoColor: [TwoColorTimeline, ({ light, dark }) => [...parseColor(light), ...parseColor(dark)]],
  ik: [
    IkConstraintTimeline,
    ({ mix = 1, softness = 0, bendPositive = true, compress, stretch }) => [
      mix,
      softness * scale,
      bendPositive ? 1 : -1,
      compress ? 1 : 0,
      stretch ? 1 : 0,
    ],
  ],
  transform: [
    TransformConstraintTimeline,
    ({ rotateMix = 1, translateMix = 1, scaleMix = 1, shearMix = 1 }) => [rotateMix, translateMix, scaleMix, shearMix],
  ],
  position: [PathConstraintPositionTimeline, ({ position = 0 }) => [position * target.positionScale]],
  spacing: [PathConstraintSpacingTimeline, ({ spacing = 0 }) => [spacing * target.spacingScale]],
  mix: [PathConstraintMixTimeline, ({ rotateMix = 1, translateMix = 1 }) => [rotateMix, translateMix]],
});

/**
 * @param {any} json One animation.
 * @param {import('./data.js').SkeletonData} data
 * @param {number} scale
 */
function readTimelines(json, data, scale) {
  /** @type {Timeline[]} */
  const timelines = [];
  /** @type {(target: any, byKind: Record<string, any[]>) => void} */
  function add(target, byKind) {
    const kinds = kindsOf(scale, target);
    // A kind of a later version counts for the animation's length alone.
    for (const [kind, keys] of Object.entries(byKind)) {
      const [Type, readValues] = kinds[kind] ?? [Timeline, () => undefined];
      timelines.push(new Type(target, keys, readValues));
    }
  }
  /** @type {(table: object | undefined) => [string, any][]} */
  const entries = (table) => Object.entries(table ?? {});
  for (const [name, byKind] of entries(json.slots)) add(data.need('slots', name), byKind);
  for (const [name, byKind] of entries(json.bones)) add(data.need('bones', name), byKind);
  for (const [name, ik] of entries(json.ik)) add(data.need('ikConstraints', name), { ik });
  for (const [name, transform] of entries(json.transform)) add(data.need('transformConstraints', name), { transform });
  for (const [name, byKind] of entries(json.path ?? json.paths)) add(data.need('pathConstraints', name), byKind);

  for (const [skinName, bySlot] of entries(json.deform)) {
    for (const [slotName, byAttachment] of entries(bySlot)) {
      const slot = data.need('slots', slotName);
      for (const [name, keys] of entries(byAttachment)) {
        const attachment = data.need('skins', skinName).getAttachment(slot.index, name);
        if (!attachment?.vertices) throw new Error(`it deforms the attachment ${name}, which it lacks`);
        /** @param {any} key */
        const readOffsets = ({ offset = 0, vertices = [] }) =>
          Array.from(attachment.vertices, (_, index) => (vertices[index - offset] ?? 0) * scale);
        timelines.push(Object.assign(new DeformTimeline(slot, keys, readOffsets), { attachment }));
      }
    }
  }

  const orders = json.drawOrder ?? json.draworder ?? [];
  /** @type {(move: any) => [number, number]} */
  const readMove = ({ slot, offset }) => [data.need('slots', slot).index, offset];
  if (orders.length > 0)
    timelines.push(
      new DrawOrderTimeline(null, orders, ({ offsets = [] }) => reorder(data.slots.length, offsets.map(readMove))),
    );
  if (json.events?.length > 0)
    timelines.push(new EventTimeline(null, json.events, (key) => Event.read(data.need('events', key.name), key)));
  return timelines;
}

class Animation {
  /**
   * @param {string} name
   * @param {Timeline[]} timelines
   */
  constructor(name, timelines) {
    this.name = name;
    this.timelines = timelines;
    /** No duration is stored: it is the time of the last key. */
    this.duration = timelines.reduce((longest, { lastTime }) => Math.max(longest, lastTime), 0);
    this.eventKeys = timelines.find((timeline) => timeline instanceof EventTimeline)?.keys ?? [];
  }

  /** @param {number} propertyId */
  hasTimeline(propertyId) {
    return this.timelines.some((timeline) => timeline.propertyId === propertyId);
  }
}
addGettersAndSetters(Animation, 'name timelines duration');

module.exports = { Animation, classes, readEventValues, readTimelines };
