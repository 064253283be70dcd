'use strict';
// The base of every node, asset and component. The engine adds `destroy`, which ends by calling `_destroy`.

const { defineClass } = require('../../../device/classes.js');

const NAME = Symbol('name');
const FLAGS = Symbol('flags');

const Flag = { DESTROYED: 1, PERSISTENT: 64, DESTROYING: 128, DEACTIVATING: 256, HIDING: 1560 };

/** @type {import('../../../device/classes.js').ClassRow} */
const OBJECT = {
  noOps: '_destroy destruct',
  accessors: {
    get _name() {
      return this[NAME];
    },
    set _name(name) {
      this[NAME] = name === undefined || name === null ? '' : String(name);
    },
    get name() {
      return this[NAME];
    },
    set name(name) {
      this._name = name;
    },
    get _objFlags() {
      return this[FLAGS];
    },
    set _objFlags(flags) {
      this[FLAGS] = flags;
    },
    get isValid() {
      return !(this[FLAGS] & Flag.DESTROYED);
    },
    get hideFlags() {
      return this[FLAGS] & Flag.HIDING;
    },
    set hideFlags(flags) {
      this[FLAGS] = (this[FLAGS] & ~Flag.HIDING) | (flags & Flag.HIDING);
    },
  },
};

const CCObject = defineClass('CCObject', {
  ...OBJECT,
  construct(name) {
    this[NAME] = typeof name === 'string' ? name : '';
    this[FLAGS] = 0;
  },
});

/**
 * A class that repeats CCObject's members, which would otherwise be reached through the slow proxy that watches for gaps.
 * @param {string} name
 * @param {import('../../../device/classes.js').ClassRow} [row]
 */
function defineObjectClass(name, row = {}) {
  const accessors = Object.defineProperties({}, Object.getOwnPropertyDescriptors(OBJECT.accessors));
  Object.defineProperties(accessors, Object.getOwnPropertyDescriptors(row.accessors ?? {}));
  return defineClass(name, { ...row, accessors }, CCObject);
}

/** Only Creator 3.6 knows it. Later versions take it for CCObject, whose list of stored properties it so inherits. */
const BaseNode = Object.setPrototypeOf(defineObjectClass('BaseNode'), CCObject);

module.exports = { BaseNode, CCObject, Flag, defineObjectClass };
