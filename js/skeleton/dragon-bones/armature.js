'use strict';
// One instance of a DragonBones armature, with its bones and slots. Its pose is worked out only when something reads it.

const { addGettersAndSetters, addNoOps } = require('../members.js');
const plane = require('../plane.js');
const { Animation } = require('./animation.js');
const { partsOf } = require('./parts.js');
const { makePlacer, poseOfStates } = require('./pose.js');
const { ActionType, BaseObject, Matrix, Transform } = require('./values.js');

/**
 * @typedef {object} Surroundings What an armature needs from the factory that made it.
 * @property {(armature: Armature, event: EventObject) => void} send
 * @property {(name: string) => Armature | null} buildChild
 * @property {(name: string) => unknown} findTexture
 * @property {(path: string) => void} lackImage
 * @property {(message: string) => void} warn
 */

/** Games change a skeleton and its atlas one after the other, as each has loaded. */
const FRAMES_TO_AWAIT_ATLAS = 30;

class EventObject extends BaseObject {
  static actionDataToInstance() {}
  type = '';
  name = '';
  armature = null;
  animationState = null;
  bone = null;
  slot = null;
  data = null;
}
addGettersAndSetters(EventObject, 'armature animationState bone slot data');

class TransformObject extends BaseObject {
  // These are fields, so that they hide the getters that older adapters put on the prototypes.
  name;
  visible = true;
  /** What a script adds to the animation. */
  offset = new Transform();

  /**
   * @param {Armature} armature
   * @param {string} name
   */
  constructor(armature, name) {
    super();
    this.armature = armature;
    this.name = name;
  }

  /** In the data's own space. @returns {plane.Matrix} */
  get matrix() {
    return plane.IDENTITY;
  }

  /** In the space of the armature's node. */
  get world() {
    return plane.multiply(this.armature.toNode, this.matrix);
  }

  get global() {
    return Transform.of(this.world);
  }

  get globalTransformMatrix() {
    return new Matrix(this.world);
  }

  invalidUpdate() {
    this.armature.invalidUpdate();
  }
}
addGettersAndSetters(TransformObject, 'armature name parent visible offset origin global globalTransformMatrix');
addNoOps(TransformObject, 'update updateGlobalTransform');

class Bone extends TransformObject {
  /** @type {Bone | null} */
  parent = null;
  /** 0 ignores the offset, 1 adds it, and 2 takes it alone. */
  offsetMode = 1;
  origin;

  /**
   * @param {Armature} armature
   * @param {import('./data.js').BoneData} boneData
   */
  constructor(armature, boneData) {
    super(armature, boneData.name);
    this.boneData = boneData;
    this.origin = boneData.transform;
  }

  get matrix() {
    return this.armature.place(this);
  }

  /** @type {(other: any) => boolean} */
  contains(other) {
    return Boolean(other?.parent) && (other.parent === this || this.contains(other.parent));
  }
}
addGettersAndSetters(Bone, 'boneData offsetMode');
addNoOps(Bone, 'init updateByConstraint');

class Slot extends TransformObject {
  displayController = '';
  /** @type {any[]} */
  displays = [];
  /** What a script or a stopped animation has left it on. */
  #restingIndex;
  /** By display. @type {(Armature | null | undefined)[]} */
  #children = [];

  /**
   * @param {Armature} armature
   * @param {any} slotData
   */
  constructor(armature, slotData) {
    super(armature, slotData.name);
    this.slotData = slotData;
    this.parent = /** @type {Bone} */ (armature.getBone(slotData.parent.name));
    this.#restingIndex = slotData.displayIndex;
  }

  /** @returns {number} */
  get displayIndex() {
    return (
      (this.displayController !== 'none' && this.#isKeyed
        ? this.armature.pose.get(`display ${this.name}`)
        : undefined) ?? this.#restingIndex
    );
  }

  set displayIndex(index) {
    this.#restingIndex = index;
    this.armature.overridden.add(this);
  }

  /** A script's choice holds until another animation is played. */
  get #isKeyed() {
    return !this.armature.overridden.has(this);
  }

  get displayData() {
    return this.displays[this.displayIndex] ?? null;
  }

  get color() {
    return this.armature.pose.get(`color ${this.name}`) ?? this.slotData.color;
  }

  get matrix() {
    return plane.multiply(this.parent.matrix, this.displayData?.matrix ?? plane.IDENTITY);
  }

  get origin() {
    return Transform.of(this.displayData?.matrix ?? plane.IDENTITY);
  }

  /** It is built when it is first shown, and then plays what its display, or else its own data, asks for. @returns {Armature | null} */
  get childArmature() {
    if (!this.armature.holders.has(this)) return null;
    const index = Math.max(0, this.displayIndex);
    if (this.#children[index] === undefined && this.displayData?.type === 'armature') {
      const child = (this.childArmature = this.armature.surroundings.buildChild(this.displayData.path));
      const [action] = [...this.displayData.actions, ...this.slotData.actions];
      child?.animation.play(action?.name);
    }
    return this.#children[index] ?? null;
  }

  set childArmature(child) {
    const index = Math.max(0, this.displayIndex);
    this.#children[index] = child;
    if (!child) return;
    this.displays[index] ??= { type: 'armature', matrix: plane.IDENTITY };
    this.armature.holders.add(this);
    child.parent = this;
    child.clock?.remove(child);
  }

  /** @returns {unknown} */
  get display() {
    return this.childArmature?.proxy ?? (this.displayData ? this : null);
  }

  /** @param {any} display An armature, or its display. */
  setDisplay(display) {
    this.childArmature = display instanceof Armature ? display : (display?.armature?.() ?? null);
  }

  /** @param {any[] | null} displays */
  setRawDisplayDatas(displays) {
    this.displays = [...(displays ?? [])];
    this.#children = [];
    if (this.displays.some((display) => display?.type === 'armature')) this.armature.holders.add(this);
    if (this.displays.some((display) => this.armature.lacksImageOf(display))) this.armature.doubtful.set(this, 0);
  }

  /** The new display keeps the place of the old one. @type {(display: any, index?: number) => void} */
  replaceDisplayData(display, index = -1) {
    const at = index < 0 ? Math.max(0, this.displayIndex) : index;
    this.displays[at] =
      display && Object.assign(Object.create(display), { matrix: (this.displays[at] ?? display).matrix });
    delete this.#children[at];
    if (display?.type === 'armature') this.armature.holders.add(this);
  }

  get boundingBoxData() {
    return this.displayData?.boundingBox ?? null;
  }

  /** @type {(x: number, y: number) => boolean} */
  containsPoint(x, y) {
    return Boolean(this.boundingBoxData?.containsPoint(...plane.apply(plane.invert(this.world), x, y)));
  }

  /** @type {(...segment: number[]) => number} */
  intersectsSegment(...segment) {
    return (
      this.boundingBoxData?.intersectsSegment(...plane.applyToAll(plane.invert(this.world), segment.slice(0, 4))) ?? 0
    );
  }

  getTexture() {
    return this.armature.findTexture(this.displayData?.path)?.parent.renderTexture ?? null;
  }
}
addGettersAndSetters(Slot, 'slotData childArmature display boundingBoxData');
addNoOps(Slot, '_updateColor _setZorder updateTransformAndMatrix updateWorldMatrix');

class Armature extends BaseObject {
  name;
  animation;
  flipX = false;
  flipY = false;
  cacheFrameRate = 0;
  replacedTexture = null;
  /** The slot that holds it, its display, and what advances it. @type {any} */
  parent = null;
  /** @type {any} */
  proxy = null;
  /** @type {any} */
  clock = null;
  /** The slots whose display a script has chosen. @type {Set<Slot>} */
  overridden = new Set();
  /** Those that may show another armature. @type {Set<Slot>} */
  holders = new Set();
  /** Those that may show an image that the atlas lacks, and for how many frames they have. @type {Map<Slot, number>} */
  doubtful = new Map();
  /** @type {import('./pose.js').Pose | undefined} */
  #pose;
  /** What is shown while nothing plays. @type {import('./pose.js').Pose} */
  #restingPose = new Map();
  /** @type {((bone: Bone) => plane.Matrix) | undefined} */
  #place;
  /** @type {import('./values.js').Action[]} */
  #dueActions = [];
  /** @type {Map<string, Bone>} */
  #bonesByName;

  /**
   * @param {import('./data.js').ArmatureData} armatureData
   * @param {Surroundings} surroundings
   */
  constructor(armatureData, surroundings) {
    super();
    this.armatureData = armatureData;
    this.surroundings = surroundings;
    this.name = armatureData.name;
    this.bones = armatureData.bones.map((data) => new Bone(this, data));
    this.#bonesByName = new Map(this.bones.map((bone) => [bone.name, bone]));
    for (const bone of this.bones) bone.parent = this.getBone(bone.boneData.parent?.name);
    this.slots = armatureData.slots.map((data) => new Slot(this, data));
    this.animation = new Animation(this);
  }

  get pose() {
    return (this.#pose ??= this.animation.states.length > 0 ? poseOfStates(this.animation.states) : this.#restingPose);
  }

  /** Cocos' y axis points up. @returns {plane.Matrix} */
  get toNode() {
    return { ...plane.IDENTITY, a: this.flipX ? -1 : 1, d: this.flipY ? 1 : -1 };
  }

  /** @param {Bone} bone */
  place(bone) {
    return (this.#place ??= makePlacer(this, this.pose))(bone);
  }

  invalidUpdate() {
    this.#pose = this.#place = undefined;
  }

  freezePose() {
    this.#restingPose = this.pose;
  }

  /** @returns {Slot[]} */
  get drawOrder() {
    return (
      this.pose
        .get('order ')
        ?.map((/** @type {number} */ index) => this.slots[index])
        .filter(Boolean) ?? this.slots
    );
  }

  parts() {
    return partsOf(this, this.toNode);
  }

  /** @param {number} seconds */
  advanceTime(seconds) {
    this.animation.advanceTime(seconds);
    this.invalidUpdate();
    if (this.#dueActions.length > 0) for (const action of this.#dueActions.splice(0)) this.#play(action);
    for (const child of this.#childArmatures()) child.advanceTime(seconds * this.animation.timeScale);
    for (const [slot, frames] of this.doubtful) {
      if (!slot.visible || slot.color[3] === 0 || !this.lacksImageOf(slot.displayData) || slot.childArmature) continue;
      this.doubtful.set(slot, frames + 1);
      if (frames === FRAMES_TO_AWAIT_ATLAS) this.surroundings.lackImage(slot.displayData.path);
    }
  }

  /** @param {any} display */
  lacksImageOf(display) {
    return /image|mesh/.test(display?.type) && !display.texture && !this.findTexture(display.path);
  }

  /** @returns {Armature[]} */
  #childArmatures() {
    return this.holders.size > 0 ? [...this.holders].flatMap((slot) => slot.childArmature ?? []) : [];
  }

  /** An action for a slot or a bone plays in the armatures that it holds. @param {import('./values.js').Action} action */
  #play({ name, slot, bone }) {
    const holders = this.slots.filter((each) => (slot ? each.name === slot : each.parent.name === bone));
    for (const armature of slot || bone ? holders.map((each) => each.childArmature) : [this])
      armature?.animation.fadeIn(name);
  }

  /** A child that has an animation of the same name plays it too. @param {string} name */
  playInChildren(name) {
    this.overridden.clear();
    for (const { animation } of this.#childArmatures())
      if (animation.hasAnimation(name) && !animation.getState(name)) animation.fadeIn(name);
  }

  /** @type {(type: string, animationState: unknown, details?: object) => void} */
  announce(type, animationState, details) {
    this.surroundings.send(this, Object.assign(new EventObject(), { type, armature: this, animationState }, details));
  }

  /** @type {(action: import('./values.js').Action, state: unknown) => void} */
  act(action, state) {
    const { type, name, bone, slot, data } = action;
    if (type === ActionType.PLAY) this.#dueActions.push(action);
    else
      this.announce(type === ActionType.SOUND ? 'soundEvent' : 'frameEvent', state, {
        name,
        data,
        bone: this.getBone(bone),
        slot: this.getSlot(slot),
      });
  }

  /** @param {string} message */
  warn(message) {
    this.surroundings.warn(message);
  }

  /** @type {(name: string) => any} */
  findTexture(name) {
    return this.surroundings.findTexture(name);
  }

  /** @param {string | undefined} name */
  getBone(name) {
    return this.#bonesByName.get(name ?? '') ?? null;
  }

  /** @param {string | undefined} name */
  getSlot(name) {
    return this.slots.find((slot) => slot.name === name) ?? null;
  }

  /** @param {unknown} display */
  getSlotByDisplay(display) {
    return this.slots.find((slot) => display && slot.display === display) ?? null;
  }

  /** @param {unknown} display */
  getBoneByDisplay(display) {
    return this.getSlotByDisplay(display)?.parent ?? null;
  }

  /** @type {(x: number, y: number) => Slot | null} */
  containsPoint(x, y) {
    return this.slots.find((slot) => slot.containsPoint(x, y)) ?? null;
  }

  /** @type {(...segment: number[]) => Slot | null} */
  intersectsSegment(...segment) {
    return this.slots.find((slot) => slot.intersectsSegment(...segment) !== 0) ?? null;
  }

  get display() {
    return this.proxy;
  }

  get eventDispatcher() {
    return this.proxy;
  }

  get animatable() {
    return this;
  }

  dispose() {
    this.clock?.remove(this);
  }
}
addGettersAndSetters(
  Armature,
  `name armatureData animation bones slots flipX flipY cacheFrameRate replacedTexture parent proxy display eventDispatcher
  animatable clock`,
);
addNoOps(Armature, 'render _addBone _addSlot _addConstraint _bufferAction');

module.exports = { Armature, Bone, EventObject, Slot, TransformObject };
