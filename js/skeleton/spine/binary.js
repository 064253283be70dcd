'use strict';
// Turns a Spine 3.8 `.skel` file into the shape of Spine's JSON, so that one reader serves both. The file is big-endian,
// and has no section lengths.

const TRANSFORM_MODES = ['normal', 'onlyTranslation', 'noRotationOrReflection', 'noScale', 'noScaleOrReflection'];
const BLEND_MODES = ['normal', 'additive', 'multiply', 'screen'];
const ATTACHMENT_TYPES = ['region', 'boundingbox', 'mesh', 'linkedmesh', 'path', 'point', 'clipping'];

class Input {
  #at = 0;
  /** @type {(string | undefined)[]} */
  strings = [];

  /**
   * @param {Uint8Array} bytes
   * @param {(bytes: Uint8Array) => string} decodeText
   */
  constructor(bytes, decodeText) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.decodeText = decodeText;
  }

  /** @param {number} count */
  #take(count) {
    if (count > this.bytes.length - this.#at) throw new Error(`it is cut short or damaged at byte ${this.#at}`);
    return (this.#at += count) - count;
  }

  byte = () => this.view.getInt8(this.#take(1));
  flag = () => this.byte() !== 0;
  short = () => this.view.getUint16(this.#take(2));
  float = () => this.view.getFloat32(this.#take(4));
  color = () => this.view.getUint32(this.#take(4)).toString(16).padStart(8, '0');
  sharedText = () => this.strings[this.count() - 1];

  /** Seven bits to a byte, the lowest first. */
  count = () => {
    let value = 0;
    for (let shift = 0, more = true; more && shift < 35; shift += 7) {
      const byte = this.byte();
      value |= (byte & 0x7f) << shift;
      more = byte < 0;
    }
    return value;
  };

  /** The lowest bit is the sign. */
  integer() {
    const value = this.count();
    return (value >>> 1) ^ -(value & 1);
  }

  /** The length is one too high, and 0 stands for no text. */
  text = () => {
    const length = (this.count() >>> 0) - 1;
    if (length < 0) return undefined;
    const start = this.#take(length);
    return this.decodeText(this.bytes.subarray(start, start + length));
  };

  /**
   * Each item takes a byte at least, so a damaged count soon meets the end.
   * @template T
   * @param {(index: number) => T} read
   */
  list(read, count = this.count()) {
    const items = [];
    for (let index = 0; index < count; index++) items.push(read(index));
    return items;
  }

  /** @type {(read: () => [unknown, unknown]) => Record<string, any>} */
  table = (read) => Object.fromEntries(this.list(read));

  /** @param {string} names */
  floats = (names) => Object.fromEntries(names.split(' ').map((name) => [name, this.float()]));

  /** @param {any[]} items */
  nameIn(items) {
    const item = items[this.count()];
    if (!item) throw new Error(`it is damaged at byte ${this.#at}`);
    return item.name;
  }
}

/** @type {(input: Input, json: any) => void} */
function readParts(input, json) {
  const { isEditable } = json;
  json.bones = [];
  input.list((index) => {
    const bone = { name: input.text(), parent: index > 0 ? input.nameIn(json.bones) : undefined };
    const pose = input.floats('rotation x y scaleX scaleY shearX shearY length');
    json.bones.push({ ...bone, ...pose, transform: TRANSFORM_MODES[input.count()], skin: input.flag() });
    if (isEditable) input.color();
  });
  json.slots = input.list(() => {
    const slot = { name: input.text(), bone: input.nameIn(json.bones), color: input.color() };
    const dark = input.color();
    return {
      ...slot,
      dark: dark === 'ffffffff' ? undefined : dark.slice(2),
      attachment: input.sharedText(),
      blend: BLEND_MODES[input.count()],
    };
  });

  /** @param {any[]} targets */
  const constraint = (targets) => ({
    name: input.text(),
    order: input.count(),
    skin: input.flag(),
    bones: input.list(() => input.nameIn(json.bones)),
    target: input.nameIn(targets),
  });
  json.ik = input.list(() => ({ ...constraint(json.bones), ...readIkSettings(input), uniform: input.flag() }));
  json.transform = input.list(() => ({
    ...constraint(json.bones),
    local: input.flag(),
    relative: input.flag(),
    ...input.floats('rotation x y scaleX scaleY shearY rotateMix translateMix scaleMix shearMix'),
  }));
  json.path = input.list(() => ({
    ...constraint(json.slots),
    positionMode: ['fixed', 'percent'][input.count()],
    spacingMode: ['length', 'fixed', 'percent'][input.count()],
    rotateMode: ['tangent', 'chain', 'chainScale'][input.count()],
    ...input.floats('rotation position spacing rotateMix translateMix'),
  }));
}

/** @param {Input} input */
const readIkSettings = (input) => ({
  ...input.floats('mix softness'),
  bendPositive: input.byte() > 0,
  compress: input.flag(),
  stretch: input.flag(),
});

/** @type {(input: Input, count: number) => number[]} */
function readVertices(input, count) {
  if (!input.flag()) return input.list(input.float, 2 * count);
  const readWeights = () => input.list(() => [input.count(), input.float(), input.float(), input.float()]);
  return input.list(readWeights, count).flatMap((weights) => [weights.length, ...weights.flat()]);
}

/** @param {Input} input */
function readOutline(input) {
  const vertexCount = input.count();
  return { vertexCount, vertices: readVertices(input, vertexCount) };
}

/** What follows each type's name. @type {Record<string, (input: Input, json: any) => object>} */
const ATTACHMENT_READERS = {
  region: (input) => ({
    path: input.sharedText(),
    ...input.floats('rotation x y scaleX scaleY width height'),
    color: input.color(),
  }),
  boundingbox: readOutline,
  mesh(input, { isEditable }) {
    const mesh = { path: input.sharedText(), color: input.color(), uvs: input.list(input.float, 2 * input.count()) };
    return {
      ...mesh,
      triangles: input.list(input.short),
      vertices: readVertices(input, mesh.uvs.length / 2),
      hull: input.count(),
      ...(isEditable && { edges: input.list(input.short), ...input.floats('width height') }),
    };
  },
  linkedmesh: (input, { isEditable }) => ({
    path: input.sharedText(),
    color: input.color(),
    skin: input.sharedText(),
    parent: input.sharedText(),
    deform: input.flag(),
    ...(isEditable && input.floats('width height')),
  }),
  path(input) {
    const path = { closed: input.flag(), constantSpeed: input.flag(), ...readOutline(input) };
    return { ...path, lengths: input.list(input.float, Math.floor(path.vertexCount / 3)) };
  },
  point: (input) => input.floats('rotation x y'),
  clipping: (input, json) => ({ end: input.nameIn(json.slots), ...readOutline(input) }),
};

/** @type {(input: Input, json: any) => Record<string, any>} */
const readAttachments = (input, json) =>
  input.table(() => [
    input.nameIn(json.slots),
    input.table(() => {
      const [key, name, type] = [input.sharedText(), input.sharedText(), ATTACHMENT_TYPES[input.byte()]];
      if (!type) throw new Error(`its attachment ${key} is of no known type`);
      const attachment = { name, type, ...ATTACHMENT_READERS[type](input, json) };
      // The editor's colour follows what is not drawn.
      if (json.isEditable && !/region|mesh/.test(type)) input.color();
      return [key, attachment];
    }),
  ]);

/** @type {(input: Input, json: any) => object[]} */
function readSkins(input, json) {
  const attachments = readAttachments(input, json);
  const namesIn = (/** @type {string} */ kind) => [kind, input.list(() => input.nameIn(json[kind]))];
  const others = input.list(() => ({
    name: input.sharedText(),
    ...Object.fromEntries(['bones', 'ik', 'transform', 'path'].map(namesIn)),
    attachments: readAttachments(input, json),
  }));
  return Object.keys(attachments).length > 0 ? [{ name: 'default', attachments }, ...others] : others;
}

/** A curve follows each key but the last. @type {(input: Input, readValues: () => object) => object[]} */
function readCurvedKeys(input, readValues) {
  const count = input.count();
  return input.list((index) => {
    const key = { time: input.float(), ...readValues() };
    const kind = index < count - 1 ? input.byte() : 0;
    return kind === 0 ? key : { ...key, curve: kind === 1 ? 'stepped' : input.list(input.float, 4) };
  }, count);
}

/** @type {(input: Input, json: any) => object} */
function readAnimation(input, json) {
  const curved = (/** @type {string} */ names) => () => readCurvedKeys(input, () => input.floats(names));
  /** @type {(owners: any[], read: () => unknown) => object} */
  const forEach = (owners, read) => input.table(() => [input.nameIn(owners), read()]);
  /** @param {Record<string, () => unknown>} readers In the order of the kinds' numbers. */
  const ofKinds = (readers) => () =>
    input.table(() => {
      const kind = Object.keys(readers)[input.byte()];
      if (!kind) throw new Error('it has a timeline of no known kind');
      return [kind, readers[kind]()];
    });

  const slotTimelines = ofKinds({
    attachment: () => input.list(() => ({ time: input.float(), name: input.sharedText() })),
    color: () => readCurvedKeys(input, () => ({ color: input.color() })),
    twoColor: () => readCurvedKeys(input, () => ({ light: input.color(), dark: input.color().slice(2) })),
  });
  function readDeform() {
    const count = input.count();
    return count === 0 ? {} : { offset: input.count(), vertices: input.list(input.float, count) };
  }
  function readEvent() {
    const key = { time: input.float(), name: input.nameIn(json.eventList), int: input.integer(), float: input.float() };
    return {
      ...key,
      string: input.flag() ? input.text() : undefined,
      ...(json.events[key.name].audio && input.floats('volume balance')),
    };
  }
  const readMove = () => ({ slot: input.nameIn(json.slots), offset: input.count() });
  return {
    slots: forEach(json.slots, slotTimelines),
    bones: forEach(
      json.bones,
      ofKinds({ rotate: curved('angle'), translate: curved('x y'), scale: curved('x y'), shear: curved('x y') }),
    ),
    ik: forEach(json.ik, () => readCurvedKeys(input, () => readIkSettings(input))),
    transform: forEach(json.transform, curved('rotateMix translateMix scaleMix shearMix')),
    path: forEach(
      json.path,
      ofKinds({ position: curved('position'), spacing: curved('spacing'), mix: curved('rotateMix translateMix') }),
    ),
    deform: forEach(json.skins, () =>
      forEach(json.slots, () => input.table(() => [input.sharedText(), readCurvedKeys(input, readDeform)])),
    ),
    drawOrder: input.list(() => ({ time: input.float(), offsets: input.list(readMove) })),
    events: input.list(readEvent),
  };
}

/** @type {(bytes: Uint8Array, decodeText: (bytes: Uint8Array) => string) => string | undefined} */
exports.versionOfBinary = function versionOfBinary(bytes, decodeText) {
  // From version 4 the hash is eight bytes, and not a text.
  const newer = /^[4-9]\.\d.*/.exec(String.fromCharCode(...bytes.subarray(9, 9 + bytes[8] - 1)));
  if (newer) return newer[0];
  const input = new Input(bytes, decodeText);
  input.text();
  return input.text();
};

/**
 * @param {Uint8Array} bytes
 * @param {(bytes: Uint8Array) => string} decodeText
 */
exports.readBinary = function readBinary(bytes, decodeText) {
  const input = new Input(bytes, decodeText);
  const skeleton = { hash: input.text(), spine: input.text() };
  if (!skeleton.spine?.startsWith('3.8')) throw new Error('it is no binary skeleton of Spine 3.8, which Creator needs');
  /** @type {any} */
  const json = { skeleton: { ...skeleton, ...input.floats('x y width height') }, isEditable: input.flag() };
  if (json.isEditable) Object.assign(json.skeleton, { fps: input.float(), images: input.text(), audio: input.text() });
  input.strings = input.list(input.text);
  readParts(input, json);
  json.skins = readSkins(input, json);
  json.eventList = input.list(() => {
    const event = {
      name: input.sharedText(),
      int: input.integer(),
      float: input.float(),
      string: input.text(),
      audio: input.text(),
    };
    return { ...event, ...(event.audio && input.floats('volume balance')) };
  });
  json.events = Object.fromEntries(json.eventList.map((/** @type {any} */ event) => [event.name, event]));
  json.animations = input.table(() => [input.text(), readAnimation(input, json)]);
  return json;
};
