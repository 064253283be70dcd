'use strict';
// One instance of a Spine skeleton. Its pose, and then its bones' places, are worked out only when something reads them.

const { addGettersAndSetters, addNoOps, addViews } = require('../members.js');
const { classes: attachments } = require('./attachments.js');
const { Bone } = require('./bone.js');
const { Color } = require('./color.js');
const { classes: records } = require('./data.js');
const { applyTransform } = require('./follow.js');
const { applyIk } = require('./ik.js');
const { partsOf } = require('./parts.js');
const { applyPath } = require('./path.js');
const { copyPose, poseOfTracks, setupPose } = require('./pose.js');

/** @typedef {import('./pose.js').Pose} Pose */

class Slot {
  attachmentTime = 0;

  /**
   * @param {any} data
   * @param {Skeleton} skeleton
   */
  constructor(data, skeleton) {
    this.data = data;
    this.skeleton = skeleton;
    this.bone = skeleton.bones[data.boneData.index];
    const colorAt = (/** @type {number} */ channel) =>
      new Color({
        read: (index) => skeleton.pose.values[channel + index],
        write: (index, value) => skeleton.write(channel + index, value),
      });
    this.color = colorAt(data.channel);
    this.darkColor = colorAt(data.channel + 4);
  }

  get attachment() {
    return this.skeleton.pose.attachments[this.data.index];
  }

  set attachment(attachment) {
    this.skeleton.change((pose) => (pose.attachments[this.data.index] = attachment ?? null));
  }

  /** The offsets of the attachment's vertices. */
  get deform() {
    return this.skeleton.pose.deforms.get(this.attachment?.deformAttachment) ?? [];
  }

  get attachmentVertices() {
    return this.deform;
  }

  hasDarkColor() {
    return this.data.hasDarkColor();
  }

  setToSetupPose() {
    const { channel, color, darkColor, index, attachmentName } = this.data;
    this.skeleton.change((pose) => pose.values.set([...color.parts, ...darkColor.parts], channel));
    this.attachment = this.skeleton.getAttachment(index, attachmentName);
  }
}
addGettersAndSetters(Slot, 'data skeleton bone color darkColor attachment attachmentTime deform attachmentVertices');

/**
 * @param {any} Data
 * @param {'bones' | 'slots'} targets
 * @param {(constraint: any) => void} apply
 * @returns {any}
 */
function defineConstraint(Data, targets, apply) {
  class Constraint {
    active = true;

    /**
     * @param {any} data
     * @param {Skeleton} skeleton
     */
    constructor(data, skeleton) {
      this.data = data;
      this.order = data.order;
      this.skeleton = skeleton;
      this.bones = data.bones.map((/** @type {any} */ { index }) => skeleton.bones[index]);
      this.target = skeleton[targets][data.target.index];
    }

    apply() {
      if (this.bones.length > 0) apply(this);
    }

    update() {
      this.apply();
    }
  }
  addGettersAndSetters(Constraint, 'active data order bones target');
  addViews(
    Constraint,
    Data.channels,
    ({ skeleton, data }, name, index) =>
      (typeof data[name] === 'boolean' ? Boolean : Number)(skeleton.pose.values[data.channel + index]),
    ({ skeleton, data }, _name, index, value) => skeleton.write(data.channel + index, Number(value)),
  );
  return Constraint;
}

const IkConstraint = defineConstraint(records.IkConstraintData, 'bones', applyIk);
const TransformConstraint = defineConstraint(records.TransformConstraintData, 'bones', applyTransform);
const PathConstraint = defineConstraint(records.PathConstraintData, 'slots', applyPath);

class Skeleton {
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  time = 0;
  color = Color.of();
  /** @type {any} */
  skin = null;
  /** @type {Bone[]} */
  bones = [];
  /** What poses the skeleton. @type {(import('./tracks.js').TrackEntry | null)[]} */
  tracks = [];
  /** @type {Pose | undefined} */
  #setup;
  /** The pose beneath the tracks, if scripts or a cleared track have moved it from the setup. @type {Pose | undefined} */
  #base;
  /** @type {Pose | undefined} */
  #pose;
  #isWorldStale = true;

  /** @param {import('./data.js').SkeletonData} data */
  constructor(data) {
    this.data = data;
    for (const bone of data.bones) this.bones.push(new Bone(bone, this, this.bones[bone.parent?.index] ?? null));
    this.slots = data.slots.map((slot) => new Slot(slot, this));
    this.ikConstraints = data.ikConstraints.map((each) => new IkConstraint(each, this));
    this.transformConstraints = data.transformConstraints.map((each) => new TransformConstraint(each, this));
    this.pathConstraints = data.pathConstraints.map((each) => new PathConstraint(each, this));
    this.updateCache();
  }

  get setup() {
    return (this.#setup ??= setupPose(this));
  }

  get pose() {
    return (this.#pose ??= poseOfTracks(this, this.tracks, this.#base ?? this.setup));
  }

  /** The tracks have been applied. */
  invalidate() {
    this.#pose = undefined;
    this.#isWorldStale = true;
  }

  /** A change lasts until a timeline sets the same thing. @param {(pose: Pose) => unknown} edit */
  change(edit) {
    edit(this.pose);
    edit((this.#base ??= copyPose(this.setup)));
    this.#isWorldStale = true;
  }

  /** @type {(channel: number, value: number) => void} */
  write(channel, value) {
    this.change((pose) => (pose.values[channel] = value));
  }

  freezePose() {
    this.#base = copyPose(this.pose);
  }

  /** @param {import('./timelines.js').Animation} animation */
  releasePose(animation) {
    if (this.#base) for (const timeline of animation.timelines) timeline.restore(this.#base, this.setup);
  }

  /** Places every bone, and then after each constraint places again those that hang from the bones that it moved. */
  settleWorld() {
    if (!this.#isWorldStale) return;
    this.#isWorldStale = false;
    for (const bone of this.bones) bone.place(bone.local);
    for (const constraint of this.constraints) {
      if (!constraint.active) continue;
      constraint.apply();
      const moved = new Set(constraint.bones);
      for (const bone of this.bones) {
        if (moved.has(bone) || !moved.has(bone.parent)) continue;
        bone.place(bone.local);
        moved.add(bone);
      }
    }
  }

  updateWorldTransform() {
    this.#isWorldStale = true;
  }

  /** In the order in which they act. */
  get constraints() {
    return [...this.ikConstraints, ...this.transformConstraints, ...this.pathConstraints].sort(
      (a, b) => a.order - b.order,
    );
  }

  /** Switches on the bones and constraints that the skin needs, and off those that only other skins do. */
  updateCache() {
    for (const bone of this.bones) bone.active = !bone.data.skinRequired;
    for (const { index } of this.skin?.bones ?? []) {
      for (let bone = /** @type {Bone | null} */ (this.bones[index]); bone; bone = bone.parent) bone.active = true;
    }
    for (const each of this.constraints) {
      each.active =
        (each.target.bone ?? each.target).active &&
        (!each.data.skinRequired || Boolean(this.skin?.constraints.includes(each.data)));
    }
  }

  /** @param {any} skin A skin, its name, or nothing. */
  setSkin(skin) {
    this.skin = typeof skin === 'string' ? this.data.find('skins', skin) : (skin ?? null);
    this.#setup = undefined;
    this.updateCache();
    this.setSlotsToSetupPose();
  }

  setSlotsToSetupPose() {
    this.#setup = undefined;
    const { values, attachments, order } = this.setup;
    const [start, end] = [7 * this.bones.length, 7 * this.bones.length + 8 * this.slots.length];
    this.#reset((pose) => {
      pose.values.set(values.subarray(start, end), start);
      Object.assign(pose, { attachments: [...attachments], deforms: new Map(), order });
    });
  }

  setBonesToSetupPose() {
    this.#setup = undefined;
    const { values } = this.setup;
    const [start, end] = [7 * this.bones.length, 7 * this.bones.length + 8 * this.slots.length];
    this.#reset((pose) => {
      pose.values.set(values.subarray(0, start));
      pose.values.set(values.subarray(end), end);
    });
  }

  /** With nothing playing and nothing changed, the pose is the setup already. @param {(pose: Pose) => void} edit */
  #reset(edit) {
    if (this.#base || this.tracks.length > 0) this.change(edit);
    else this.invalidate();
  }

  setToSetupPose() {
    this.setBonesToSetupPose();
    this.setSlotsToSetupPose();
  }

  /** @type {(slot: number | string, name: string) => any} */
  getAttachment(slot, name) {
    const index = typeof slot === 'string' ? this.data.find('slots', slot)?.index : slot;
    return this.skin?.getAttachment(index, name) ?? this.data.defaultSkin?.getAttachment(index, name) ?? null;
  }

  /** An empty name takes the attachment away. @type {(slotName: string, name: string) => boolean} */
  setAttachment(slotName, name) {
    const [slot, attachment] = [
      this.slots[this.data.find('slots', slotName)?.index],
      this.getAttachment(slotName, name),
    ];
    if (!slot || (name && !attachment)) return false;
    slot.attachment = attachment;
    return true;
  }

  /** @type {(x: number, y: number) => void} */
  setPosition(x, y) {
    Object.assign(this, { x, y }).updateWorldTransform();
  }

  /** @param {number} seconds */
  update(seconds) {
    this.time += seconds;
  }

  get rootBone() {
    return this.bones[0] ?? null;
  }

  get drawOrder() {
    return this.pose.order.map((index) => this.slots[index]);
  }

  get updateCacheList() {
    return [...this.bones, ...this.constraints];
  }

  parts() {
    return partsOf(
      this,
      attachments.ClippingAttachment,
      (attachment, slot) => attachment.worldVertices(slot),
      ({ region, triangles }) => ({ texture: this.data.textures[region.page], pageSize: region.pageSize, triangles }),
    );
  }
}
addGettersAndSetters(
  Skeleton,
  `data skin color x y scaleX scaleY time bones slots rootBone drawOrder ikConstraints transformConstraints
  pathConstraints updateCacheList`,
);
addNoOps(Skeleton, 'printUpdateCache');
for (const kind of ['Bone', 'Slot', 'IkConstraint', 'TransformConstraint', 'PathConstraint']) {
  const list = `${kind[0].toLowerCase()}${kind.slice(1)}s`;
  Object.assign(Skeleton.prototype, {
    /** @this {any} @param {string} name */
    [`find${kind}`](name) {
      return this[list][this.data.find(list, name)?.index] ?? null;
    },
    /** @this {any} @param {string} name */
    [`find${kind}Index`](name) {
      return this.data.find(list, name)?.index ?? -1;
    },
  });
}

module.exports = { Bone, IkConstraint, PathConstraint, Skeleton, Slot, TransformConstraint };
