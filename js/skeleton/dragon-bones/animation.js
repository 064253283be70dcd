'use strict';
// DragonBones' clock: the states of an armature's animations, their fades and their events. It works out no pose.

const { addGettersAndSetters, addNoOps, split } = require('../members.js');
const { BaseObject } = require('./values.js');

const { fround } = Math;
const Fade = { IN: -1, NONE: 0, OUT: 1 };

/** Which states a new one fades out, by the mode's number. @type {((old: AnimationState, next: any) => boolean)[]} */
const FADES_OUT = [
  () => false,
  (old, { layer }) => old.layer === layer,
  (old, { group }) => old.group === group,
  (old, { layer, group }) => old.layer === layer && old.group === group,
  () => true,
  () => false,
];
const SINGLE = 5;

/** What a state takes over from its configuration as it is. */
const SETTINGS = split('layer group weight timeScale playTimes autoFadeOutTime additiveBlending displayControl');

const newConfig = () => ({
  ...{ animation: '', name: '', playTimes: -1, position: 0, timeScale: -100, weight: 1, layer: 0, group: '' },
  ...{ fadeInTime: -1, fadeOutTime: -1, fadeOutMode: 4, autoFadeOutTime: -1 },
  ...{ additiveBlending: false, displayControl: true },
});

class AnimationState extends BaseObject {
  name = '';
  layer = 0;
  group = '';
  weight = 1;
  timeScale = 1;
  /** 0 is without end. */
  playTimes = 1;
  autoFadeOutTime = -1;
  fadeTotalTime = 0;
  additiveBlending = false;
  displayControl = true;
  /** How much of its weight it has. */
  fadeProgress = 0;
  currentPlayTimes = 0;
  /** Where it was in its lap at the latest advance. */
  shownTime = 0;
  /** If it is not empty, only these bones are moved. @type {Set<string>} */
  boneMask = new Set();
  hasStarted = false;
  #armature;
  #time = 0;
  /** The time up to which actions have been given. @type {number | undefined} */
  #passedTime;
  #fade = Fade.IN;
  #fadeTime = 0;
  #isFadeAnnounced = false;
  #isStopped = false;
  #hasCompleted = false;
  #hasFadedOut = false;

  /**
   * @param {any} armature
   * @param {import('./data.js').AnimationData} animationData
   * @param {ReturnType<typeof newConfig>} config
   */
  constructor(armature, animationData, config) {
    super();
    for (const name of SETTINGS) Reflect.set(this, name, Reflect.get(config, name));
    this.name = config.name || config.animation;
    this.fadeTotalTime = fround(config.fadeInTime);
    this.animationData = animationData;
    this.totalTime = animationData.duration;
    this.#armature = armature;
    // Backwards, it starts just before the end.
    this.#time = fround(config.position || (config.timeScale < 0 ? -1e-6 : 0));
  }

  get hasFadedOut() {
    return this.#hasFadedOut;
  }

  /** Whether another lap is to come. */
  get willLoop() {
    return this.playTimes === 0 || this.currentPlayTimes < this.playTimes - 1;
  }

  /** @param {number} seconds */
  advanceTime(seconds) {
    if (this.#fade !== Fade.NONE) this.#advanceFade(Math.abs(seconds));
    const { isMoving } = this;
    if (isMoving) this.#time = fround(this.#time + fround(seconds * this.timeScale));
    if (this.#hasCompleted || this.weight === 0) return;

    const [end, distance] = [this.playTimes * this.totalTime, Math.abs(this.#time)];
    const isAtEnd = this.playTimes > 0 && distance >= fround(end);
    const laps = isAtEnd ? this.playTimes : Math.floor(fround(distance / this.totalTime));
    const inLap = isAtEnd ? this.totalTime : Math.max(0, distance - laps * this.totalTime);
    this.shownTime = this.#time < 0 ? this.totalTime - inLap : inLap;
    if (!this.hasStarted && !isMoving && !isAtEnd) return;

    if (!this.hasStarted) this.#armature.announce('start', this);
    this.hasStarted = true;
    this.#passActions(isAtEnd ? end : distance, isAtEnd);
    if (laps !== this.currentPlayTimes) this.#armature.announce('loopComplete', this);
    this.currentPlayTimes = laps;
    if (!isAtEnd) return;
    this.#hasCompleted = true;
    this.#armature.announce('complete', this);
    if (this.autoFadeOutTime >= 0) this.fadeOut(this.autoFadeOutTime);
  }

  /** Its playhead waits during a fade. */
  get isMoving() {
    return !this.#isStopped && this.#fade === Fade.NONE && !this.#hasCompleted;
  }

  /** Gives the actions up to a distance from the start, of one lap at most. @type {(distance: number, isAtEnd: boolean) => void} */
  #passActions(distance, isAtEnd) {
    const { totalTime, animationData } = this;
    const from = this.#passedTime ?? -1;
    this.#passedTime = distance;
    if (animationData.actionKeys.length === 0) return;
    const isBackwards = this.#time < 0;
    const keys = isBackwards ? [...animationData.actionKeys].reverse() : animationData.actionKeys;
    const lastLap = isAtEnd ? this.playTimes - 1 : Math.floor(distance / totalTime);
    for (let lap = Math.max(0, lastLap - 1); lap <= lastLap; lap++) {
      for (const { time, values } of keys) {
        const at = fround(lap * totalTime + (isBackwards ? totalTime - time : time));
        if (at > from && at <= fround(distance)) for (const action of values) this.#armature.act(action, this);
      }
    }
  }

  /** @param {number} seconds */
  #advanceFade(seconds) {
    const name = this.#fade === Fade.OUT ? 'fadeOut' : 'fadeIn';
    if (!this.#isFadeAnnounced) this.#armature.announce(name, this);
    this.#isFadeAnnounced = true;
    this.#fadeTime = fround(this.#fadeTime + seconds);
    const share = this.#fadeTime >= this.fadeTotalTime ? 1 : this.#fadeTime / this.fadeTotalTime;
    this.fadeProgress = this.#fade === Fade.OUT ? 1 - share : share;
    if (share < 1) return;
    this.#armature.announce(`${name}Complete`, this);
    if (this.#fade === Fade.OUT) this.#hasFadedOut = true;
    else this.#fade = Fade.NONE;
  }

  /** A second call can only shorten the fade. @param {number} seconds */
  fadeOut(seconds) {
    seconds = Math.max(0, seconds);
    if (this.#fade === Fade.OUT && seconds > this.fadeTotalTime - this.#fadeTime) return;
    if (this.#fade !== Fade.OUT) this.#isFadeAnnounced = false;
    this.#fade = Fade.OUT;
    this.displayControl = false;
    this.fadeTotalTime = this.fadeProgress > 1e-6 ? fround(seconds / this.fadeProgress) : 0;
    this.#fadeTime = this.fadeTotalTime * (1 - this.fadeProgress);
  }

  get currentTime() {
    return this.shownTime;
  }

  /** It jumps within the present lap, and passes no action on the way. */
  set currentTime(seconds) {
    const laps = this.currentPlayTimes - (this.#hasCompleted ? 1 : 0);
    const inLap =
      seconds === this.totalTime ? seconds - 1e-6 : seconds - this.totalTime * Math.floor(seconds / this.totalTime);
    this.#passedTime = this.#time = fround(laps * this.totalTime + inLap);
    Object.assign(this, { shownTime: inLap, currentPlayTimes: laps });
    this.#hasCompleted = false;
    this.#armature.invalidUpdate();
  }

  /** Actions before the place where it starts are not given. */
  skipEarlierActions() {
    if (this.#time > 0) this.#passedTime = this.#time - 1e-6;
  }

  play() {
    this.#isStopped = false;
  }

  stop() {
    this.#isStopped = true;
  }

  isPlaying() {
    return !this.#isStopped && this.#fade !== Fade.OUT && !this.#hasCompleted;
  }

  isCompleted() {
    return this.#hasCompleted;
  }

  isFadeIn() {
    return this.#fade === Fade.IN;
  }

  isFadeOut() {
    return this.#fade === Fade.OUT;
  }

  isFadeComplete() {
    return this.#fade === Fade.NONE;
  }

  /** @param {string} name */
  containsBoneMask(name) {
    return this.boneMask.size === 0 || this.boneMask.has(name);
  }

  /** @type {(name: string, isRecursive: boolean) => string[]} */
  #branch(name, isRecursive) {
    const root = this.#armature.getBone(name);
    return this.#armature.bones
      .filter((/** @type {any} */ bone) => bone === root || (isRecursive && root?.contains(bone)))
      .map((/** @type {any} */ bone) => bone.name);
  }

  /** @type {(name: string, isRecursive?: boolean) => void} */
  addBoneMask(name, isRecursive = true) {
    for (const each of this.#branch(name, isRecursive)) this.boneMask.add(each);
  }

  /** @type {AnimationState['addBoneMask']} */
  removeBoneMask(name, isRecursive = true) {
    if (this.boneMask.size === 0) for (const bone of this.#armature.bones) this.boneMask.add(bone.name);
    for (const each of this.#branch(name, isRecursive)) this.boneMask.delete(each);
  }

  removeAllBoneMask() {
    this.boneMask.clear();
  }
}
addGettersAndSetters(AnimationState, 'name animationData totalTime currentTime currentPlayTimes');
addNoOps(AnimationState, 'init');

class Animation extends BaseObject {
  timeScale = 1;
  /** The highest layer first. @type {AnimationState[]} */
  states = [];
  /** @type {AnimationState | null} */
  lastAnimationState = null;
  #armature;

  /** @param {any} armature */
  constructor(armature) {
    super();
    this.#armature = armature;
    /** @type {Record<string, import('./data.js').AnimationData>} */
    this.animations = armature.armatureData.animations;
  }

  /** @param {number} seconds */
  advanceTime(seconds) {
    if (this.states.some((state) => state.hasFadedOut)) {
      this.states = this.states.filter((state) => !state.hasFadedOut);
      if (this.lastAnimationState?.hasFadedOut) this.lastAnimationState = null;
    }
    for (const state of this.states) state.advanceTime(fround(seconds * this.timeScale));
  }

  /** An unknown name gives a warning, and null. @param {Partial<ReturnType<typeof newConfig>>} wanted */
  playConfig(wanted) {
    const config = { ...newConfig(), ...wanted };
    const data = this.hasAnimation(config.animation) && this.animations[config.animation];
    if (!data)
      return this.#armature.warn(`the armature ${this.#armature.name} has no animation "${config.animation}"`) ?? null;
    const running = config.fadeOutMode === SINGLE && this.states.find((state) => state.animationData === data);
    if (running) return running;

    if (config.fadeInTime < 0) config.fadeInTime = data.fadeInTime;
    if (this.states.length === 0) config.fadeInTime = 0;
    if (config.playTimes < 0) config.playTimes = data.playTimes;
    if (data.frameCount === 1) config.playTimes = 1;
    if (config.timeScale <= -100) config.timeScale = 1 / data.scale;
    config.position = config.position === data.duration ? data.duration - 1e-6 : config.position % data.duration;
    for (const old of this.states) {
      if (FADES_OUT[config.fadeOutMode]?.(old, config))
        old.fadeOut(config.fadeOutTime < 0 ? config.fadeInTime : config.fadeOutTime);
    }
    const state = new AnimationState(this.#armature, data, config);
    state.skipEarlierActions();
    this.states = [...this.states, state].sort((a, b) => b.layer - a.layer);
    this.#armature.playInChildren(config.animation);
    return (this.lastAnimationState = state);
  }

  /** With no name it goes on with the last animation, or plays the default one. */
  play(name = '', playTimes = -1) {
    const last = this.lastAnimationState;
    if (!name && last && !last.isMoving && !last.isCompleted()) return (last.play(), last);
    const animation = name || last?.name || this.#armature.armatureData.defaultAnimation?.name;
    return animation ? this.playConfig({ animation, playTimes, fadeInTime: 0 }) : null;
  }

  /** @param {string} animation */
  fadeIn(animation, fadeInTime = -1, playTimes = -1, layer = 0, group = '', fadeOutMode = 3) {
    return this.playConfig({ animation, fadeInTime, playTimes, layer, group: group ?? '', fadeOutMode });
  }

  /** @param {string} [name] */
  stop(name) {
    for (const state of name ? [this.getState(name)] : this.states) state?.stop();
  }

  reset() {
    this.#armature.freezePose();
    Object.assign(this, { states: [], lastAnimationState: null });
  }

  /** @param {string} name */
  getState(name) {
    return this.states.filter((state) => state.name === name).pop() ?? null;
  }

  /** @param {string} name */
  hasAnimation(name) {
    return Object.hasOwn(this.animations, name);
  }

  isPlaying() {
    return this.states.some((state) => state.isMoving || state.isFadeIn());
  }

  isCompleted() {
    return this.states.length > 0 && this.states.every((state) => state.isCompleted());
  }

  get lastAnimationName() {
    return this.lastAnimationState?.name ?? '';
  }

  get animationNames() {
    return Object.keys(this.animations);
  }

  get animationConfig() {
    return newConfig();
  }
}
addGettersAndSetters(Animation, 'lastAnimationState lastAnimationName animationNames animationConfig');
addNoOps(Animation, 'init');

/** The seconds in one unit of each kind of place. @type {Record<string, (data: any) => number>} */
const UNITS = { Time: () => 1, Frame: (data) => data.duration / data.frameCount, Progress: (data) => data.duration };
for (const [unit, secondsIn] of Object.entries(UNITS)) {
  Object.assign(Animation.prototype, {
    /** @this {Animation} @param {string} animation */
    [`gotoAndPlayBy${unit}`](animation, place = 0, playTimes = -1) {
      const position = this.hasAnimation(animation) ? place * secondsIn(this.animations[animation]) : 0;
      return this.playConfig({ animation, position, playTimes, fadeInTime: 0 });
    },
    /** @this {any} @param {string} animation */
    [`gotoAndStopBy${unit}`](animation, place = 0) {
      const state = this[`gotoAndPlayBy${unit}`](animation, place, 1);
      state?.stop();
      return state;
    },
  });
}

module.exports = { Animation, AnimationState };
