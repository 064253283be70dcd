'use strict';
// The native objects that play a Spine skeleton for its component: in real time, or in one of the cached modes.

const { warn } = require('native:log');
const { addMethod, addNoOps, split } = require('../../skeleton/members.js');
const { readSkeletonData } = require('../../skeleton/spine/data.js');
const { Skeleton } = require('../../skeleton/spine/skeleton.js');
const { Animation } = require('../../skeleton/spine/timelines.js');
const { AnimationState, AnimationStateData, TrackEntry } = require('../../skeleton/spine/tracks.js');
const { callHandler } = require('../../net/handlers.js');
const { Renderer } = require('./renderer.js');

const { fround } = Math;
/** A cached animation is stored in whole frames of this length. */
const CACHED_FRAME = 1 / 60;

/** The data that the adapter has loaded, by its asset's id. @type {Map<string, any>} */
const loaded = new Map();
let globalTimeScale = 1;

class SkeletonRenderer extends Renderer {
  /** @type {any} */
  skeleton = null;
  isPaused = false;
  /** @type {Record<string, unknown>} */
  listeners = {};

  /** @param {string} uuid */
  initWithUUID(uuid) {
    if (!loaded.has(uuid)) throw new Error(`the Spine skeleton ${uuid} has not been loaded`);
    this.initWithData(loaded.get(uuid));
  }

  /** @param {import('../../skeleton/spine/data.js').SkeletonData} data */
  initWithData(data) {
    this.skeleton = new Skeleton(data);
    this.beginSchedule();
  }

  /** @param {{data: any}} skeleton */
  initWithSkeleton(skeleton) {
    this.initWithData(skeleton.data);
  }

  getSkeleton() {
    return this.skeleton;
  }

  /** Data of a version that jsb cannot read has every animation, with no length. @param {string} name */
  findAnimation(name) {
    const { data } = this.skeleton;
    return data.findAnimation(name) ?? (data.isUnread ? data.add('animations', new Animation(name, [])) : null);
  }

  /** @param {string} name */
  findBone(name) {
    return this.#skeletonWith(name).findBone(name);
  }

  /** @param {string} name */
  findSlot(name) {
    return this.#skeletonWith(name).findSlot(name);
  }

  /** It has every bone and slot too, at rest. @param {string} name */
  #skeletonWith(name) {
    return this.skeleton.data.isUnread
      ? new Skeleton(readSkeletonData({ bones: [{ name }], slots: [{ name, bone: name }] }))
      : this.skeleton;
  }

  /** @param {string} name */
  needAnimation(name) {
    return this.findAnimation(String(name)) ?? void warn(`Spine: there is no animation "${name}"`);
  }

  /** @param {boolean} isPaused */
  paused(isPaused) {
    this.isPaused = isPaused;
  }

  boneMatrices() {
    return this.skeleton.bones.map((/** @type {any} */ bone) => bone.world);
  }

  parts() {
    return this.skeleton.parts();
  }

  destroy() {
    this.stopSchedule();
    this.listeners = {};
  }
}
addNoOps(SkeletonRenderer, 'initialize setSlotsRange setSlotTexture setVertexEffectDelegate');
for (const name of split(`setSkin getAttachment setAttachment setToSetupPose setBonesToSetupPose
  setSlotsToSetupPose updateWorldTransform getBoundingBox`)) {
  /** @type {(this: SkeletonRenderer, ...args: unknown[]) => unknown} */
  const value = function (...args) {
    return this.skeleton[name](...args);
  };
  addMethod(SkeletonRenderer, name, value);
}

/** Creator 2.0 and 2.1 have this one. It gives an animation's first events in the next frame. */
class SpineAnimation extends SkeletonRenderer {
  /** @type {any} */
  state = null;

  /** Until it is given data, it plays as one whose data cannot be read. */
  constructor() {
    super();
    this.initWithData(Object.assign(readSkeletonData({}), { isUnread: true }));
    this.stopSchedule();
  }

  /** @param {number} scale */
  static setGlobalTimeScale(scale) {
    globalTimeScale = scale;
  }

  static create() {
    return new this();
  }

  /** @type {SkeletonRenderer['initWithData']} */
  initWithData(data) {
    super.initWithData(data);
    this.setAnimationStateData(new AnimationStateData(data));
  }

  /** @param {AnimationStateData} data */
  setAnimationStateData(data) {
    this.state = new AnimationState(data, {
      hear: (notice, entry, event) => {
        const args = notice === 'event' ? [entry, event] : [entry];
        callHandler(entry.listeners[notice], this, ...args);
        callHandler(this.listeners[notice], this, ...args);
      },
      freezePose: () => this.skeleton.freezePose(),
      releasePose: (entry) => this.skeleton.releasePose(entry.animation),
    });
    this.skeleton.tracks = this.state.tracks;
  }

  /** @param {number} seconds */
  update(seconds) {
    if (this.isPaused || !this.state) return;
    this.state.update(fround(seconds * fround(this.timeScale * globalTimeScale)));
    this.apply();
  }

  apply() {
    this.skeleton.invalidate();
    this.state.apply();
    // A listener may have read the pose while only some tracks had been applied.
    this.skeleton.invalidate();
  }

  /** @type {(trackIndex: number, name: string, loop: boolean) => TrackEntry | null} */
  setAnimation(trackIndex, name, loop) {
    const animation = this.needAnimation(name);
    return animation ? this.state.setAnimation(trackIndex, animation, loop) : null;
  }

  /** @type {(trackIndex: number, name: string, loop: boolean, delay?: number) => TrackEntry | null} */
  addAnimation(trackIndex, name, loop, delay) {
    const animation = this.needAnimation(name);
    return animation ? this.state.addAnimation(trackIndex, animation, loop, delay) : null;
  }

  /** @type {(from: string, to: string, seconds: number) => void} */
  setMix(from, to, seconds) {
    this.state.data.setMix(from, to, seconds);
  }

  getState() {
    return this.state;
  }
}
/** @type {Record<string, (this: SpineAnimation, ...args: any[]) => unknown>} */
const playing = {};
for (const name of split('getCurrent clearTrack clearTracks setEmptyAnimation addEmptyAnimation setEmptyAnimations')) {
  playing[name] = function (...args) {
    return this.state[name](...args);
  };
}
for (const kind of split('Start Interrupt End Dispose Event Complete')) {
  /** @type {(this: SkeletonRenderer, listener: unknown) => void} */
  const setListener = function (listener) {
    this.listeners[kind.toLowerCase()] = listener;
  };
  // The adapter wraps the listener of a completion, to add the number of laps.
  for (const suffix of kind === 'Complete' ? ['', 'Native'] : ['']) {
    Object.assign(SkeletonRenderer.prototype, { [`set${kind}Listener${suffix}`]: setListener });
    playing[`setTrack${kind}Listener${suffix}`] = (entry, listener) =>
      void (entry && (entry.listeners[kind.toLowerCase()] = listener));
  }
}
for (const [name, value] of Object.entries(playing)) addMethod(SpineAnimation, name, value);

/** From Creator 2.2, an animation is applied within the call that sets it. */
class SkeletonAnimation extends SpineAnimation {
  /** @type {SpineAnimation['setAnimation']} */
  setAnimation(trackIndex, name, loop) {
    const entry = super.setAnimation(trackIndex, name, loop);
    if (entry) this.apply();
    return entry;
  }
}

/** One track with no mixing. Its listeners get the animation's name, and hear only of its start and of each lap's end. */
class SkeletonCacheAnimation extends SkeletonRenderer {
  /** @type {TrackEntry | undefined} */
  #entry;
  #isOver = true;
  /** @type {{name: string, loop: boolean, delay: number}[]} */
  #queue = [];

  /** @param {string} uuid */
  constructor(uuid) {
    super();
    this.initWithUUID(uuid);
  }

  /** @type {(name: string, loop: boolean) => void} */
  setAnimation(name, loop) {
    const animation = this.needAnimation(name);
    if (!animation) return;
    this.#entry = new TrackEntry(0, animation, loop);
    this.#isOver = false;
    this.skeleton.tracks = [this.#entry];
  }

  /** @type {(name: string, loop: boolean, delay?: number) => void} */
  addAnimation(name, loop, delay = 0) {
    this.#queue.push({ name, loop, delay });
  }

  /** @param {number} seconds */
  update(seconds) {
    if (this.isPaused) return;
    const step = seconds * this.timeScale * globalTimeScale;
    if (!this.#isOver && this.#entry) return this.#play(this.#entry, step);
    const [next] = this.#queue;
    if (!next || (next.delay -= step) >= 0) return;
    this.#queue.shift();
    this.setAnimation(next.name, next.loop);
  }

  /** @type {(entry: TrackEntry, step: number) => void} */
  #play(entry, step) {
    const { name, duration } = entry.animation;
    if (entry.applied.trackTime < 0 && step > 0) callHandler(this.listeners.start, this, name);
    if (step > 0) entry.applied.trackTime = entry.trackTime += step;
    const isLapOver =
      Math.floor(entry.trackTime / CACHED_FRAME + 1e-3) >= Math.max(1, Math.ceil(duration / CACHED_FRAME - 1e-3));
    if (isLapOver && entry.loop) entry.trackTime = 0;
    entry.applied.animationTime = Math.min(entry.trackTime, duration);
    this.skeleton.invalidate();
    if (!isLapOver || entry !== this.#entry) return;
    this.#isOver = !entry.loop;
    callHandler(this.listeners.end, this, name);
    callHandler(this.listeners.complete, this, name);
  }
}

module.exports = { classes: { SkeletonAnimation, SkeletonCacheAnimation, SkeletonRenderer, SpineAnimation }, loaded };
