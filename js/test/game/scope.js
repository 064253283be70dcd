'use strict';
// What tests see of the game's global scope, at the first boot and after each restart.
//
// The first boot runs in the tests' own context. A restart gives the game a new context, while the tests and this
// library live on in the first. The first global object then gives up its own names, and inherits the newest game's.

const globals = require('../globals.js');
const host = require('../host.js');
const { engine } = require('./modules.js');
const script = require('./script.js');

/** @typedef {Pick<typeof host, 'global' | 'native' | 'require'>} Scope */

const testScope = /** @type {any} */ (globalThis);

/** The classes that a test's literals belong to. V8 forbids or punishes a change to their prototypes. */
const KEPT_CLASSES = { Array, Function, Object };
/** After a restart these names lead to the game's classes, and the tests' own inherit from those. */
const LINKED_CLASSES = `Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  RegExp Date Map Set WeakMap WeakSet ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array
  Int32Array Uint32Array Float32Array Float64Array`;

/** The first context's own prototypes of those classes. @type {[name: string, prototype: object][]} */
let linkedPrototypes = [];
/** The globals that the tests defined before the first boot, such as a fake SDK. Every boot starts with them. */
const testGlobals = new Map();
/** Those that a script declared with `var`: they cannot be deleted, only kept up to date. @type {PropertyKey[]} */
let declaredGlobals = [];

/**
 * A game may have put a polyfill in the place of `Promise`, but an async function still makes the real one.
 * @returns {typeof linkedPrototypes}
 */
const ownPrototypes = () => [
  ...LINKED_CLASSES.split(/\s+/).map((name) => /** @type {[string, object]} */ ([name, testScope[name].prototype])),
  ['Promise', Object.getPrototypeOf((async () => {})())],
];

function beforeBoot() {
  globals.withdraw();
  globals.offerToTests(testScope);
  const given = new Set(host.givenGlobals);
  for (const name of Reflect.ownKeys(testScope)) {
    if (!given.has(name)) testGlobals.set(name, testScope[name]);
  }
}

/** The game's own scripts still see the engine's global as it is on a phone. */
const offerWholeEngine = () => engine()?.completeGlobal?.(globals.forTestsOnly);

function afterBoot() {
  if (host.global === testScope && 'setTimeout' in globals.library)
    require('../timers/early-timers.js').shareClearing();
}

/** The old context cannot load modules afterwards, so all that a test may still need is loaded now. */
function beforeRestart() {
  if (host.global === testScope) {
    host.require('device/phone-built-ins.js').lift();
    linkedPrototypes = ownPrototypes();
  }
  script.beforeRestart();
  require('../diff.js');
  require('../each.js');
  require('../jest.js');
  require('../mock.js');
  require('../modules/mocks.js');
  require('../network.js');
  require('../require.js');
  require('../routes.js');
  require('../timers/controls.js');
  require('../expect/asymmetric.js');
  require('../expect/messages.js');
  require('../expect/expect.js').loadMatchers();
}

/** Makes `instanceof` hold for a built-in class, whether the test or the newest game made the value. */
function joinClasses() {
  for (const [name, prototype] of linkedPrototypes) Reflect.setPrototypeOf(prototype, host.global[name].prototype);
  const isOrdinaryInstance = Function.prototype[Symbol.hasInstance];
  for (const [name, type] of Object.entries(KEPT_CLASSES)) {
    /** @type {(this: Function, value: unknown) => boolean} */
    const value = function (value) {
      return isOrdinaryInstance.call(this, value) || (this === type && value instanceof host.global[name]);
    };
    Object.defineProperty(type, Symbol.hasInstance, { value, configurable: true });
  }
}

/** @param {Scope} scope The new context, in which none of the game's scripts has run yet. */
function afterRestart(scope) {
  for (const [name, value] of testGlobals) scope.global[name] = value;
  Object.assign(host, scope);
  globals.offerToTests(scope.global);
  Object.setPrototypeOf(testScope, scope.global);
  declaredGlobals = Reflect.ownKeys(testScope)
    .filter((name) => !Object.hasOwn(KEPT_CLASSES, name) && !Reflect.deleteProperty(testScope, name))
    .filter((name) => Object.getOwnPropertyDescriptor(testScope, name)?.writable);
  joinClasses();
  script.afterRestart();
  require('../routes.js').connect();
  require('../timers/controls.js').afterRestart();
}

/** It calls no getter, since an engine may warn from one. */
function refreshGlobals() {
  offerWholeEngine();
  for (const name of declaredGlobals) testScope[name] = Object.getOwnPropertyDescriptor(host.global, name)?.value;
}

module.exports = { beforeBoot, afterBoot, beforeRestart, afterRestart, offerWholeEngine, refreshGlobals };
