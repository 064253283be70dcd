'use strict';
// Creator 3's answers to the Engine interface. Its global `cc` has only a part of the engine, so classes are found by
// their registered names.

const { answersFor } = require('../answers.js');

const window = /** @type {any} */ (globalThis);

/** What `import * from 'cc'` gives a game's scripts. @type {any} */
let api;
/** @type {Record<string, unknown> | undefined} */
let apiForProject;
/** @type {Promise<void> | undefined} */
let completion;

/** @type {import('../engine').Engine} */
module.exports = {
  ...answersFor({
    findClass: (name) => window.cc.js.getClassByName(`cc.${name}`),
    isNode: (value) => value instanceof window.cc.Node || value instanceof window.cc.Scene,
    ...require('./screen.js'),
  }),
  generation: 3,
  opacity: (node) => require('./picture/materials.js').ownOpacity(node),
  keyCode: (name) => api?.KeyCode?.[name.toUpperCase()] ?? window.cc.macro?.KEY?.[name],
  moduleApi: () => api && (apiForProject ??= require('./modules.js').forProjectSource(api)),
  completeGlobal: (makeFallback) => (completion ??= completeGlobal(makeFallback)),
};

/** @param {(api: Record<string, unknown>) => object} makeFallback */
async function completeGlobal(makeFallback) {
  // An engine that fails to load is the game's to report.
  api = await window.System.import('cc').catch(() => ({}));
  Object.setPrototypeOf(window.cc, makeFallback(api));
}
