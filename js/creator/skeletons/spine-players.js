'use strict';
// The native objects that play a Spine skeleton for its component: in real time, or in one of the cached modes.

const { error, warn } = require('native:log');
const { addMethod, addNoOps, split } = require('../../skeleton/members.js');
const { boxAround } = require('../../skeleton/plane.js');
const { callHandler } = require('../../net/handlers.js');
const { Renderer } = require('./renderer.js');
const { imageLackedBy } = require('./spine-images.js');

const { fround } = Math;
/** A cached animation is stored in whole frames of this length. */
const CACHED_FRAME = 1 / 60;

/** The data that the adapter has loaded, by its asset's id. @type {Map<string, any>} */
const loaded = new Map();
let globalTimeScale = 1;

class SkeletonRenderer extends Renderer {
  /** @type {any} */
  skeleton = null;
  /** @type {import('./spine-runtime').SpineRuntime} */
  runtime = require('./spine-3.js');
  isPaused = false;
  /** @type {Record<string, unknown>} */
  listeners = {};

  /** @param {string} uuid */
  initWithUUID(uuid) {
    if (!loaded.has(uuid)) throw new Error(`the Spine skeleton ${uuid} has not been loaded`);
    this.initWithData(loaded.get(uuid));
  }

  /** @param {any} data It names the runtime that read it. */
  initWithData(data) {
    this.runtime = data.runtime ?? this.runtime;
    this.skeleton = new this.runtime.classes.Skeleton(data);
    this.beginSchedule();
  }

  /** @param {{data: any}} skeleton */
  initWithSkeleton(skeleton) {
    this.initWithData(skeleton.data);
  }

  getSkeleton() {
    return this.skeleton;
  }

  /** @param {string} name */
  findAnimation(name) {
    return name ? this.skeleton.data.findAnimation(name) : null;
  }

  /** @param {string} name */
  findBone(name) {
    return name ? this.skeleton.findBone(name) : null;
  }

  /** @param {string} name */
  findSlot(name) {
    return name ? this.skeleton.findSlot(name) : null;
  }

  /** @param {string} name */
  needAnimation(name) {
    return this.findAnimation(String(name)) ?? void warn(`Spine: there is no animation "${name}"`);
  }

  /** @type {(slotName: string, name: string) => boolean} */
  setAttachment(slotName, name) {
    const image = imageLackedBy(this.skeleton.getAttachment(slotName, name));
    if (image) error(`the Spine attachment "${name}" is shown, but its atlas lacks the image "${image}"`);
    return this.skeleton.setAttachment(slotName, name);
  }

  /** @param {boolean} isPaused */
  paused(isPaused) {
    this.isPaused = isPaused;
  }

  /** @param {unknown} bone */
  matrixOf(bone) {
    return this.runtime.matrixOf(bone);
  }

  boneMatrices() {
    return this.skeleton.bones.map(this.runtime.matrixOf);
  }

  getBoundingBox() {
    return boxAround(this.parts().flatMap((/** @type {any} */ { vertices }) => vertices));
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
for (const name of split(`setSkin getAttachment setToSetupPose setBonesToSetupPose
  setSlotsToSetupPose updateWorldTransform`)) {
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

  /** Until it is given data, it has an empty skeleton. */
  constructor() {
    super();
    this.initWithData(this.runtime.read({}, { atlas: '', textures: {}, scale: 1 }));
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
    this.setAnimationStateData(new this.runtime.classes.AnimationStateData(data));
  }

  /** @param {unknown} data */
  setAnimationStateData(data) {
    this.state = this.runtime.createState(data, this.skeleton, (notice, entry, event) => {
      const args = notice === 'event' ? [entry, event] : [entry];
      callHandler(entry.listeners?.[notice], this, ...args);
      callHandler(this.listeners[notice], this, ...args);
    });
  }

  /** @param {number} seconds */
  update(seconds) {
    if (this.isPaused || !this.state) return;
    const step = fround(seconds * fround(this.timeScale * globalTimeScale));
    this.skeleton.update(step);
    this.state.update(step);
    this.apply();
  }

  apply() {
    this.runtime.apply(this.state, this.skeleton);
  }

  /** @type {(trackIndex: number, name: string, loop: boolean) => unknown} */
  setAnimation(trackIndex, name, loop) {
    const animation = this.needAnimation(name);
    return animation ? this.state.setAnimation(trackIndex, animation, loop) : null;
  }

  /** @type {(trackIndex: number, name: string, loop: boolean, delay?: number) => unknown} */
  addAnimation(trackIndex, name, loop, delay) {
    const animation = this.needAnimation(name);
    return animation ? this.state.addAnimation(trackIndex, animation, loop, delay) : null;
  }

  /** @type {(from: string, to: string, seconds: number) => void} */
  setMix(from, to, seconds) {
    if (this.needAnimation(from) && this.needAnimation(to)) this.state.data.setMix(String(from), String(to), seconds);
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
      void (entry && ((entry.listeners ??= {})[kind.toLowerCase()] = listener));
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

/** @typedef {{animation: any, loop: boolean, time: number, hasStarted: boolean}} CachedEntry */

/** One track with no mixing. Its listeners get the animation's name, and hear only of its start and of each lap's end. */
class SkeletonCacheAnimation extends SkeletonRenderer {
  /** @type {CachedEntry | undefined} */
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
    this.#entry = { animation, loop, time: 0, hasStarted: false };
    this.#isOver = false;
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

  /** @type {(entry: CachedEntry, step: number) => void} */
  #play(entry, step) {
    const { name, duration } = entry.animation;
    if (step > 0) {
      const isFirst = !entry.hasStarted;
      Object.assign(entry, { hasStarted: true, time: entry.time + step });
      if (isFirst) callHandler(this.listeners.start, this, name);
      this.skeleton.update(step);
    }
    const isLapOver =
      Math.floor(entry.time / CACHED_FRAME + 1e-3) >= Math.max(1, Math.ceil(duration / CACHED_FRAME - 1e-3));
    if (isLapOver && entry.loop) entry.time = 0;
    this.runtime.show(this.skeleton, entry.animation, Math.min(entry.time, duration));
    if (!isLapOver || entry !== this.#entry) return;
    this.#isOver = !entry.loop;
    callHandler(this.listeners.end, this, name);
    callHandler(this.listeners.complete, this, name);
  }
}

module.exports = { classes: { SkeletonAnimation, SkeletonCacheAnimation, SkeletonRenderer, SpineAnimation }, loaded };
