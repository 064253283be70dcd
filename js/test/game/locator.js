'use strict';
// A lazy way to a node: it is looked up at each use, so it outlives scenes and restarts.

const { actions, queries, system } = require('./modules.js');
const { framesOption, gameError, perform, requirePlaying } = require('./play.js');
const waits = require('../waits.js');

/**
 * @typedef {import('../../player/queries.js').Step} Step
 * @typedef {import('../../creator/engine').Node} Node
 * @typedef {{frames?: number}} Patience
 */

/** @type {(call: string, value: unknown) => string} */
function word(call, value) {
  if (typeof value === 'string' && value) return value;
  throw new TypeError(`${call} needs a string that is not empty.`);
}

/** The four finders, among all that lies below where `steps` lead. @param {Step[]} steps */
const findersBelow = (steps) => ({
  /** @type {(text: string | RegExp, options?: {exact?: boolean}) => Locator} */
  getByText: (text, options) =>
    new Locator([
      ...steps,
      { kind: 'getByText', value: text instanceof RegExp ? text : word('getByText', text), isExact: options?.exact },
    ]),
  getByName: (/** @type {string} */ name) =>
    new Locator([...steps, { kind: 'getByName', value: word('getByName', name) }]),
  getByComponent: (/** @type {string} */ name) =>
    new Locator([...steps, { kind: 'getByComponent', value: word('getByComponent', name) }]),
  locator: (/** @type {string} */ path) => new Locator([...steps, { kind: 'locator', value: word('locator', path) }]),
});

/**
 * Plays until `findFault` finds none, and throws the last fault if that takes too long.
 * @param {string} call
 * @param {Patience | undefined} options
 * @param {() => string} findFault
 */
async function playUntilSound(call, options, findFault) {
  requirePlaying(call);
  const site = new Error();
  const frames = framesOption(call, options) ?? actions().DEFAULT_WAIT_FRAMES;
  for (let played = 0, fault; (fault = findFault()); played++) {
    if (played === frames) throw gameError(`${fault} (${call} waited ${frames} frames)`);
    await waits.next('frame', site);
  }
}

class Locator {
  /** @param {Step[]} steps */
  constructor(steps) {
    this.steps = steps;
    Object.assign(this, findersBelow(steps));
  }

  toString() {
    return queries().describe(this.steps);
  }

  first() {
    return this.nth(0);
  }

  last() {
    return this.nth(-1);
  }

  /** @type {(index: number) => Locator} */
  nth(index) {
    if (!Number.isInteger(index)) throw new TypeError('nth needs a whole number.');
    return new Locator([...this.steps, { kind: 'nth', value: index }]);
  }

  count() {
    requirePlaying('count');
    return queries().activeMatches(this.steps).length;
  }

  node() {
    requirePlaying('node');
    const { node, fault } = queries().onlyMatch(this.steps);
    if (!node) throw gameError(fault);
    return node;
  }

  text() {
    return queries().textWithin(this.node());
  }

  /** @param {Patience} [options] */
  async tap(options) {
    requirePlaying('tap');
    await perform(`Tap ${this}`, { type: 'tapLocator', steps: this.steps, patience: framesOption('tap', options) });
  }

  /** @type {(text: string, options?: Patience) => Promise<void>} */
  async fill(text, options) {
    await this.tap(options);
    await playUntilSound('fill', options, () => (system().inputBox.open ? '' : `A tap on ${this} opened no edit box.`));
    await perform(`Type "${text}"`, { type: 'type', text: String(text) });
  }
}

module.exports = { Locator, finders: findersBelow([]), playUntilSound };
