'use strict';
// The same cases on boots 1, 2 and 3. They hold for any game.
/* global theirs, Hero, GameError, readScore, undeclared, declared:writable, score:writable, rules:writable, assigned:writable */

function thrownBy(action) {
  try {
    return action();
  } catch (error) {
    return error;
  }
}

const makeValues = () => ({
  Array: [1],
  Object: { a: 1 },
  Function() {},
  RegExp: /a/,
  Map: new Map([[1, 2]]),
  Set: new Set([1]),
  Date: new Date(5),
  Uint8Array: new Uint8Array(1),
  Float32Array: new Float32Array(1),
  ArrayBuffer: new ArrayBuffer(1),
  Error: new Error('a'),
  TypeError: thrownBy(() => null.a),
});
const NAMES = Object.keys(makeValues());
const ALL_TRUE = Array(8).fill(true);

/** Made as the file loads, and then in each boot by the test and by the game. */
const kept = [makeValues()];
const earlyClasses = Object.fromEntries(NAMES.map((name) => [name, window[name]]));
class TestError extends TypeError {}

Object.defineProperty(Array.prototype, 'addedByTest', { value: () => 'kept', configurable: true });
window.fixture = 'from the file';

describe.each([1, 2, 3])('boot %d', (boot) => {
  let found, random;

  beforeAll(async () => {
    window.bootNumber = boot;
    jest.restoreAllMocks();
    random = jest.spyOn(Math, 'random');
    await game.boot();
    found = window.eval(`[typeof theirs, typeof declared, typeof score, typeof assigned, typeof [].addedIn,
      typeof {}.addedIn, typeof [].lastItem, typeof Math.bootNumber, 'a'.fontcolor('red')]`);
    require(`${__dirname}/game-side.js`);
    await game.step();
    kept.push(makeValues(), theirs.values);
  });

  test('the game starts in a fresh world', () => {
    expect(found).toEqual([...Array(8).fill('undefined'), '<font color="red">a</font>']);
    expect([1, 2, 3].filter((each) => `onlyIn${each}` in [])).toEqual([boot]);
  });

  test.each(NAMES)('both sides know any %s, whoever made it and whenever', (name) => {
    const type = theirs.classNamed(name);
    expect(eval(name)).toBe(type);
    for (const { [name]: value } of kept) {
      expect(theirs.ask(value, type)).toEqual(ALL_TRUE);
      expect([value.constructor, Object.getPrototypeOf(value)]).toEqual([type, type.prototype]);
      expect(value).toBeInstanceOf(type);
      expect(value).toBeInstanceOf(earlyClasses[name]);
      expect(value).toEqual(expect.any(type));
      if (!/Function|TypeError/.test(name)) expect(value).toStrictEqual(theirs.values[name]);
    }
  });

  test('and neither takes a value for what it is not', () => {
    const pairs = [
      [{}, Array],
      [[], Function],
      [[], class extends Array {}],
      [{}, class extends Object {}],
      [Object.create(null), Object],
      [1, Object],
      [new TypeError(), TestError],
      [new TestError(), RangeError],
      [new Set(), earlyClasses.Map],
    ];
    expect(pairs.filter(([value, type]) => theirs.isInstance(value, type) || value instanceof type)).toEqual([]);
    expect(new Hero()).not.toStrictEqual({});
  });

  test('promises and callbacks go both ways', async () => {
    const RealPromise = theirs.promise.constructor;
    expect(theirs.ask((async () => {})(), RealPromise)).toEqual(ALL_TRUE);
    await expect(theirs.promise).resolves.toBe(1);
    const callback = jest.fn(() => [1]);
    expect([callback, async () => {}, Hero].map((each) => theirs.isInstance(each, Function))).not.toContain(false);
    expect(theirs.run(callback)).toStrictEqual([1]);
  });

  test('errors go both ways', () => {
    for (const type of [GameError, RangeError, Error]) expect(theirs.fail).toThrow(type);
    const error = thrownBy(() => theirs.run(() => Promise.reject.call()));
    expect([error, new TestError()].map((each) => theirs.isInstance(each, TypeError))).toEqual([true, true]);
    expect(thrownBy(() => null.a).stack).toContain('every-boot.test.js');
  });

  test("the game's extensions and polyfills are on the test's values", () => {
    const values = [[], 'a', 1, () => {}, /a/, new Map(), {}, kept[0].Map];
    expect(values.map((value) => value.addedIn())).toEqual(values.map(() => boot));
    expect([[1, 2].lastItem, 'a'.fontcolor(), Math.bootNumber]).toEqual([2, `polyfill ${boot}`, boot]);
  });

  test("the game's names can be read", () => {
    expect([declared.boot, score, rules.boot, readScore()]).toEqual([boot, boot, boot, boot]);
    expect([globalThis, new Hero() instanceof window.eval('Hero')]).toEqual([window.eval('this'), true]);
    expect(() => undeclared).toThrow(ReferenceError);
    expect(typeof undeclared).toBe('undefined');
  });

  test("the game's names can be assigned", () => {
    declared = 'var';
    score = 'let';
    window.assigned = 1;
    assigned = 'property';
    expect(window.eval('[declared, score, assigned]')).toEqual(['var', 'let', 'property']);
    expect([declared, score, assigned]).toEqual(['var', 'let', 'property']);
    expect(() => (rules = null)).toThrow(TypeError);
  });

  test('what the test set up before the boot is there', () => {
    expect(window.eval('[fixture, bootNumber, [].addedByTest()]')).toEqual(['from the file', boot, 'kept']);
    expect(window.eval('Math.random()')).toBe(random.mock.results.at(-1).value);
    random.mockRestore();
    expect(jest.isMockFunction(window.eval('Math.random'))).toBe(false);
  });
});
