'use strict';
// Creator 3's answers to the Engine interface. Its global `cc` has only a part of the engine, so classes are found by
// their registered names.

const { answersFor } = require('../answers.js');

const window = /** @type {any} */ (globalThis);

/** @type {import('../engine').Engine} */
module.exports = {
  ...answersFor({
    findClass: (name) => window.cc.js.getClassByName(`cc.${name}`),
    isNode: (value) => value instanceof window.cc.Node || value instanceof window.cc.Scene,
    ...require('./screen.js'),
  }),
  keyCode: (name) => wholeApi()?.KeyCode?.[name.toUpperCase()] ?? window.cc.macro?.KEY?.[name],
  moduleNamed: (name) => (name === 'cc' ? wholeApi() : undefined),
  completeGlobal(makeFallback) {
    const api = Object.getPrototypeOf(window.cc) === Object.prototype && wholeApi();
    if (api) Object.setPrototypeOf(window.cc, makeFallback(api));
  },
};

/** What `import * from 'cc'` gives a game's scripts. */
function wholeApi() {
  return window.System?.get(window.System.resolve('cc'));
}
