'use strict';
// A particle system's life: it emits for `duration` seconds, and finishes when the last particle would have died. Games rely
// on the finish to remove the node. The particles themselves are worked out only for a picture.

const { defineClass } = require('../../device/classes.js');
const { Countdown } = require('../../device/countdown.js');
const { scheduled } = require('../skeletons/schedule.js');

const FREE = 0;
/** A trail is kept for so many moves. */
const LONGEST_TRAIL = 600;

/** The settings arrive as plain writes to the simulator, in seconds. A negative duration means for ever. */
class Emitter {
  active = false;
  /** @type {Function | undefined} */
  onStop;
  /** @type {Function | undefined} */
  onFinished;
  countdown = new Countdown();
  /** Seconds since it started, and those of them in which it emitted. */
  age = 0;
  emitted = 0;
  /** Where its node has been in the world, for particles that stay behind. @type {{age: number, x: number, y: number}[]} */
  trail = [];
  /** @type {any} */
  node;

  /** @param {{ duration?: number, life?: number, lifeVar?: number, positionType?: number }} simulator */
  constructor(simulator) {
    this.simulator = simulator;
  }

  /** @param {number} seconds */
  update(seconds) {
    this.age += seconds;
    if (!this.active) return;
    this.emitted = this.age;
    if (this.simulator.positionType !== FREE || !this.node?.isValid) return;
    const { x, y } = this.node.convertToWorldSpaceAR({ x: 0, y: 0, z: 0 });
    const last = this.trail[this.trail.length - 1];
    if ((x !== last?.x || y !== last.y) && this.trail.push({ age: this.age, x, y }) > 2 * LONGEST_TRAIL)
      this.trail.splice(0, LONGEST_TRAIL);
  }

  start() {
    Object.assign(this, { active: true, age: 0, emitted: 0, trail: [] });
    // The engine starts a system before it has passed on the settings, so they are read a tick later.
    this.countdown.start(0, () => {
      const { duration = -1 } = this.simulator;
      if (duration >= 0) this.countdown.start(duration, () => this.expire());
    });
  }

  expire() {
    this.stop();
    this.onStop?.call(this.simulator);
  }

  stop() {
    if (!this.active) return;
    this.active = false;
    const { life = 0, lifeVar = 0 } = this.simulator;
    this.countdown.start(life + Math.abs(lifeVar), () => this.finish());
  }

  finish() {
    this.onFinished?.call(this.simulator);
    // The engine's callback resets and stops the system, which must not make it finish again.
    if (!this.active) this.countdown.cancel();
  }
}

const EMITTER = Symbol('emitter');

/**
 * @param {any} simulator
 * @returns {Emitter}
 */
const emitterOf = (simulator) => (simulator[EMITTER] ??= new Emitter(simulator));

exports.emitterOf = emitterOf;

exports.ParticleSimulator = defineClass('ParticleSimulator', {
  noOps: `setEffect updateUVs setGravity setSourcePos setPosVar setStartColor setStartColorVar setEndColor
    setEndColorVar update emitParticle`,
  methods: {
    bindNodeProxy(proxy) {
      emitterOf(this).node = proxy._owner;
    },
    active() {
      return emitterOf(this).active;
    },
    reset() {
      emitterOf(this).start();
    },
    stop() {
      emitterOf(this).stop();
    },
    onEnable() {
      emitterOf(this).countdown.resume();
      scheduled.add(emitterOf(this));
    },
    onDisable() {
      emitterOf(this).countdown.pause();
      scheduled.delete(emitterOf(this));
    },
    setStopCallback(callback) {
      emitterOf(this).onStop = callback;
    },
    setFinishedCallback(callback) {
      emitterOf(this).onFinished = callback;
    },
  },
});
