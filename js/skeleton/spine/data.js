'use strict';
// A Spine skeleton's data, from the JSON of versions 3.5 to 3.8. Every skeleton of an asset shares it.

const { addGettersAndSetters, checkPartCounts, split } = require('../members.js');
const { readAtlas } = require('./atlas.js');
const { NO_REGION, readAttachment } = require('./attachments.js');
const { Color } = require('./color.js');
const { BLEND_MODES } = require('./parts.js');
const { Animation, readEventValues, readTimelines } = require('./timelines.js');

const TRANSFORM_MODES = split('normal onlytranslation norotationorreflection noscale noscaleorreflection');

/** @type {(names: string[], name?: string) => number} */
const numberOf = (names, name = '') => Math.max(0, names.indexOf(name.toLowerCase()));

/**
 * A class of plain fields, with Cocos' getters and setters.
 * @param {string} name
 * @param {string} fields
 * @param {string} [channels] The fields that timelines change, in the order in which a pose keeps them.
 * @returns {any}
 */
function record(name, fields, channels = '', Parent = class {}) {
  const type = { [name]: class extends Parent {} }[name];
  addGettersAndSetters(type, `${fields} ${channels}`);
  return Object.assign(type, { channels });
}

const BoneData = record(
  'BoneData',
  'index name parent length transformMode skinRequired',
  'x y rotation scaleX scaleY shearX shearY',
);
const SlotData = record('SlotData', 'index name boneData color darkColor attachmentName blendMode');
Object.assign(SlotData.prototype, {
  /** @this {any} */
  hasDarkColor() {
    return this.isTinted;
  },
  /** @this {any} @param {boolean} isTinted */
  setHasDarkColor(isTinted) {
    this.isTinted = isTinted;
  },
});
const EventData = record('EventData', 'name intValue floatValue stringValue audioPath volume balance');
const ConstraintData = record('ConstraintData', 'name order skinRequired bones target');
const IkConstraintData = record(
  'IkConstraintData',
  'uniform',
  'mix softness bendDirection compress stretch',
  ConstraintData,
);
const TransformConstraintData = record(
  'TransformConstraintData',
  'local relative offsetRotation offsetX offsetY offsetScaleX offsetScaleY offsetShearY',
  'rotateMix translateMix scaleMix shearMix',
  ConstraintData,
);
const PathConstraintData = record(
  'PathConstraintData',
  'positionMode spacingMode rotateMode offsetRotation',
  'position spacing rotateMix translateMix',
  ConstraintData,
);

class Skin {
  /** By slot, and then by name. @type {Map<string, any>[]} */
  #attachments = [];
  /** Those that are active only under this skin. @type {any[]} */
  bones = [];
  /** @type {any[]} */
  constraints = [];

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @type {(slot: number, name: string) => any} */
  getAttachment(slot, name) {
    return this.#attachments[slot]?.get(name) ?? null;
  }

  /** @type {(slot: number, name: string, attachment: unknown) => void} */
  setAttachment(slot, name, attachment) {
    (this.#attachments[slot] ??= new Map()).set(name, attachment);
  }

  /** @type {Skin['setAttachment']} */
  addAttachment(slot, name, attachment) {
    this.setAttachment(slot, name, attachment);
  }

  /** @type {(slot: number, name: string) => void} */
  removeAttachment(slot, name) {
    this.#attachments[slot]?.delete(name);
  }

  /** @type {(slot: number, found?: string[]) => string[]} */
  findNamesForSlot(slot, found = []) {
    found.push(...(this.#attachments[slot]?.keys() ?? []));
    return found;
  }

  /** @type {(slot: number, found?: unknown[]) => unknown[]} */
  findAttachmentsForSlot(slot, found = []) {
    found.push(...(this.#attachments[slot]?.values() ?? []));
    return found;
  }

  getAttachments() {
    return this.#attachments.flatMap((byName, slotIndex) =>
      Array.from(byName, ([name, attachment]) => ({ slotIndex, name, attachment })),
    );
  }

  /** @type {(other: Skin, take?: (attachment: any) => unknown) => void} */
  addSkin(other, take = (/** @type {unknown} */ attachment) => attachment) {
    this.bones = [...new Set([...this.bones, ...other.bones])];
    this.constraints = [...new Set([...this.constraints, ...other.constraints])];
    for (const { slotIndex, name, attachment } of other.getAttachments())
      this.setAttachment(slotIndex, name, take(attachment));
  }

  /** @param {Skin} other */
  copySkin(other) {
    this.addSkin(other, (attachment) => attachment.copy());
  }
}
addGettersAndSetters(Skin, 'name bones constraints');

/** Each list of a skeleton's data, and what Cocos calls one of its items. */
const LISTS = {
  bones: 'Bone',
  slots: 'Slot',
  skins: 'Skin',
  events: 'Event',
  animations: 'Animation',
  ikConstraints: 'IkConstraint',
  transformConstraints: 'TransformConstraint',
  pathConstraints: 'PathConstraint',
};

class SkeletonData {
  /** @type {any[]} */ bones = [];
  /** @type {any[]} */ slots = [];
  /** @type {Skin[]} */ skins = [];
  /** @type {any[]} */ events = [];
  /** @type {Animation[]} */ animations = [];
  /** @type {any[]} */ ikConstraints = [];
  /** @type {any[]} */ transformConstraints = [];
  /** @type {any[]} */ pathConstraints = [];
  /** @type {Skin | null} */
  defaultSkin = null;
  /** What the engine gave for each page of the atlas. @type {Record<string, any>} */
  textures = {};
  channelCount = 0;
  /** @type {Map<string, any>} */
  #byName = new Map();

  /** @type {(list: keyof LISTS, item: any, channelCount?: number) => any} */
  add(list, item, channelCount = split(item.constructor.channels ?? '').length) {
    Object.assign(item, { index: this[list].push(item) - 1, channel: this.channelCount });
    this.channelCount += channelCount;
    if (!this.find(list, item.name)) this.#byName.set(`${list} ${item.name}`, item);
    return item;
  }

  /** @type {(list: keyof LISTS, name: string) => any} */
  find(list, name) {
    return this.#byName.get(`${list} ${name}`) ?? null;
  }

  /** @type {SkeletonData['find']} */
  need(list, name) {
    const item = this.find(list, name);
    if (!item) throw new Error(`it names "${name}", which is not among its ${list}`);
    return item;
  }
}
addGettersAndSetters(
  SkeletonData,
  `${Object.keys(LISTS).join(' ')} defaultSkin name version hash x y width height fps imagesPath audioPath`,
);
for (const [list, kind] of Object.entries(LISTS)) {
  Object.assign(SkeletonData.prototype, {
    /** @this {any} @param {string} name */
    [`find${kind}`](name) {
      return this.find(list, name);
    },
    /** @this {any} @param {string} name */
    [`find${kind}Index`](name) {
      return this.find(list, name)?.index ?? -1;
    },
  });
}

/** @type {(data: SkeletonData, json: any, scale: number) => void} */
function readBonesAndSlots(data, json, scale) {
  for (const bone of json.bones ?? []) {
    const { name, x = 0, y = 0, length = 0, rotation = 0, scaleX = 1, scaleY = 1, shearX = 0, shearY = 0 } = bone;
    data.add(
      'bones',
      Object.assign(new BoneData(), {
        ...{ name, x: x * scale, y: y * scale, length: length * scale, rotation, scaleX, scaleY, shearX, shearY },
        parent: bone.parent === undefined ? null : data.need('bones', bone.parent),
        transformMode: numberOf(TRANSFORM_MODES, bone.transform),
        skinRequired: Boolean(bone.skin),
      }),
    );
  }
  for (const { name, bone, color, dark, attachment = '', blend } of json.slots ?? []) {
    const colors = { color: Color.of(color), darkColor: Color.of(dark ?? '000000'), isTinted: Boolean(dark) };
    const slot = { name, boneData: data.need('bones', bone), attachmentName: attachment };
    data.add('slots', Object.assign(new SlotData(), slot, colors, { blendMode: numberOf(BLEND_MODES, blend) }), 8);
  }
}

/** @type {(data: SkeletonData, json: any, scale: number) => void} */
function readConstraints(data, json, scale) {
  /** @type {(constraint: any, targets: 'bones' | 'slots') => object} */
  const common = ({ name, order = 0, skin = false, bones = [], target }, targets) => ({
    ...{ name, order, skinRequired: skin, target: data.need(targets, target) },
    bones: bones.map((/** @type {string} */ bone) => data.need('bones', bone)),
  });
  for (const ik of json.ik ?? []) {
    const { mix = 1, softness = 0, bendPositive = true, compress = false, stretch = false, uniform = false } = ik;
    const values = { mix, softness: softness * scale, bendDirection: bendPositive ? 1 : -1, compress, stretch };
    data.add('ikConstraints', Object.assign(new IkConstraintData(), common(ik, 'bones'), values, { uniform }));
  }
  for (const transform of json.transform ?? []) {
    const { local = false, relative = false, rotateMix = 1, translateMix = 1, scaleMix = 1, shearMix = 1 } = transform;
    const { rotation = 0, x = 0, y = 0, scaleX = 0, scaleY = 0, shearY = 0 } = transform;
    data.add(
      'transformConstraints',
      Object.assign(new TransformConstraintData(), common(transform, 'bones'), {
        ...{ local, relative, rotateMix, translateMix, scaleMix, shearMix, offsetRotation: rotation },
        ...{ offsetX: x * scale, offsetY: y * scale, offsetScaleX: scaleX, offsetScaleY: scaleY, offsetShearY: shearY },
      }),
    );
  }
  for (const path of json.path ?? []) {
    const { positionMode = 'percent', spacingMode = '', rotateMode = '', rotateMix = 1, translateMix = 1 } = path;
    const [positionScale, spacingScale] = [positionMode, spacingMode].map((mode) => (mode === 'percent' ? 1 : scale));
    data.add(
      'pathConstraints',
      Object.assign(new PathConstraintData(), common(path, 'slots'), {
        ...{ rotateMix, translateMix, positionScale, spacingScale, offsetRotation: path.rotation ?? 0 },
        position: (path.position ?? 0) * positionScale,
        spacing: (path.spacing ?? 0) * spacingScale,
        positionMode: numberOf(['fixed', 'percent'], positionMode),
        spacingMode: numberOf(['length', 'fixed', 'percent'], spacingMode),
        rotateMode: numberOf(['tangent', 'chain', 'chainscale'], rotateMode),
      }),
    );
  }
}

/** @type {(data: SkeletonData, json: any, context: Parameters<typeof readAttachment>[2]) => void} */
function readSkins(data, { skins = [] }, context) {
  /** @type {(() => void)[]} */
  const links = [];
  // To 3.7 the skins are a table by name.
  const list = Array.isArray(skins)
    ? skins
    : Object.entries(skins).map(([name, attachments]) => ({ name, attachments }));
  for (const { name, attachments = {}, bones = [], ik = [], transform = [], path = [] } of list) {
    const skin = data.add('skins', new Skin(name));
    /** @type {(kind: keyof LISTS, names: string[]) => unknown[]} */
    const needAll = (kind, names) => names.map((each) => data.need(kind, each));
    skin.bones = needAll('bones', bones);
    skin.constraints = [
      ...needAll('ikConstraints', ik),
      ...needAll('transformConstraints', transform),
      ...needAll('pathConstraints', path),
    ];
    for (const [slotName, byName] of Object.entries(attachments)) {
      const { index } = data.need('slots', slotName);
      for (const [key, json] of Object.entries(byName)) {
        const attachment = readAttachment(key, json, context);
        skin.setAttachment(index, key, attachment);
        if (!json.parent) continue;
        links.push(() => {
          const parent = data.need('skins', json.skin ?? 'default').getAttachment(index, json.parent);
          if (!parent) throw new Error(`its mesh ${key} is linked to ${json.parent}, which it lacks`);
          attachment.setParentMesh(parent);
        });
      }
    }
  }
  for (const link of links) link();
  data.defaultSkin = data.find('skins', 'default');
}

/**
 * Throws an Error whose message says what is wrong with "it".
 * @param {any} json
 * @param {{atlas?: string, textures?: Record<string, any>, scale?: number}} [options]
 */
function readSkeletonData(json, { atlas = '', textures = {}, scale = 1 } = {}) {
  const header = json.skeleton ?? {};
  const { hash = '', x = 0, y = 0, width = 0, height = 0, fps = 30 } = header;
  const { spine: version = '', images: imagesPath = '', audio: audioPath = '' } = header;
  const data = new SkeletonData();
  Object.assign(data, { name: '', version, hash, x, y, width, height, fps, imagesPath, audioPath, textures });
  checkPartCounts(json, 'bones slots ik transform path skins');
  readBonesAndSlots(data, json, scale);
  readConstraints(data, json, scale);
  const regions = readAtlas(atlas);
  /** @param {string} path */
  const regionOf = (path) => {
    const region = regions.get(path);
    if (region && !textures[region.page]) throw new Error(`the page ${region.page} of its atlas has no texture`);
    return region ?? { ...NO_REGION, lacks: path };
  };
  readSkins(data, json, { scale, regionOf, findSlot: (name) => data.find('slots', name) });
  for (const [name, event] of Object.entries(json.events ?? {}))
    data.add('events', Object.assign(new EventData(), { name, audioPath: event.audio ?? '' }, readEventValues(event)));
  for (const [name, animation] of Object.entries(json.animations ?? {}))
    data.add('animations', new Animation(name, readTimelines(animation, data, scale)));
  return data;
}

const classes = {
  ...{ BoneData, ConstraintData, EventData, IkConstraintData, PathConstraintData, SkeletonData, Skin, SlotData },
  TransformConstraintData,
};
module.exports = { SkeletonData, classes, readSkeletonData };
