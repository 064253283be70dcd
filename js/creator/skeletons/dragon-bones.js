'use strict';
// The global `dragonBones`, as Cocos binds it: the factory that keeps the data and builds armatures, and their clock.

const { error, warn } = require('native:log');
const { decodeText } = require('native:media');
const { defineClasses } = require('../../device/classes.js');
const armatures = require('../../skeleton/dragon-bones/armature.js');
const { readBinary } = require('../../skeleton/dragon-bones/binary.js');
const records = require('../../skeleton/dragon-bones/data.js');
const values = require('../../skeleton/dragon-bones/values.js');
const { addGettersAndSetters, addNoOps, exposeMethods } = require('../../skeleton/members.js');
const { attachUtils } = require('./attached-nodes.js');
const { CCArmatureDisplay, defineCacheDisplay } = require('./dragon-bones-displays.js');
const { scheduled } = require('./schedule.js');
const { readSkeleton } = require('./sources.js');

/** @typedef {InstanceType<typeof armatures.Armature>} Armature */

const DEEPEST_NESTING = 16;
const KNOWN_VERSIONS = ['4.0', '4.5', '5.0', '5.5'];

/** @param {any} source */
function readData(source) {
  const json = source instanceof Uint8Array ? readBinary(source, decodeText) : source;
  if (json.version && ![json.version, json.compatibleVersion].some((version) => KNOWN_VERSIONS.includes(version)))
    throw new Error(`it is of DragonBones ${json.version}, and a phone takes only ${KNOWN_VERSIONS.join(', ')}`);
  return new records.DragonBonesData(json);
}

class WorldClock {
  static getStaticClock = () => factory.clock;
  timeScale = 1;
  clock = null;
  /** @type {Set<Armature>} */
  #armatures = new Set();

  /** @param {Armature} armature */
  add(armature) {
    if (armature.parent) return;
    this.#armatures.add(armature);
    armature.clock = this;
    scheduled.add(factory);
  }

  /** @param {Armature} armature */
  remove(armature) {
    this.#armatures.delete(armature);
  }

  /** @param {Armature} armature */
  contains(armature) {
    return this.#armatures.has(armature);
  }

  clear() {
    this.#armatures.clear();
  }

  /** @param {number} seconds */
  advanceTime(seconds) {
    for (const armature of this.#armatures) armature.advanceTime(Math.fround(seconds * this.timeScale));
  }
}
addGettersAndSetters(WorldClock, 'clock');
addNoOps(WorldClock, 'render');

class BaseFactory {
  clock = new WorldClock();
  timeScale = 1;
  soundEventManager = new CCArmatureDisplay();
  /** @type {Map<string, InstanceType<typeof records.DragonBonesData>>} */
  #data = new Map();
  /** @type {Map<string, any[]>} */
  #atlases = new Map();
  /** Events wait until every armature has been advanced. @type {[Armature, any][]} */
  #events = [];

  /** @type {(jsonOrPath: string, name?: string) => any} */
  parseDragonBonesDataOnly(jsonOrPath, name = '') {
    return readSkeleton('the DragonBones skeleton', name, String(jsonOrPath), readData);
  }

  /** @type {BaseFactory['parseDragonBonesDataOnly']} */
  parseDragonBonesData(jsonOrPath, name) {
    const data = this.parseDragonBonesDataOnly(jsonOrPath, name);
    this.addDragonBonesData(data, name);
    return data;
  }

  /** @type {(data: any, name?: string) => void} */
  addDragonBonesData(data, name) {
    this.#data.set(name || data.name, data);
  }

  /** @param {string} name */
  getDragonBonesData(name) {
    return this.#data.get(name) ?? null;
  }

  /** @param {string} name */
  removeDragonBonesData(name) {
    this.#data.delete(name);
  }

  /** A key is the ids of a skeleton's asset and of its atlas. @param {string} uuid */
  removeDragonBonesDataByUUID(uuid) {
    for (const key of this.#data.keys()) if (key.includes(uuid)) this.#data.delete(key);
  }

  /** @type {(json: string, texture: unknown, name?: string) => unknown} */
  parseTextureAtlasData(json, texture, name) {
    const atlas = readSkeleton(
      'the DragonBones atlas',
      name ?? '',
      json,
      (parsed) => new records.TextureAtlasData(parsed, texture),
    );
    this.addTextureAtlasData(Object.assign(atlas, name && { name }), name);
    return atlas;
  }

  /** @type {(atlas: any, name?: string) => void} */
  addTextureAtlasData(atlas, name = atlas.name) {
    this.#atlases.set(name, [...new Set([...(this.#atlases.get(name) ?? []), atlas])]);
  }

  /** @param {string} name */
  removeTextureAtlasData(name) {
    this.#atlases.delete(name);
  }

  /** @type {(name: string, index: number) => unknown} */
  getTextureAtlasDataByIndex(name, index) {
    return this.#atlases.get(name)?.find((atlas) => atlas.renderTexture?.realTextureIndex === index) ?? null;
  }

  /** @type {(name: string, index: number) => void} */
  removeTextureAtlasDataByIndex(name, index) {
    const atlas = this.getTextureAtlasDataByIndex(name, index);
    this.#atlases.set(
      name,
      (this.#atlases.get(name) ?? []).filter((other) => other !== atlas),
    );
  }

  clear() {
    this.#data.clear();
    this.#atlases.clear();
  }

  /** With no key, every skeleton is searched. @type {(name: string, key?: string) => any} */
  getArmatureData(name, key) {
    const searched = key ? [this.#data.get(key)] : [...this.#data.values()];
    return searched.map((data) => data?.getArmature(name)).find(Boolean) ?? null;
  }

  /** @type {(name: string, key?: string, skinName?: string, atlasName?: string) => Armature | null} */
  buildArmature(name, key = '', skinName = '', atlasName = '') {
    const data = this.getArmatureData(name, key);
    if (!data) warn(`DragonBones: there is no armature "${name}" in ${key}`);
    return data && this.#build(data, skinName, atlasName || key, []);
  }

  /** @type {(data: any, skinName: string, atlasName: string, outer: any[]) => Armature} */
  #build(data, skinName, atlasName, outer) {
    const atlases = this.#atlases.get(atlasName);
    const armature = new armatures.Armature(data, {
      warn: (message) => warn(`DragonBones: ${message}`),
      lackImage: (path) =>
        error(`the DragonBones armature "${data.name}" shows the image "${path}", which its atlas lacks`),
      send: (sender, event) => void this.#events.push([sender, event]),
      findTexture: (name) =>
        (atlases ?? [...this.#atlases.values()].flat()).map((atlas) => atlas.getTexture(name)).find(Boolean),
      buildChild: (name) => {
        const child = outer.length < DEEPEST_NESTING && data.parent.getArmature(name);
        // An armature that shows itself, at any remove, would never end.
        if (child === data || outer.includes(child)) return null;
        return child ? this.#build(child, '', atlasName, [...outer, data]) : null;
      },
    });
    new CCArmatureDisplay().dbInit(armature);
    for (const skin of [data.defaultSkin, data.getSkin(skinName)]) this.replaceSkin(armature, skin);
    return armature;
  }

  /** @type {(armature: Armature, skin: any, isOverride?: boolean, excluded?: string[]) => boolean} */
  replaceSkin(armature, skin, isOverride = false, excluded = []) {
    const changed = armature.slots.filter(
      ({ name }) => skin && !excluded.includes(name) && (isOverride || skin.displays.has(name)),
    );
    for (const slot of changed) slot.setRawDisplayDatas(skin.displays.get(slot.name));
    return changed.length > 0;
  }

  /** @type {(armature: Armature, skin: unknown, excluded?: string[]) => boolean} */
  changeSkin(armature, skin, excluded) {
    return this.replaceSkin(armature, skin, false, excluded);
  }

  /** @type {(armature: Armature, data: any, isOverride?: boolean) => boolean} */
  replaceAnimation({ animation }, data, isOverride = true) {
    animation.animations = { ...(!isOverride && animation.animations), ...data.animations };
    return true;
  }

  /** @type {(slot: any, display: unknown, index?: number) => void} */
  replaceDisplay(slot, display, index) {
    slot.replaceDisplayData(display, index);
  }

  /** @type {(key: string, armatureName: string, slotName: string, displayName: string, slot: any, index?: number) => boolean} */
  replaceSlotDisplay(key, armatureName, slotName, displayName, slot, index) {
    const display = this.getArmatureData(armatureName, key)?.defaultSkin?.getDisplay(slotName, displayName);
    if (!display || !slot) return false;
    const texture = this.#atlases
      .get(key.split('#').pop() ?? '')
      ?.map((atlas) => atlas.getTexture(display.path))
      .find(Boolean);
    slot.replaceDisplayData(Object.assign(Object.create(display), { texture }), index);
    return true;
  }

  /** @param {number} seconds */
  update(seconds) {
    this.clock.advanceTime(seconds * this.timeScale);
    for (const [armature, event] of this.#events) {
      armature.proxy.dispatchDBEvent(event.type, event);
      if (event.type === 'soundEvent') this.soundEventManager.dispatchDBEvent(event.type, event);
    }
    this.#events.length = 0;
  }
}
addGettersAndSetters(BaseFactory, 'clock timeScale soundEventManager');

class CCFactory extends BaseFactory {
  static getInstance = () => factory;
  static getFactory = () => factory;
  static getClock = () => factory.clock;
  static isInit = () => true;
  static destroyFactory() {}

  /** @type {BaseFactory['parseDragonBonesData']} */
  parseDragonBonesDataByPath(jsonOrPath, key = '') {
    return this.getDragonBonesData(key) ?? this.parseDragonBonesData(jsonOrPath, key);
  }

  /** @type {(...args: Parameters<BaseFactory['buildArmature']>) => unknown} */
  buildArmatureDisplay(...args) {
    const armature = this.buildArmature(...args);
    if (armature) this.add(armature);
    return armature?.proxy ?? null;
  }

  /** @param {Armature} armature */
  add(armature) {
    this.clock.add(armature);
  }

  /** @param {Armature} armature */
  remove(armature) {
    this.clock.remove(armature);
  }

  getDragonBones() {
    return this;
  }

  stopSchedule() {
    scheduled.delete(this);
  }
}
addNoOps(CCFactory, 'render handleTextureAtlasData');

/** @type {CCFactory} */
const factory = new CCFactory();

exports.dragonBones = exposeMethods({
  ...{ ...values.classes, ...records, ...armatures, ...attachUtils },
  ...require('../../skeleton/dragon-bones/animation.js'),
  ...{ BaseFactory, CCArmatureDisplay, CCFactory, WorldClock, CCArmatureCacheDisplay: defineCacheDisplay(factory) },
  ...{ CCSlot: armatures.Slot, CCTextureAtlasData: records.TextureAtlasData, CCTextureData: records.TextureData },
  ...defineClasses({
    ArmatureCacheMgr: {
      singleton: true,
      noOps: 'buildArmatureCache removeArmatureCache',
      statics: { destroyInstance() {} },
    },
  }),
});
