'use strict';
// A particle system's life with no particles in it: it emits for `duration` seconds, and finishes when the last
// particle would have died. Games rely on the finish to remove the node.

const { defineClass } = require('../../device/classes.js');
const { Countdown } = require('../../device/countdown.js');

/** The settings arrive as plain writes to the simulator, in seconds. A negative duration means for ever. */
class Emitter {
  active = false;
  /** @type {Function | undefined} */
  onStop;
  /** @type {Function | undefined} */
  onFinished;
  countdown = new Countdown();

  /** @param {{ duration?: number, life?: number, lifeVar?: number }} simulator */
  constructor(simulator) {
    this.simulator = simulator;
  }

  start() {
    this.active = true;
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

exports.ParticleSimulator = defineClass('ParticleSimulator', {
  noOps: `bindNodeProxy setEffect updateUVs setGravity setSourcePos setPosVar setStartColor setStartColorVar setEndColor
    setEndColorVar update emitParticle`,
  methods: {
    getParticleCount: () => 0,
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
    },
    onDisable() {
      emitterOf(this).countdown.pause();
    },
    setStopCallback(callback) {
      emitterOf(this).onStop = callback;
    },
    setFinishedCallback(callback) {
      emitterOf(this).onFinished = callback;
    },
  },
});
