'use strict';
// The native objects that show an armature for its component, and through which its events reach the game.

const { addNoOps } = require('../../skeleton/members.js');
const plane = require('../../skeleton/plane.js');
const { callHandler } = require('../../net/handlers.js');
const { Renderer } = require('./renderer.js');

class Display extends Renderer {
  /** @type {any} */
  #armature;
  /** @type {Set<string>} */
  #types = new Set();
  /** @type {unknown} */
  #callback;

  /** @param {any} armature */
  dbInit(armature) {
    this.#armature = armature;
    armature.proxy = this;
  }

  armature() {
    return this.#armature;
  }

  getAnimation() {
    return this.#armature.animation;
  }

  /** Only the types that have been asked for are sent. @param {string} type */
  addDBEventListener(type) {
    this.#types.add(type);
  }

  /** @param {string} type */
  removeDBEventListener(type) {
    this.#types.delete(type);
  }

  /** @param {string} type */
  hasDBEventListener(type) {
    return this.#types.has(type);
  }

  /** @param {unknown} callback */
  setDBEventCallback(callback) {
    this.#callback = callback;
  }

  /** @type {(type: string, event: unknown) => void} */
  dispatchDBEvent(type, event) {
    if (this.#types.has(type)) callHandler(this.#callback, this, event);
  }

  /** A bone's own y axis points down, and that of a node on it up. @param {any} bone */
  matrixOf(bone) {
    return plane.multiply(bone.world, { ...plane.IDENTITY, d: -1 });
  }

  boneMatrices() {
    return this.#armature.bones.map(this.matrixOf);
  }

  parts() {
    return this.#armature.parts();
  }

  dispose() {
    this.stopSchedule();
    this.#armature?.dispose();
    this.#types.clear();
  }
}

class CCArmatureDisplay extends Display {
  static create = () => new CCArmatureDisplay();

  /** @returns {CCArmatureDisplay} */
  getRootDisplay() {
    return this.armature().parent?.armature.proxy.getRootDisplay() ?? this;
  }

  /** @type {(point: any, y?: number) => {x: number, y: number}} */
  convertToRootSpace(point, y) {
    const { parent: slot, toNode } = this.armature();
    const given = typeof point === 'object' ? { x: point.x, y: point.y } : { x: point, y: Number(y) };
    if (!slot) return given;
    const [outerX, outerY] = plane.apply(plane.multiply(slot.world, toNode), given.x, given.y);
    return slot.armature.proxy.convertToRootSpace({ x: outerX, y: outerY });
  }
}
addNoOps(CCArmatureDisplay, 'dbClear dbRender dbUpdate');

/**
 * A cached mode gives `start`, and then `complete` and `loopComplete` for every lap. It has no other events.
 * @param {{buildArmature(name: string, key: string, skin: string, atlas: string): any, timeScale: number}} factory
 */
const defineCacheDisplay = (factory) =>
  class CCArmatureCacheDisplay extends Display {
    /** @type {any[]} */
    #due = [];

    /** @param {[name: string, key: string, atlas: string]} args */
    constructor(...[name, key, atlas]) {
      super();
      const armature = factory.buildArmature(name, key, '', atlas);
      if (!armature) throw new Error(`there is no DragonBones armature "${name}" in ${key}`);
      armature.surroundings = {
        ...armature.surroundings,
        send: (/** @type {unknown} */ _armature, /** @type {unknown} */ event) => this.#due.push(event),
      };
      this.dbInit(armature);
      this.beginSchedule();
    }

    /** @type {(name: string, playTimes: number) => void} */
    playAnimation(name, playTimes) {
      this.getAnimation().play(name, playTimes);
    }

    /** @param {number} seconds */
    update(seconds) {
      this.armature().advanceTime(seconds * this.timeScale * factory.timeScale);
      for (const event of this.#due.splice(0)) {
        const types = { start: ['start'], loopComplete: ['complete', 'loopComplete'] }[String(event.type)] ?? [];
        for (const type of types) this.dispatchDBEvent(type, Object.assign(Object.create(event), { type }));
      }
    }
  };

module.exports = { CCArmatureDisplay, defineCacheDisplay };
