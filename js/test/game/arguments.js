'use strict';
// Checks what a test gives to the calls of `game` and of its locators.

/** @typedef {[isValid: (value: any) => boolean, wanted: string]} Kind */

const LONGEST_ABSENCE_MS = 100 * 366 * 24 * 3600e3;

/** @type {(value: unknown) => boolean} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {(...words: string[]) => Kind} */
const oneOf = (...words) => [(value) => words.includes(value), `one of "${words.join('", "')}"`];

/** @type {Kind} */
const FLAG = [(value) => typeof value === 'boolean', 'true or false'];
/** @type {Kind} */
const NUMBER = [Number.isFinite, 'a number'];
/** @type {Kind} */
const WORD = [(value) => typeof value === 'string' && value !== '', 'a string that is not empty'];
/** @type {Kind} */
const TEXT = [(value) => WORD[0](value) || value instanceof RegExp, `a regular expression or ${WORD[1]}`];
/** @type {Kind} */
const LOCATOR = [(value) => Array.isArray(value?.steps), 'a locator'];

/** By the name of the option or the argument. @type {Record<string, Kind>} */
const KINDS = {
  frames: [isCount, 'a whole number of frames'],
  id: [isCount, 'a whole number for the finger'],
  index: [Number.isInteger, 'a whole number'],
  after: [(value) => NUMBER[0](value) && value >= 0 && value <= LONGEST_ABSENCE_MS, 'milliseconds, up to 100 years'],
  button: oneOf('left', 'middle', 'right'),
  state: oneOf('attached', 'detached', 'visible', 'hidden'),
  path: [(value) => typeof value === 'string', 'a path'],
  ...{ checked: FLAG, enabled: FLAG, exact: FLAG, ignoreCase: FLAG, on: FLAG, visible: FLAG },
  ...{ deltaX: NUMBER, deltaY: NUMBER, x: NUMBER, y: NUMBER, z: NUMBER },
  ...{ has: LOCATOR, hasNot: LOCATOR, hasNotText: TEXT, hasText: TEXT, name: WORD, text: TEXT },
};

/**
 * @template T
 * @param {string} call
 * @param {string} name
 * @param {T} value
 */
function checked(call, name, value) {
  const [isValid, wanted] = KINDS[name];
  if (isValid(value)) return value;
  throw new TypeError(`${call} needs ${wanted}, not ${require('../format.js').inline(value)}.`);
}

/**
 * A call that has no options ignores what is no object, such as the index that `map` adds.
 * @param {string} call
 * @param {any} given
 * @param {string[]} names
 * @returns {Record<string, any>} Those that have a value.
 */
function optionsOf(call, given, ...names) {
  const isObject = Object(given) === given;
  if (given === undefined || (!isObject && names.length === 0)) return {};
  const unknown = isObject ? Object.keys(given).find((name) => !names.includes(name)) : undefined;
  if (!isObject || unknown !== undefined) {
    const list = `{${names.join(', ')}}`;
    const known = [`${call} has no options`, `The only option of ${call} is ${list}`][names.length];
    const got = isObject ? `{${unknown}}` : require('../format.js').inline(given);
    throw new TypeError(`${known ?? `The options of ${call} are ${list}`}, but it got ${got}.`);
  }
  const present = names.filter((name) => (name === 'frames' ? given[name] != null : given[name] !== undefined));
  return Object.fromEntries(present.map((name) => [name, checked(`{${name}} of ${call}`, name, given[name])]));
}

/**
 * Gives `owner` stand-ins for parts of Playwright, which a listing of its members leaves out.
 * @template {object} T
 * @param {T} owner
 * @param {string} prefix
 * @param {Record<string, string>} advice By names, which white space separates.
 */
function lacking(owner, prefix, advice) {
  for (const [names, instead] of Object.entries(advice)) {
    for (const name of names.split(/\s+/)) {
      const value = () => require('../unsupported.js')(prefix + name, instead, 'Playwright')();
      Object.defineProperty(owner, name, { value, writable: true, configurable: true });
    }
  }
  return owner;
}

module.exports = { checked, lacking, optionsOf };
