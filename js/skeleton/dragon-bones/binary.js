'use strict';
// Turns a `.dbbin` file into the shape of DragonBones' JSON. The file is "DBDT", a version, a little-endian length, that much
// JSON, and then packed arrays, into which the JSON's animations and meshes point.

const HEADER_BYTES = 12;
const [LINE, CURVE, QUAD_IN, QUAD_OUT] = [1, 2, 3, 4];
const DEGREES = 180 / Math.PI;
const COLOR_KEYS = ['aM', 'rM', 'gM', 'bM'];

class Arrays {
  /**
   * @param {Uint8Array} bytes What follows the JSON.
   * @param {number[]} places The offset and the length in bytes of each array.
   */
  constructor(bytes, places) {
    const slice = (/** @type {number} */ index) => {
      const [start, end] = [places[2 * index], places[2 * index] + places[2 * index + 1]];
      if (!(end <= bytes.length)) throw new Error('it is cut short');
      return bytes.slice(start, end).buffer;
    };
    this.ints = new Int16Array(slice(0));
    this.floats = new Float32Array(slice(1));
    this.frameInts = new Int16Array(slice(2));
    this.frameFloats = new Float32Array(slice(3));
    this.frames = new Int16Array(slice(4));
    this.timelines = new Uint16Array(slice(5));
    this.colors = places.length > 12 ? new Int16Array(slice(6)) : this.ints;
  }
}

/** An offset is stored in 16 bits with a sign that it does not have. @param {number} offset */
const unsigned = (offset) => offset & 0xffff;
/** @type {(array: Int16Array | Float32Array, start: number, count: number) => number[]} */
const run = (array, start, count) => [...array.subarray(start, start + count)];

/** @param {Int16Array} frame From its position on. */
function tweenOf(frame) {
  const [, type, amount] = frame;
  if (type === CURVE) return { samples: run(frame, 3, Math.abs(amount)).map((sample) => sample / 1e4) };
  if (type <= LINE) return type === LINE ? { tweenEasing: 0 } : {};
  return { tweenEasing: amount / (type === QUAD_IN ? -100 : 100) + (type > QUAD_OUT ? 1 : 0) };
}

/**
 * @typedef {{frame: Int16Array, floats: (count: number) => number[], ints: (count: number) => number[]}} StoredKey
 * @type {(arrays: Arrays, animation: any, at: number, readKey: (key: StoredKey) => object) => object[]}
 */
function readTimeline(arrays, { offset: [intStart, floatStart, frameStart], duration }, at, readKey) {
  const [, , count, , valueStart] = arrays.timelines.subarray(at);
  const frames = Array.from(arrays.timelines.subarray(at + 5, at + 5 + count), (offset) =>
    arrays.frames.subarray(frameStart + offset),
  );
  return frames.map((frame, index) => ({
    duration: (frames[index + 1]?.[0] ?? duration) - frame[0],
    ...readKey({
      frame,
      floats: (width) => run(arrays.frameFloats, floatStart + valueStart + index * width, width),
      ints: (width) => run(arrays.frameInts, intStart + valueStart + index * width, width),
    }),
  }));
}

/** By each type's number, the JSON's name for its keys, and how to read one. @type {(arrays: Arrays) => Record<number, [string, (key: StoredKey) => object]>} */
function keyReaders(arrays) {
  /** @type {(width: number, name: (values: number[]) => object) => (key: StoredKey) => object} */
  const tweened = (width, name) => (key) => ({ ...tweenOf(key.frame), isUnwound: true, ...name(key.floats(width)) });
  const pair = tweened(2, ([x, y]) => ({ x, y }));
  /** @param {number} at */
  const colorAt = (at) =>
    Object.fromEntries(COLOR_KEYS.map((name, index) => [name, arrays.colors[unsigned(at) + index]]));
  return {
    10: [
      'frame',
      tweened(6, ([x, y, rotate, skew, scX, scY]) => ({
        transform: { x, y, rotate: rotate * DEGREES, skew: skew * DEGREES, scX, scY },
      })),
    ],
    11: ['translateFrame', pair],
    12: ['rotateFrame', tweened(2, ([rotate, skew]) => ({ rotate: rotate * DEGREES, skew: skew * DEGREES }))],
    13: ['scaleFrame', pair],
    20: ['displayFrame', ({ frame }) => ({ value: frame[1] })],
    21: ['colorFrame', ({ frame, ints }) => ({ ...tweenOf(frame), value: colorAt(ints(1)[0]) })],
    30: [
      'frame',
      ({ frame, ints }) => ({ ...tweenOf(frame), bendPositive: ints(2)[0] !== 0, weight: ints(2)[1] / 100 }),
    ],
  };
}

/** Only the stretch of the vertices that changes has keys. @type {(arrays: Arrays, animation: any, at: number) => {geometry: number, frame: object[]}} */
function readDeform(arrays, animation, at) {
  const [geometry, count, width, start, restAt] = arrays.frameInts.subarray(
    animation.offset[0] + arrays.timelines[at + 3],
  );
  const rest = run(arrays.frameFloats, animation.offset[1] + unsigned(restAt), count - width);
  /** @param {StoredKey} key */
  const readKey = ({ frame, floats }) => ({
    ...tweenOf(frame),
    isPerBone: true,
    vertices: [...rest.slice(0, start), ...floats(width), ...rest.slice(start)],
  });
  return { geometry: unsigned(geometry), frame: readTimeline(arrays, animation, at, readKey) };
}

/** @type {(arrays: Arrays, animation: any, actions: any[]) => object} */
function readAnimation(arrays, animation, actions) {
  const readers = keyReaders(arrays);
  /** @type {object[]} */
  const ffd = [];
  /** Each target has a list of type, offset. @param {Record<string, number[]>} [table] */
  const readTargets = (table = {}) =>
    Object.entries(table).map(([name, list]) => {
      /** @type {Record<string, unknown>} */
      const target = { name };
      for (let index = 0; index < list.length; index += 2) {
        const [type, at] = list.slice(index);
        if (type === 22) ffd.push({ slot: name, ...readDeform(arrays, animation, at) });
        else if (readers[type]) target[readers[type][0]] = readTimeline(arrays, animation, at, readers[type][1]);
      }
      return target;
    });
  /** @type {(at: number | undefined, name: (list: number[]) => object) => object[]} */
  const readLists = (at, name) =>
    at === undefined ? [] : readTimeline(arrays, animation, at, ({ frame }) => name(run(frame, 2, frame[1])));
  return {
    ...animation,
    bone: readTargets(animation.bone),
    slot: readTargets(animation.slot),
    ik: readTargets(animation.constraint),
    ffd,
    frame: readLists(animation.action, (indices) => ({ actions: indices.map((index) => actions[index]) })),
    zOrder: { frame: readLists(animation.zOrder, (order) => ({ order })) },
  };
}

/** @type {(arrays: Arrays, at: number) => object} */
function readMesh({ ints, floats }, at) {
  const [count, triangleCount, floatStart, weightsAt] = ints.subarray(at);
  const [vertices, uvs] = [0, 2 * count].map((skip) => run(floats, unsigned(floatStart) + skip, 2 * count));
  const mesh = { vertices, uvs, triangles: run(ints, at + 4, 3 * triangleCount) };
  if (weightsAt === -1) return mesh;
  const [boneCount, weightStart] = ints.subarray(unsigned(weightsAt));
  const bones = run(ints, unsigned(weightsAt) + 2, boneCount);
  let [intAt, floatAt] = [unsigned(weightsAt) + 2 + boneCount, unsigned(weightStart)];
  const readPull = (/** @type {number} */ bone) => ({
    bone: bones[bone],
    weight: floats[floatAt++],
    x: floats[floatAt++],
    y: floats[floatAt++],
  });
  const pulls = Array.from({ length: count }, () => {
    const list = run(ints, intAt + 1, ints[intAt]);
    intAt += 1 + list.length;
    return list.map(readPull);
  });
  return { ...mesh, pulls };
}

/**
 * @param {Uint8Array} bytes
 * @param {(bytes: Uint8Array) => string} decodeText
 */
exports.readBinary = function readBinary(bytes, decodeText) {
  if (bytes.length < HEADER_BYTES || decodeText(bytes.subarray(0, 4)) !== 'DBDT')
    throw new Error('it is no DragonBones binary');
  const end = HEADER_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(8, true);
  if (end > bytes.length) throw new Error('it is cut short');
  const json = JSON.parse(decodeText(bytes.subarray(HEADER_BYTES, end)));
  const arrays = new Arrays(bytes.subarray(end), json.offset);
  for (const armature of json.armature ?? []) {
    const displays = (armature.skin ?? [])
      .flatMap((/** @type {any} */ skin) => skin.slot ?? [])
      .flatMap((/** @type {any} */ slot) => slot.display ?? []);
    for (const display of displays)
      if (display?.offset !== undefined) Object.assign(display, readMesh(arrays, display.offset));
    armature.animation = (armature.animation ?? []).map((/** @type {unknown} */ each) =>
      readAnimation(arrays, each, armature.actions ?? []),
    );
    armature.actions = undefined;
  }
  return json;
};
