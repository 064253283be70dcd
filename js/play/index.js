'use strict';
// The scripts' side of `jsb play`. app/play calls it, and plays the frames. Each function takes and gives JSON.

const { runningEngine } = require('../creator/index.js');
const { asJson } = require('../hand.js');
const { listCalls } = require('./calls.js');
const { listNodes, point } = require('./pointing.js');
const { awaitScene, plan } = require('./recorder.js');

/**
 * What goes wrong here is no fault of the game's, so it must not be reported as one.
 * @type {(answer: (engine: import('../creator/engine').Engine, argument: any) => unknown) => (json: string) => string}
 */
const inJson = (answer) => (json) => {
  const engine = runningEngine();
  try {
    return asJson((engine?.scene() && answer(engine, JSON.parse(json))) ?? null);
  } catch (/** @type {any} */ error) {
    return asJson({ notice: String(error?.reason ?? error?.message) });
  }
};

module.exports = {
  awaitScene: inJson(awaitScene),
  listCalls: inJson((_, most) => listCalls(most)),
  listNodes: inJson(listNodes),
  plan: inJson(plan),
  point: inJson(point),
};
