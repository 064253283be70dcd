'use strict';
// A restart gives the game a new context, while the tests and this library live on in the first one. From then on the
// first global scope stands for the newest: it gives up its own names, and inherits that one's.

const host = require('../host.js');
const script = require('./script.js');

/** @typedef {Pick<typeof host, 'global' | 'native' | 'require'>} Scope */

const testScope = /** @type {any} */ (globalThis);

/** What every boot starts with: this library's globals, and those that the tests defined, such as a fake SDK. */
const testGlobals = new Map();
/** Those that a script declared with `var`: they cannot be deleted, only kept up to date. @type {PropertyKey[]} */
let fixedGlobals = [];

function beforeBoot() {
  const given = new Set(host.givenGlobals);
  for (const name of Reflect.ownKeys(testScope)) {
    if (!given.has(name)) testGlobals.set(name, testScope[name]);
  }
}

/** The old context cannot load modules afterwards, so all that a test may still need is loaded now. */
function beforeRestart() {
  script.beforeRestart();
  require('../diff.js');
  require('../each.js');
  require('../mock.js');
  require('../require.js');
  require('../timers/controls.js');
  require('../expect/asymmetric.js');
  require('../expect/messages.js');
  require('../expect/expect.js').loadMatchers();
}

/** @param {Scope} scope The new context, in which none of the game's scripts has run yet. */
function afterRestart(scope) {
  const gameScope = scope.global;
  for (const [name, value] of testGlobals) gameScope[name] = value;
  Object.assign(host, scope);
  Object.setPrototypeOf(testScope, gameScope);
  fixedGlobals = Reflect.ownKeys(testScope).filter((name) => !Reflect.deleteProperty(testScope, name));
  script.afterRestart();
  require('../timers/controls.js').afterRestart();
}

function refreshGlobals() {
  for (const name of fixedGlobals) Reflect.set(testScope, name, host.global[name]);
}

module.exports = { beforeBoot, beforeRestart, afterRestart, refreshGlobals };
