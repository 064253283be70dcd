'use strict';
// Deep equality by Jest's rules.

/** @param {unknown} value */
const kindOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

/** @param {any} value */
const isAsymmetric = (value) => typeof value?.asymmetricMatch === 'function';

/** @param {unknown} value */
const isObject = (value) => typeof value === 'object' && value !== null;

/**
 * @param {object} object
 * @param {PropertyKey} key
 */
const hasListed = (object, key) => Object.prototype.propertyIsEnumerable.call(object, key);

/** @param {object} object */
function ownKeys(object) {
  /** @type {(string | symbol)[]} */
  const keys = Object.keys(object);
  for (const symbol of Object.getOwnPropertySymbols(object)) {
    if (hasListed(object, symbol)) keys.push(symbol);
  }
  return keys;
}

/** @type {(a: any, b: any) => boolean} */
const sameClass = (a, b) => a.constructor === b.constructor;

/** @param {any} view An ArrayBuffer or a DataView. */
const bytesOf = (view) => new Uint8Array(view.buffer ?? view, view.byteOffset, view.byteLength);

/**
 * Where two typed arrays or strings first differ, or -1.
 * @param {any} a
 * @param {any} b
 */
function firstUnlike(a, b) {
  for (let index = 0; index < a.length; index++) {
    if (!Object.is(a[index], b[index])) return index;
  }
  return a.length === b.length ? -1 : a.length;
}

/** @type {Record<string, (a: any, b: any) => boolean>} */
const BY_VALUE = {
  Boolean: (a, b) => a.valueOf() === b.valueOf(),
  Number: (a, b) => Object.is(a.valueOf(), b.valueOf()),
  String: (a, b) => a.valueOf() === b.valueOf(),
  Date: (a, b) => a.getTime() === b.getTime(),
  RegExp: (a, b) => a.source === b.source && a.flags === b.flags,
  Error: (a, b) => a.message === b.message,
  ArrayBuffer: (a, b) => equals(bytesOf(a), bytesOf(b)),
  DataView: (a, b) => equals(bytesOf(a), bytesOf(b)),
};

/**
 * Whether `key` is on the object or on a prototype below Object's.
 * @param {any} object
 * @param {PropertyKey} key
 */
const hasInherited = (object, key) =>
  isObject(object) && (Object.hasOwn(object, key) || (key in object && !(key in Object.prototype)));

/**
 * Whether each entry of one Set or Map has an equal in the other.
 * @param {any} some
 * @param {any} all
 * @param {(one: unknown, other: unknown) => boolean} equal
 */
function isContained(some, all, equal) {
  const others = [...all.entries()];
  return [...some.entries()].every(
    ([key, value]) =>
      (all.has(key) && (!all.get || equal(value, all.get(key)))) ||
      others.some(([otherKey, otherValue]) => equal(key, otherKey) && (!all.get || equal(value, otherValue))),
  );
}

class Comparison {
  /** @param {'loose' | 'strict' | 'subset'} mode */
  constructor(mode) {
    this.mode = mode;
    /** The pairs being compared, from received to expected. @type {Map<unknown, unknown>} */
    this.open = new Map();
    /** The pairs found equal, so that the many ways to one node of a graph cost one comparison. */
    this.settled = new Map();
  }

  /**
   * @param {any} received
   * @param {any} expected
   * @returns {boolean}
   */
  equal(received, expected) {
    if (isAsymmetric(expected) !== isAsymmetric(received)) {
      return Boolean(isAsymmetric(expected) ? expected.asymmetricMatch(received) : received.asymmetricMatch(expected));
    }
    if (Object.is(received, expected)) return true;
    if (!isObject(received) || !isObject(expected)) return false;
    const outer = this.open.get(received);
    if (outer === expected || this.settled.get(received) === expected) return true;
    if (outer && this.mode !== 'subset') return false;
    this.open.set(received, expected);
    const result = this.equalObjects(received, expected);
    if (outer) this.open.set(received, outer);
    else this.open.delete(received);
    // Within a cycle, a pair is settled on the assumption that the open ones are equal.
    if (result) this.settled.set(received, expected);
    else this.settled.clear();
    return result;
  }

  /**
   * @param {any} received
   * @param {any} expected
   */
  equalObjects(received, expected) {
    const kind = kindOf(expected);
    if (this.mode === 'subset' && kind === 'Object' && !(Symbol.iterator in expected))
      return this.hasSubset(received, expected);
    if (kind !== kindOf(received)) return false;
    if (this.mode === 'strict' && kind !== 'Array' && !sameClass(received, expected)) return false;
    if (Object.hasOwn(BY_VALUE, kind)) return BY_VALUE[kind](received, expected);
    if (kind === 'Array') {
      // For toEqual, an undefined item at the end counts as little as an undefined property.
      return (this.mode === 'loose' || received.length === expected.length) && this.equalProperties(received, expected);
    }
    if (Symbol.iterator in received && Symbol.iterator in expected)
      return sameClass(received, expected) && this.equalItems(received, expected);
    return this.equalProperties(received, expected);
  }

  /**
   * @param {any} received
   * @param {any} expected
   */
  equalItems(received, expected) {
    const kind = kindOf(expected);
    if (kind === 'Set' || kind === 'Map') {
      return (
        received.size === expected.size &&
        isContained(received, expected, (ours, theirs) => this.equal(ours, theirs)) &&
        isContained(expected, received, (theirs, ours) => this.equal(ours, theirs))
      );
    }
    if (ArrayBuffer.isView(expected)) return firstUnlike(received, expected) < 0;
    const [ours, theirs] = [Array.from(received), Array.from(expected)];
    if (ours.length !== theirs.length || !ours.every((item, index) => this.equal(item, theirs[index]))) return false;
    return this.equalProperties(received, expected);
  }

  /**
   * @param {any} received
   * @param {any} expected
   */
  equalProperties(received, expected) {
    /** @type {(key: PropertyKey, value: unknown) => boolean} */
    const mayBeAlone = (key, value) =>
      this.mode !== 'strict' &&
      (value === undefined || isAsymmetric(value)) &&
      this.equal(received[key], expected[key]);
    return (
      ownKeys(expected).every((key) =>
        hasListed(received, key) ? this.equal(received[key], expected[key]) : mayBeAlone(key, expected[key]),
      ) && ownKeys(received).every((key) => hasListed(expected, key) || mayBeAlone(key, received[key]))
    );
  }

  /**
   * @param {any} received
   * @param {any} expected
   */
  hasSubset(received, expected) {
    return ownKeys(expected).every((key) => hasInherited(received, key) && this.equal(received[key], expected[key]));
  }
}

/**
 * @param {unknown} received
 * @param {unknown} expected
 * @param {'loose' | 'strict' | 'subset'} [mode] Those of toEqual, toStrictEqual and toMatchObject.
 * @returns {boolean}
 */
function equals(received, expected, mode = 'loose') {
  return new Comparison(mode).equal(received, expected);
}

module.exports = { equals, firstUnlike, isAsymmetric, isObject, kindOf, ownKeys };
