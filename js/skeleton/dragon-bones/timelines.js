'use strict';
// A DragonBones animation's timelines. Each key gives its own length in frames.

const { findKey, reorder } = require('../members.js');
const { DEGREE, bezier, lerp, wrap } = require('../plane.js');
const { Transform, readActions } = require('./values.js');

/**
 * @typedef {{time: number, length: number, values: any, ease?: (share: number) => number}} Key
 * @typedef {{target: string, kind: string, keys: Key[], mesh?: any}} Timeline
 */

/** The height of a chain of Bézier curves from 0, 0 to 1, 1. @type {(curve: number[], x: number) => number} */
function heightAt(curve, x) {
  const points = [0, 0, ...curve, 1, 1];
  let start = 0;
  while (points[start + 6] < x) start += 6;
  const along = (/** @type {number} */ t, axis = 0) =>
    bezier(t, points[start + axis], points[start + 2 + axis], points[start + 4 + axis], points[start + 6 + axis]);
  let [low, high] = [0, 1];
  while (high - low > 1e-5)
    [low, high] = along((low + high) / 2) < x ? [(low + high) / 2, high] : [low, (low + high) / 2];
  return along(low, 1);
}

/** Nothing for a key that holds its value. A curve is followed through a sample for each frame. @type {(key: any) => Key['ease']} */
function easingOf({ curve, samples, duration = 1, tweenEasing: amount }) {
  if (duration === 0) return undefined;
  if (curve || samples) {
    const pieces = samples ? samples.length + 1 : duration + 2;
    const sample = (/** @type {number} */ index) =>
      index <= 0 || index >= pieces ? index / pieces : (samples?.[index - 1] ?? heightAt(curve, index / pieces));
    return (share) =>
      lerp(sample(Math.floor(share * pieces)), sample(Math.floor(share * pieces) + 1), (share * pieces) % 1);
  }
  if (typeof amount !== 'number') return undefined;
  if (amount < 0) return (share) => lerp(share, share ** 2, -amount);
  if (amount <= 1) return (share) => lerp(share, 1 - (1 - share) ** 2, amount);
  return (share) => lerp(share, (1 - Math.cos(share * Math.PI)) / 2, amount - 1);
}

/** @type {(rawKeys: any[], frameRate: number, readValues: (key: any) => unknown) => Key[]} */
function readKeys(rawKeys, frameRate, readValues) {
  let frame = 0;
  return rawKeys.map((key) => {
    const { duration = 1 } = key;
    frame += duration;
    return {
      time: Math.fround((frame - duration) / frameRate),
      length: duration / frameRate,
      values: readValues(key),
      ease: easingOf(key),
    };
  });
}

/** Gives each key's angle as one that is reached from the key before: the shorter way, or by the turns that it asks for. */
function makeUnwinder() {
  /** @type {number | undefined} */
  let previous;
  let turns = 0;
  return (/** @type {any} */ key, /** @type {number} */ given) => {
    let angle = key.isUnwound ? given : wrap(given);
    if (previous !== undefined && !key.isUnwound) {
      const isOnTheWay = turns > 0 ? angle >= previous : angle <= previous;
      angle =
        turns === 0
          ? previous + wrap(angle - previous)
          : angle + 2 * Math.PI * (turns - (isOnTheWay ? Math.sign(turns) : 0));
    }
    turns = key.clockwise ?? key.tweenRotate ?? 0;
    return (previous = angle);
  };
}

/** Red, green, blue and alpha, from 0 to 1. @param {any} [color] */
const readColor = ({ rM = 100, gM = 100, bM = 100, aM = 100 } = {}) => [rM, gM, bM, aM].map((percent) => percent / 100);

/**
 * Version 4 has one list of keys for each bone or slot, and 5.5 one for each property.
 * @type {(json: any, armature: any) => Timeline[]}
 */
function readTimelines(json, armature) {
  /** @type {Timeline[]} */
  const timelines = [];
  /** @type {(target: string, kind: string, rawKeys: any[] | undefined, readValues: (key: any) => unknown, mesh?: unknown) => unknown} */
  const add = (target, kind, rawKeys, readValues, mesh) =>
    rawKeys?.length && timelines.push({ target, kind, mesh, keys: readKeys(rawKeys, armature.frameRate, readValues) });

  for (const { name, frame, translateFrame, rotateFrame, scaleFrame } of json.bone ?? []) {
    const unwind = makeUnwinder();
    const whole = (/** @type {any} */ key) => Transform.read(key.transform);
    add(name, 'translate', frame, (key) => [whole(key).x, whole(key).y]);
    add(name, 'rotate', frame, (key) => [unwind(key, whole(key).rotation), whole(key).skew]);
    add(name, 'scale', frame, (key) => [whole(key).scaleX - 1, whole(key).scaleY - 1]);
    add(name, 'translate', translateFrame, ({ x = 0, y = 0 }) => [x, y]);
    add(name, 'rotate', rotateFrame, (key) => [unwind(key, (key.rotate ?? 0) * DEGREE), (key.skew ?? 0) * DEGREE]);
    add(name, 'scale', scaleFrame, ({ x = 1, y = 1 }) => [x - 1, y - 1]);
  }
  for (const { name, frame, displayFrame = frame, colorFrame = frame } of json.slot ?? []) {
    add(name, 'display', displayFrame, ({ displayIndex = 0, value = displayIndex }) => value);
    add(name, 'color', colorFrame, ({ color, value = color }) => readColor(value));
  }
  for (const { name, frame } of json.ik ?? [])
    add(name, 'ik', frame, ({ weight = 1, bendPositive = true }) => Object.assign([weight], { bendPositive }));
  for (const { skin, slot, name, geometry, frame } of json.ffd ?? []) {
    const mesh = armature.getMesh(skin || 'default', slot, geometry ?? name);
    if (mesh) add(slot, 'deform', frame, (key) => mesh.readOffsets(key), mesh);
  }
  /** @param {any} key */
  function readOrder({ order, zOrder = [] }) {
    const moves = Array.from({ length: zOrder.length >> 1 }, (_, index) => zOrder.slice(2 * index, 2 * index + 2));
    return order?.length > 0 ? order : reorder(armature.slots.length, moves);
  }
  add('', 'order', json.zOrder?.frame, readOrder);
  return timelines;
}

/** Every key of the animation that has actions, in order. @type {(json: any, frameRate: number) => {time: number, values: import('./values.js').Action[]}[]} */
function readActionKeys(json, frameRate) {
  /** @type {(rawKeys: any[] | undefined, owner?: object) => Key[]} */
  const read = (rawKeys = [], owner) =>
    rawKeys.some((key) => key.event ?? key.events ?? key.sound ?? key.action ?? key.actions)
      ? readKeys(rawKeys, frameRate, (key) => readActions(key, owner))
      : [];
  return [
    ...read(json.frame),
    ...(json.bone ?? []).flatMap((/** @type {any} */ { name, frame }) => read(frame, { bone: name })),
    ...(json.slot ?? []).flatMap((/** @type {any} */ { name, frame, displayFrame = frame }) =>
      read(displayFrame, { slot: name }),
    ),
  ]
    .filter(({ values }) => values.length > 0)
    .sort((a, b) => a.time - b.time);
}

/**
 * The last key slides back to the first if another lap is to come.
 * @type {(timeline: Timeline, time: number, duration: number, willLoop: boolean) => any}
 */
function valuesAt({ keys, kind }, time, duration, willLoop) {
  const index = Math.max(0, findKey(keys, time));
  const [key, next = keys[0]] = [keys[index], keys[index + 1]];
  const isLast = index === keys.length - 1;
  if (!key.ease || !Array.isArray(key.values) || kind === 'order' || (isLast && !willLoop)) return key.values;
  const share = key.ease(Math.min(1, (time - key.time) / (isLast ? duration - key.time : key.length) || 0));
  const change = (/** @type {number} */ at) =>
    (kind === 'rotate' && isLast ? wrap : Number)(next.values[at] - key.values[at]);
  return Object.assign(
    key.values.map((value, at) => value + change(at) * share),
    kind === 'ik' && { bendPositive: /** @type {any} */ (key.values).bendPositive },
  );
}

module.exports = { readActionKeys, readColor, readTimelines, valuesAt };
