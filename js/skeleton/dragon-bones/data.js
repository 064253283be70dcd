'use strict';
// DragonBones' data, from the JSON of versions 4 and 5. Every armature of an asset shares it.

const { addGettersAndSetters, addNoOps, checkPartCounts } = require('../members.js');
const plane = require('../plane.js');
const { readActionKeys, readColor, readTimelines } = require('./timelines.js');
const { BaseObject, BoundingBoxData, Transform, UserData, matrixOf, readActions } = require('./values.js');

/** @type {<T extends {name: string}>(list: T[], name: string) => T | null} */
const named = (list, name) => list.find((item) => item.name === name) ?? null;
/** @param {{userData?: object}} json */
const userDataOf = ({ userData }) => (userData ? new UserData(userData) : null);
/** A stored matrix is a, b, c, d, tx, ty by columns. @type {(numbers: number[], at?: number) => plane.Matrix} */
const matrixAt = (numbers, at = 0) => ({
  a: numbers[at],
  c: numbers[at + 1],
  b: numbers[at + 2],
  d: numbers[at + 3],
  x: numbers[at + 4],
  y: numbers[at + 5],
});

class BoneData extends BaseObject {
  /** @type {BoneData | null} */
  parent = null;

  /** @param {any} json */
  constructor(json) {
    super();
    const { inheritTranslation = true, inheritRotation = true, inheritScale = true, inheritReflection = true } = json;
    this.name = json.name;
    this.length = json.length ?? 0;
    this.transform = this.transfrom = Transform.read(json.transform);
    this.inherits = { inheritTranslation, inheritRotation, inheritScale, inheritReflection };
    this.userData = userDataOf(json);
  }
}
addGettersAndSetters(BoneData, 'parent transfrom userData');

class SlotData extends BaseObject {
  /** @type {(armature: ArmatureData, json: any) => SlotData} */
  static read(armature, json) {
    const { name, parent, displayIndex = 0, blendMode = 'normal' } = json;
    const actions = readActions(json, { slot: name });
    return Object.assign(new SlotData(), {
      name,
      parent: armature.needBone(parent),
      displayIndex,
      blendMode,
      color: readColor(json.color),
      actions,
      userData: userDataOf(json),
    });
  }

  static createColor = () => readColor();
  static getDefaultColor = () => readColor();
  name = '';
}
addGettersAndSetters(SlotData, 'parent color blendMode userData');

/** What a slot can show: an image, a mesh, another armature or a bounding box. */
class DisplayData {
  /** @type {{bone: number, weight: number, x: number, y: number}[][] | undefined} For each vertex of a skinned mesh. */
  pulls;
  /** What takes an offset of a vertex into each of its bones' spaces. @type {plane.Matrix[]} */
  #toBones = [];

  /** @param {any} json */
  constructor(json) {
    const { name, path = name, type = 'image', pivot, weights, slotPose, bonePose, vertices = [] } = json;
    this.path = path;
    this.type = ['image', 'armature', 'mesh', 'boundingBox'][type] ?? type;
    this.share = json.share;
    this.skinName = json.skin;
    this.geometry = json.offset;
    this.uvs = json.uvs;
    this.triangles = json.triangles;
    this.actions = readActions(json);
    this.pivot = [pivot?.x ?? 0.5, pivot?.y ?? 0.5];
    this.name = name;
    this.vertices = vertices;
    this.matrix = matrixOf(Transform.read(json.transform));
    this.boundingBox = type === 'boundingBox' ? new BoundingBoxData(json) : null;
    this.pulls = json.pulls ?? (weights && this.#readPulls(weights, matrixAt(slotPose), bonePose));
  }

  /** For each vertex a count, and then that many of bone, weight. @type {(weights: number[], slotPose: plane.Matrix, bonePose: number[]) => DisplayData['pulls']} */
  #readPulls(weights, slotPose, bonePose) {
    for (let at = 0; at < bonePose.length; at += 7)
      this.#toBones[bonePose[at]] = plane.multiply(plane.invert(matrixAt(bonePose, at + 1)), slotPose);
    const pulls = [];
    for (let at = 0; at < weights.length;) {
      const [x, y] = this.vertices.slice(2 * pulls.length, 2 * pulls.length + 2);
      const list = [];
      for (let left = weights[at++]; left > 0 && at < weights.length; left--, at += 2) {
        const [localX, localY] = plane.apply(this.#toBones[weights[at]], x, y);
        list.push({ bone: weights[at], weight: weights[at + 1], x: localX, y: localY });
      }
      pulls.push(list);
    }
    return pulls;
  }

  /** A deform key as an x, y for each vertex, or in a skinned mesh for each pull. @type {(key: any) => number[]} */
  readOffsets({ offset = 0, vertices = [], isPerBone }) {
    if (isPerBone) return vertices;
    const offsets = this.vertices.map(
      (/** @type {unknown} */ _, /** @type {number} */ index) => vertices[index - offset] ?? 0,
    );
    if (!this.pulls) return offsets;
    return this.pulls.flatMap((list, vertex) =>
      list.flatMap(({ bone }) =>
        plane.apply({ ...this.#toBones[bone], x: 0, y: 0 }, offsets[2 * vertex], offsets[2 * vertex + 1]),
      ),
    );
  }
}

class SkinData extends BaseObject {
  /** By slot. @type {Map<string, any[]>} */
  displays = new Map();

  /** @param {any} json */
  constructor({ name, slot = [] }) {
    super();
    this.name = name || 'default';
    for (const { name: slotName, display = [] } of slot)
      this.displays.set(
        slotName,
        display.map((/** @type {unknown} */ json) => json && new DisplayData(json)),
      );
  }

  /** @type {(slot: string, name: string) => any} */
  getDisplay(slot, name) {
    return this.displays.get(slot)?.find((display) => display?.name === name) ?? null;
  }

  /** @type {(slot: string, display: unknown) => void} */
  addDisplay(slot, display) {
    this.displays.set(slot, [...(this.displays.get(slot) ?? []), display]);
  }
}

class AnimationData {
  #json;
  /** @type {import('./timelines.js').Timeline[] | undefined} */
  #timelines;

  /**
   * @param {ArmatureData} parent
   * @param {any} json
   */
  constructor(parent, json) {
    this.#json = json;
    this.parent = parent;
    this.name = json.name || 'default';
    this.frameCount = Math.max(json.duration ?? 1, 1);
    this.duration = Math.fround(this.frameCount / parent.frameRate);
    this.playTimes = json.playTimes ?? 1;
    this.fadeInTime = json.fadeInTime ?? 0;
    this.scale = json.scale ?? 1;
    this.actionKeys = this.actionTimeline = readActionKeys(json, parent.frameRate);
  }

  /** They are read when a pose is first asked for. */
  get timelines() {
    try {
      return (this.#timelines ??= readTimelines(this.#json, this.parent));
    } catch (/** @type {any} */ cause) {
      throw new Error(`the DragonBones animation ${this.name} cannot be read: ${cause.message}`, { cause });
    }
  }

  get zOrderTimeline() {
    return this.timelines.find(({ kind }) => kind === 'order') ?? null;
  }
}
addGettersAndSetters(AnimationData, 'parent actionTimeline zOrderTimeline');
addNoOps(AnimationData, 'addConstraintTimeline getBoneCachedFrameIndices getSlotCachedFrameIndices');

class ArmatureData extends BaseObject {
  /**
   * @param {DragonBonesData} parent
   * @param {any} json
   */
  constructor(parent, json) {
    super();
    this.parent = parent;
    this.name = json.name;
    checkPartCounts(json, 'bone slot ik skin');
    this.type = 0;
    this.frameRate = json.frameRate || parent.frameRate;
    this.aabb = { x: 0, y: 0, width: 0, height: 0, ...json.aabb };
    this.userData = userDataOf(json);
    /** In the file's order, which is what meshes count by. @type {BoneData[]} */
    this.bones = (json.bone ?? []).map((/** @type {unknown} */ bone) => new BoneData(bone));
    this.bones.forEach(
      (bone, index) => (bone.parent = json.bone[index].parent ? this.needBone(json.bone[index].parent) : null),
    );
    for (const bone of this.bones) {
      let depth = 0;
      for (let above = bone.parent; above; above = above.parent)
        if (++depth > this.bones.length) throw new Error(`its bone ${bone.name} hangs from itself`);
    }
    /** @type {any[]} */
    this.slots = (json.slot ?? []).map((/** @type {unknown} */ slot) => SlotData.read(this, slot));
    /** @type {any[]} */
    this.constraints = (json.ik ?? []).map(
      (/** @type {any} */ { name, bone, target, chain = 0, weight = 1, bendPositive = true }) => ({
        name,
        weight,
        // Some exporters write this one as a text.
        bendPositive: String(bendPositive) !== 'false',
        bone: this.needBone(bone),
        target: this.needBone(target),
        isChain: chain > 0 && Boolean(this.needBone(bone).parent),
      }),
    );
    /** @type {SkinData[]} */
    this.skins = (json.skin ?? []).map((/** @type {unknown} */ skin) => new SkinData(skin));
    this.defaultSkin = this.getSkin('default') ?? this.skins[0] ?? null;
    /** @type {Record<string, AnimationData>} */
    this.animations = {};
    /** @type {string[]} */
    this.animationNames = [];
    for (const animation of json.animation ?? []) {
      const data = new AnimationData(this, animation);
      if (this.getAnimation(data.name)) continue;
      this.animations[data.name] = data;
      this.animationNames.push(data.name);
    }
    this.defaultActions = readActions({ actions: json.defaultActions });
    this.defaultAnimation =
      this.getAnimation(this.defaultActions[0]?.name) ?? this.getAnimation(this.animationNames[0]);
  }

  /** @param {string} name */
  needBone(name) {
    const bone = this.getBone(name);
    if (!bone) throw new Error(`it names "${name}", which is not among the bones of ${this.name}`);
    return bone;
  }

  /** @type {(name: string) => BoneData | null} */
  getBone(name) {
    return named(this.bones, name);
  }

  /** @param {string} name */
  getSlot(name) {
    return named(this.slots, name);
  }

  /** @type {(name: string) => SkinData | null} */
  getSkin(name) {
    return named(this.skins, name);
  }

  /** @param {string} name */
  getConstraint(name) {
    return named(this.constraints, name);
  }

  /** @type {(name: string) => AnimationData | null} */
  getAnimation(name) {
    return Object.hasOwn(this.animations, name) ? this.animations[name] : null;
  }

  /** A binary file names a mesh by its place. @type {(skin: string, slot: string, name: string | number) => any} */
  getMesh(skin, slot, name) {
    if (typeof name === 'string') return this.getSkin(skin)?.getDisplay(slot, name) ?? null;
    return (
      this.skins.flatMap(({ displays }) => displays.get(slot) ?? []).find((display) => display?.geometry === name) ??
      null
    );
  }

  getAABB() {
    return this.aabb;
  }
}
addGettersAndSetters(ArmatureData, 'parent type userData defaultSkin defaultAnimation animationNames');
addNoOps(ArmatureData, 'addAction addConstraint sortBones');

class DragonBonesData extends BaseObject {
  /** Throws an Error whose message says what is wrong with "it". @param {any} json */
  constructor(json) {
    super();
    if (!Array.isArray(json?.armature)) throw new Error('it has no armatures');
    this.name = json.name ?? '';
    this.version = json.version;
    this.frameRate = json.frameRate || 24;
    this.userData = userDataOf(json);
    /** @type {ArmatureData[]} */
    this.armatures = json.armature.map((/** @type {unknown} */ armature) => new ArmatureData(this, armature));
  }

  get armatureNames() {
    return this.armatures.map(({ name }) => name);
  }

  /** @param {string} name */
  getArmature(name) {
    return named(this.armatures, name);
  }

  /** @param {ArmatureData} armature */
  addArmature(armature) {
    this.armatures.push(armature);
  }
}
addGettersAndSetters(DragonBonesData, 'userData armatureNames');
addNoOps(DragonBonesData, 'getFrameIndices');

class TextureData extends BaseObject {
  static createRectangle = () => ({ x: 0, y: 0, width: 0, height: 0 });

  /** The frame is the image before its empty margins were cut off. @param {any} json @param {TextureAtlasData} parent */
  constructor(json, parent) {
    super();
    const { name = '', x = 0, y = 0, width = 0, height = 0, rotated = false } = json;
    const { frameX = 0, frameY = 0, frameWidth, frameHeight } = json;
    Object.assign(this, { name, parent, rotated, region: { x, y, width, height } });
    this.frame =
      frameWidth > 0 && frameHeight > 0 ? { x: frameX, y: frameY, width: frameWidth, height: frameHeight } : null;
  }
}
addGettersAndSetters(TextureData, 'parent region frame');

class TextureAtlasData extends BaseObject {
  /**
   * @param {any} json
   * @param {any} renderTexture What the engine gave for the page.
   */
  constructor({ name = '', width = 0, height = 0, scale = 1, SubTexture = [] }, renderTexture) {
    super();
    Object.assign(this, { name, width, height, scale, renderTexture });
    /** @type {Map<string, unknown>} */
    this.textures = new Map(SubTexture.map((/** @type {any} */ json) => [json.name, new TextureData(json, this)]));
  }

  /** @param {string} name */
  getTexture(name) {
    return this.textures.get(name) ?? null;
  }

  createTexture() {
    return new TextureData({}, this);
  }

  /** @param {{name: string}} texture */
  addTexture(texture) {
    this.textures.set(texture.name, texture);
  }
}
addGettersAndSetters(TextureAtlasData, 'renderTexture');

module.exports = {
  AnimationData,
  ArmatureData,
  BoneData,
  DragonBonesData,
  SkinData,
  SlotData,
  TextureAtlasData,
  TextureData,
};
