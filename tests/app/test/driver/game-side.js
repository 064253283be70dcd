// What every-boot.test.js has the game do after each boot. It runs as a script in the game's context.
/* eslint-disable no-var, no-unused-vars, prefer-const -- The test uses each kind of declaration. */

var declared = { boot: window.bootNumber };
let score = window.bootNumber;
const rules = { boot: window.bootNumber };
class Hero {}
class GameError extends RangeError {}
function readScore() {
  return score;
}

window.theirs = {
  classNamed: (name) => window[name],
  values: {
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
    TypeError: new TypeError('a'),
  },
  promise: (async () => 1)(),
  /** Each way in which a game may ask whether a value is of a class. */
  ask: (value, type) => [
    value instanceof type,
    value instanceof Object,
    value.constructor === type,
    Object.getPrototypeOf(value) === type.prototype,
    Reflect.getPrototypeOf(value) === type.prototype,
    value.__proto__ === type.prototype,
    Object.prototype.isPrototypeOf.call(type.prototype, value),
    Object.prototype.isPrototypeOf.call(Object.prototype, value),
  ],
  isInstance: (value, type) => value instanceof type,
  run: (action) => action(),
  fail() {
    throw new GameError('lost');
  },
};

// Unless a game says otherwise, what it defines can be neither deleted nor defined again.
for (const type of [Array, String, Number, Function, RegExp, Map, Object]) {
  const { boot } = rules;
  Object.defineProperty(type.prototype, 'addedIn', { value: () => boot });
}
Object.defineProperty(Array.prototype, 'lastItem', {
  get() {
    return this[this.length - 1];
  },
});
Object.defineProperty(Array.prototype, `onlyIn${rules.boot}`, { value: true });
String.prototype.fontcolor = () => `polyfill ${rules.boot}`;
Math.bootNumber = rules.boot;
