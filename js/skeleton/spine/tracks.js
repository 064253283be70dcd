'use strict';
// Spine's clock: tracks, queues, mixing and events. It needs only key times, and works out no pose. A frame first advances
// the tracks, and then applies them. Times are 32-bit floats, as on a phone, since that decides the frame of an event.

const { addGettersAndSetters, addNoOps } = require('../members.js');
const { Animation, classes } = require('./timelines.js');

/** @typedef {'start' | 'interrupt' | 'end' | 'dispose' | 'complete' | 'event'} Notice */

const { fround } = Math;
const NO_ANIMATION = new Animation('<empty>', []);
const FOREVER = 3.4028234663852886e38;
const NEVER_APPLIED = -1;
const MOST_TRACKS = 1024;

class TrackEntry {
  /** @type {TrackEntry | null} */ next = null;
  /** @type {TrackEntry | null} */ mixingFrom = null;
  /** @type {TrackEntry | null} */ mixingTo = null;
  delay = 0;
  trackTime = 0;
  trackEnd = FOREVER;
  timeScale = 1;
  animationStart = 0;
  alpha = 1;
  mixTime = 0;
  mixDuration = 0;
  mixBlend = 2;
  holdPrevious = false;
  eventThreshold = 0;
  attachmentThreshold = 0;
  drawOrderThreshold = 0;
  /** The times on the track and in the animation at the latest apply, and at the one before the latest advance. */
  applied = { trackTime: NEVER_APPLIED, animationTime: NEVER_APPLIED };
  trackLast = NEVER_APPLIED;
  animationLast = NEVER_APPLIED;

  /**
   * @param {number} trackIndex
   * @param {Animation} animation
   * @param {boolean} loop
   */
  constructor(trackIndex, animation, loop) {
    this.trackIndex = trackIndex;
    this.animation = animation;
    this.loop = Boolean(loop);
    this.animationEnd = animation.duration;
  }

  get lapTime() {
    return fround(this.animationEnd - this.animationStart);
  }

  get animationTime() {
    if (!this.loop) return Math.min(fround(this.trackTime + this.animationStart), this.animationEnd);
    return fround((this.lapTime === 0 ? 0 : this.trackTime % this.lapTime) + this.animationStart);
  }

  /** How far it has taken over from the entry before it. */
  get mix() {
    return this.mixDuration === 0 ? 1 : Math.min(1, this.mixTime / this.mixDuration);
  }

  isComplete() {
    return this.trackTime >= this.lapTime;
  }

  /** @param {number} time */
  setAnimationLast(time) {
    this.animationLast = this.applied.animationTime = time;
  }

  /** @param {number} seconds */
  addTime(seconds) {
    this.trackTime = fround(this.trackTime + seconds);
  }

  rememberLastApply() {
    this.trackLast = this.applied.trackTime;
    this.animationLast = this.applied.animationTime;
  }
}
addGettersAndSetters(
  TrackEntry,
  `trackIndex animation loop next mixingFrom mixingTo delay trackTime trackEnd timeScale animationStart animationEnd
  animationLast animationTime alpha mixTime mixDuration mixBlend holdPrevious eventThreshold attachmentThreshold
  drawOrderThreshold`,
);
addNoOps(TrackEntry, 'resetRotationDirections');

class AnimationStateData {
  defaultMix = 0;
  /** @type {Map<string, number>} */
  #mixes = new Map();

  /** @param {import('./data.js').SkeletonData} skeletonData */
  constructor(skeletonData) {
    this.skeletonData = skeletonData;
  }

  /** Each takes an animation or its name. @type {(from: any, to: any, seconds: number) => void} */
  setMix(from, to, seconds) {
    this.#mixes.set(`${from.name ?? from}\n${to.name ?? to}`, fround(seconds));
  }

  /** @type {(from: any, to: any) => number} */
  getMix(from, to) {
    return this.#mixes.get(`${from.name ?? from}\n${to.name ?? to}`) ?? this.defaultMix;
  }
}
addGettersAndSetters(AnimationStateData, 'defaultMix skeletonData');

/**
 * @typedef {object} Owner
 * @property {(notice: Notice, entry: TrackEntry, event?: unknown) => void} hear
 * @property {() => void} freezePose The tracks are about to stop holding the pose, which is to stay as it is.
 * @property {(entry: TrackEntry) => void} releasePose The entry has mixed out, so what it set goes back to the setup.
 */

class AnimationState {
  /** @type {(TrackEntry | null)[]} */
  tracks = [];
  timeScale = 1;
  /** @type {[Notice, TrackEntry, unknown?][]} */
  #notices = [];
  #isDeliveryHeld = false;
  #owner;

  /**
   * @param {AnimationStateData} data
   * @param {Owner} owner
   */
  constructor(data, owner) {
    this.data = data;
    this.#owner = owner;
  }

  /** @param {number} seconds */
  update(seconds) {
    const step = fround(seconds * this.timeScale);
    for (const entry of this.tracks) if (entry) this.#advance(entry, step);
    this.#deliver();
  }

  /** @type {(entry: TrackEntry, step: number) => void} */
  #advance(entry, step) {
    entry.rememberLastApply();
    let ownStep = fround(step * entry.timeScale);
    if (entry.delay > 0) {
      entry.delay = fround(entry.delay - ownStep);
      if (entry.delay > 0) return;
      [ownStep, entry.delay] = [-entry.delay, 0];
    }

    const { next } = entry;
    if (next && entry.trackLast >= next.delay) {
      const excess = fround(entry.trackLast - next.delay);
      if (entry.timeScale !== 0) next.addTime(fround(fround(excess / entry.timeScale + step) * next.timeScale));
      next.delay = 0;
      entry.addTime(ownStep);
      this.#makeCurrent(next, entry);
      for (let mixing = next; mixing.mixingFrom; mixing = mixing.mixingFrom)
        mixing.mixTime = fround(mixing.mixTime + step);
    } else if (!next && !entry.mixingFrom && entry.trackLast >= entry.trackEnd) {
      this.#owner.freezePose();
      this.tracks[entry.trackIndex] = null;
      this.#end(entry);
    } else {
      if (entry.mixingFrom && this.#advanceMixes(entry, step)) while (entry.mixingFrom) this.#endMix(entry);
      entry.addTime(ownStep);
    }
  }

  /**
   * An entry that is mixing out ends on the first advance that begins with its mix over, unless it is held.
   * @type {(to: TrackEntry, step: number) => boolean} Whether every mix up to this entry's was over.
   */
  #advanceMixes(to, step) {
    const from = /** @type {TrackEntry} */ (to.mixingFrom);
    const areEarlierOver = !from.mixingFrom || this.#advanceMixes(from, step);
    from.rememberLastApply();
    if (to.mixTime > 0 && to.mixTime >= to.mixDuration) {
      if (to.mixDuration === 0 || !this.#isHeld(from, to)) this.#endMix(to);
      return areEarlierOver;
    }
    from.addTime(fround(step * from.timeScale));
    to.mixTime = fround(to.mixTime + step);
    return false;
  }

  /**
   * Whether it is the first to key something that its successor blends too. It then stays until its track's last mix is over.
   * @type {(from: TrackEntry, to: TrackEntry) => boolean}
   */
  #isHeld(from, to) {
    /** @type {(entry: TrackEntry | null, id: number) => boolean} */
    const keys = (entry, id) => Boolean(entry && (entry.animation.hasTimeline(id) || keys(entry.mixingFrom, id)));
    const earlier = [...this.tracks.slice(0, from.trackIndex), from.mixingFrom];
    return from.animation.timelines.some(
      (timeline) =>
        timeline instanceof classes.CurveTimeline &&
        to.animation.hasTimeline(timeline.propertyId) &&
        !earlier.some((entry) => keys(entry, timeline.propertyId)),
    );
  }

  /** @param {TrackEntry} to */
  #endMix(to) {
    const from = /** @type {TrackEntry} */ (to.mixingFrom);
    to.mixingFrom = from.mixingFrom;
    if (from.mixingFrom) from.mixingFrom.mixingTo = to;
    this.#owner.releasePose(from);
    this.#end(from);
  }

  /** Gives the events that lie between the last apply and now. */
  apply() {
    for (const entry of this.tracks) if (entry && entry.delay <= 0) this.#apply(entry, null);
    this.#deliver();
  }

  /** @type {(entry: TrackEntry, replacement: TrackEntry | null) => void} */
  #apply(entry, replacement) {
    if (entry.mixingFrom) this.#apply(entry.mixingFrom, entry);
    const time = entry.animationTime;
    if (!replacement) this.#noteEvents(entry, time, entry.animation.eventKeys);
    else if (replacement.mixDuration > 0)
      this.#noteEvents(entry, time, replacement.mix < entry.eventThreshold ? entry.animation.eventKeys : []);
    entry.applied.trackTime = entry.trackTime;
    entry.applied.animationTime = time;
  }

  /** @type {(entry: TrackEntry, time: number, keys: {time: number, values: unknown}[]) => void} */
  #noteEvents(entry, time, keys) {
    const { animationLast, lapTime } = entry;
    const hasWrapped = entry.loop && time < animationLast;
    const isComplete = entry.loop
      ? lapTime === 0 || entry.trackLast % lapTime > entry.trackTime % lapTime
      : time >= entry.animationEnd && animationLast < entry.animationEnd;
    if (keys.length > 0) this.#noteKeys(entry, keys, animationLast, hasWrapped ? Infinity : time);
    if (isComplete) this.#notices.push(['complete', entry]);
    if (hasWrapped) this.#noteKeys(entry, keys, NEVER_APPLIED, time);
  }

  /** @type {(entry: TrackEntry, keys: {time: number, values: unknown}[], after: number, until: number) => void} */
  #noteKeys(entry, keys, after, until) {
    for (const { time, values } of keys) {
      const isInRange = time >= entry.animationStart && time <= entry.animationEnd;
      if (isInRange && time > after && time <= until) this.#notices.push(['event', entry, values]);
    }
  }

  /** A notice that a listener causes joins the end of the queue. */
  #deliver() {
    if (this.#isDeliveryHeld || this.#notices.length === 0) return;
    this.#isDeliveryHeld = true;
    for (const [notice, entry, event] of this.#notices) this.#owner.hear(notice, entry, event);
    this.#notices.length = 0;
    this.#isDeliveryHeld = false;
  }

  disableQueue() {
    this.#isDeliveryHeld = true;
  }

  enableQueue() {
    this.#isDeliveryHeld = false;
  }

  /** @param {TrackEntry} entry */
  #end(entry) {
    this.#notices.push(['end', entry], ['dispose', entry]);
  }

  /** @param {TrackEntry} entry */
  #dropQueueAfter(entry) {
    for (let queued = entry.next; queued; queued = queued.next) this.#notices.push(['dispose', queued]);
    entry.next = null;
  }

  /** @type {(entry: TrackEntry, replaced: TrackEntry | null, isInterrupted?: boolean) => void} */
  #makeCurrent(entry, replaced, isInterrupted = true) {
    while (this.tracks.length < entry.trackIndex) this.tracks.push(null);
    this.tracks[entry.trackIndex] = entry;
    if (replaced) {
      if (isInterrupted) this.#notices.push(['interrupt', replaced]);
      Object.assign(entry, { mixingFrom: replaced, mixTime: 0 });
      replaced.mixingTo = entry;
    }
    this.#notices.push(['start', entry]);
  }

  /** @type {(trackIndex: number, animation: Animation | string, loop: boolean, previous: TrackEntry | null) => TrackEntry} */
  #makeEntry(trackIndex, animation, loop, previous) {
    if (!(trackIndex >= 0 && trackIndex < MOST_TRACKS))
      throw new RangeError(`a track's index is from 0 to ${MOST_TRACKS - 1}, not ${trackIndex}`);
    const found = typeof animation === 'string' ? this.data.skeletonData.need('animations', animation) : animation;
    const entry = new TrackEntry(Math.trunc(trackIndex), found, loop);
    if (previous) entry.mixDuration = this.data.getMix(previous.animation, found);
    return entry;
  }

  /** @type {(trackIndex: number, animation: Animation | string, loop: boolean) => TrackEntry} */
  setAnimation(trackIndex, animation, loop) {
    const current = this.getCurrent(trackIndex);
    // An entry that was never applied is not mixed from.
    const isUnseen = current?.applied.trackTime === NEVER_APPLIED;
    const replaced = isUnseen ? current.mixingFrom : current;
    const entry = this.#makeEntry(trackIndex, animation, loop, replaced);
    if (isUnseen) {
      this.#notices.push(['interrupt', current]);
      this.#end(current);
    }
    if (current) this.#dropQueueAfter(current);
    this.#makeCurrent(entry, replaced, !isUnseen);
    this.#deliver();
    return entry;
  }

  /** @type {(trackIndex: number, animation: Animation | string, loop: boolean, delay?: number) => TrackEntry} */
  addAnimation(trackIndex, animation, loop, delay = 0) {
    let last = this.getCurrent(trackIndex);
    while (last?.next) last = last.next;
    const entry = this.#makeEntry(trackIndex, animation, loop, last);
    if (last) {
      last.next = entry;
      if (delay <= 0) delay = last.lapTime === 0 ? last.trackTime : delay + endOfLap(last) - entry.mixDuration;
    } else {
      this.#makeCurrent(entry, null);
      this.#deliver();
    }
    entry.delay = fround(delay);
    return entry;
  }

  /** @type {(trackIndex: number, mixDuration: number) => TrackEntry} */
  setEmptyAnimation(trackIndex, mixDuration) {
    return Object.assign(this.setAnimation(trackIndex, NO_ANIMATION, false), { mixDuration, trackEnd: mixDuration });
  }

  /** @type {(trackIndex: number, mixDuration: number, delay?: number) => TrackEntry} */
  addEmptyAnimation(trackIndex, mixDuration, delay = 0) {
    const entry = this.addAnimation(trackIndex, NO_ANIMATION, false, delay <= 0 ? delay - mixDuration : delay);
    return Object.assign(entry, { mixDuration, trackEnd: mixDuration });
  }

  /** @param {number} mixDuration */
  setEmptyAnimations(mixDuration) {
    this.#inOneDelivery((trackIndex) => this.setEmptyAnimation(trackIndex, mixDuration));
  }

  /** @param {number} trackIndex */
  clearTrack(trackIndex) {
    const current = this.getCurrent(trackIndex);
    if (!current) return;
    this.#owner.freezePose();
    this.#end(current);
    this.#dropQueueAfter(current);
    for (let from = current.mixingFrom; from; from = from.mixingFrom) this.#end(from);
    this.tracks[trackIndex] = current.mixingFrom = null;
    this.#deliver();
  }

  clearTracks() {
    this.#inOneDelivery((trackIndex) => this.clearTrack(trackIndex));
  }

  /** @param {(trackIndex: number) => void} act Runs for each track that is in use. */
  #inOneDelivery(act) {
    const wasHeld = this.#isDeliveryHeld;
    this.#isDeliveryHeld = true;
    this.tracks.forEach((entry, trackIndex) => entry && act(trackIndex));
    this.#isDeliveryHeld = wasHeld;
    this.#deliver();
  }

  /** @param {number} [trackIndex] */
  getCurrent(trackIndex = 0) {
    return this.tracks[trackIndex] ?? null;
  }
}
addGettersAndSetters(AnimationState, 'data tracks timeScale');

/** The track time at which an entry's present lap is over. @param {TrackEntry} entry */
const endOfLap = ({ lapTime, loop, trackTime }) =>
  loop ? lapTime * (1 + Math.trunc(trackTime / lapTime)) : Math.max(lapTime, trackTime);

module.exports = { AnimationState, AnimationStateData, TrackEntry };
