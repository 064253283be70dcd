'use strict';
// What tests see of the game's global scope. One rule holds on every boot: each global name, and each built-in, is that
// of the game that runs now.
//
// The first boot runs in the tests' own context, so the rule costs nothing until a restart. That gives the game a new
// context, while the tests and this library live on in the first, which from then on only leads to the newest.

const host = require('../host.js');
const names = require('../names.js');
const { engine } = require('./modules.js');
const script = require('./script.js');
const testTimers = require('./test-timers.js');

/** @typedef {Pick<typeof host, 'global' | 'native' | 'require'>} Scope */

/** Loaded at the first restart. @type {typeof import('./built-ins.js')} */
let builtIns;

const firstGlobal = host.global;
// Whatever a later game's built-in makes keeps that game in memory, so what outlasts a restart comes from these,
// or from a literal.
const { Proxy } = globalThis;
const { deleteProperty, getOwnPropertyDescriptor, ownKeys, set, setPrototypeOf } = Reflect;

/**
 * In scope around all test code. Nothing can take away the names that the first game has declared, so after a restart
 * this hides them.
 */
const gameNames = Object.create(null);
testTimers.watchThrough(gameNames);
/** The first game's `var` names, kept up to date for scripts that have no `gameNames`. @type {PropertyKey[]} */
const declaredGlobals = [];

/**
 * Those that the tests defined before the first boot, such as a fake SDK. Every boot starts with them. One that is no
 * longer what the game left has been set by a test.
 * @type {{name: PropertyKey, value: unknown, leftByGame?: unknown}[]}
 */
let testGlobals = [];

/** It calls no getter, since an engine may warn from one. @param {PropertyKey} name */
const globalValue = (name) => getOwnPropertyDescriptor(host.global, name)?.value;

function beforeBoot() {
  names.withdraw();
  require('./noted-built-ins.js');
  const given = new Set(host.givenGlobals);
  testGlobals = ownKeys(firstGlobal)
    .filter((name) => !given.has(name))
    .map((name) => ({ name, value: firstGlobal[name], leftByGame: globalValue(name) }));
}

/** The game's own scripts still see the engine's global as it is on a phone. */
const offerWholeEngine = () => engine()?.completeGlobal?.(names.forTestsOnly);

function afterBoot() {
  if (host.global === firstGlobal && 'setTimeout' in names.library)
    require('../timers/early-timers.js').shareClearing();
}

/** Since the latest restart. */
let hasOfferedEngine = false;

function afterGameRan() {
  for (const each of testGlobals) each.leftByGame = globalValue(each.name);
  if (host.global === firstGlobal) return;
  for (const name of declaredGlobals) firstGlobal[name] = globalValue(name);
  builtIns.afterGameRan();
  if (hasOfferedEngine || !engine()) return;
  hasOfferedEngine = true;
  offerWholeEngine();
}

/** @type {import('../mock.js').SpyPlace[]} */
const liftedSpies = [];

function beforeRestart() {
  builtIns = require('./built-ins.js');
  script.beforeRestart();
  // V8 keeps the native classes of the tests' context, and what an adapter has added to this one leads to its game.
  const downloader = host.global === firstGlobal ? firstGlobal.jsb?.Downloader?.prototype : undefined;
  for (const name of downloader ? ownKeys(downloader) : []) deleteProperty(downloader, name);
  liftedSpies.push(...require('../mock.js').liftSpies((owner) => owner === host.global || builtIns.isBuiltIn(owner)));
  for (const each of testGlobals) {
    if (!Object.is(globalValue(each.name), each.leftByGame)) each.value = globalValue(each.name);
  }
}

/**
 * Reads and assigns names as a script of that context would, so that its `let`, `const` and `class` count too.
 * @param {any} global
 */
function namesIn(global) {
  const compile = global.Function;
  /** @type {Record<string, () => unknown>} */
  const readers = /** @type {any} */ ({ __proto__: null });
  const read = (/** @type {string} */ name) => (readers[name] ??= compile(`return ${name}`))();
  /** @param {string} name */
  function isDeclared(name) {
    try {
      return (read(name), true);
    } catch {
      return false;
    }
  }
  return new Proxy(/** @type {object} */ ({ __proto__: null }), {
    // Only a context's own `eval` sees the caller's variables.
    has: (_, name) => name !== 'eval' && (name in global || isDeclared(String(name))),
    get: (_, name) => (typeof name === 'string' ? read(name) : undefined),
    set: (_, name, value) => (compile(`${String(name)} = arguments[0]`)(value), true),
  });
}

/** @param {any} global */
function leadTo(global) {
  setPrototypeOf(gameNames, namesIn(global));
  setPrototypeOf(firstGlobal, new Proxy(global, { set: (_, name, value) => set(global, name, value) }));
  declaredGlobals.length = 0;
  for (const name of ownKeys(firstGlobal)) {
    if (name === 'eval' || deleteProperty(firstGlobal, name)) continue;
    if (getOwnPropertyDescriptor(firstGlobal, name)?.writable) declaredGlobals.push(name);
  }
}

/** @param {Scope} scope The new context, in which none of the game's scripts has run yet. */
function afterRestart(scope) {
  const endedGlobal = host.global;
  Object.assign(host, scope);
  hasOfferedEngine = false;
  leadTo(scope.global);
  builtIns.afterRestart(scope.global);
  for (const each of testGlobals) each.leftByGame = scope.global[each.name] = each.value;
  names.offerToTests(scope.global);
  script.afterRestart();
  testTimers.forget();
  require('../routes.js').connect();
  require('../timers/controls.js').afterRestart();
  for (const { owner, key, spyOn } of liftedSpies.splice(0)) {
    const heir = owner === endedGlobal ? scope.global : builtIns.successorOf(owner);
    if (key in heir) spyOn(heir);
  }
}

module.exports = { gameNames, beforeBoot, afterBoot, afterGameRan, beforeRestart, afterRestart, offerWholeEngine };
