'use strict';
// Answers the host's questions about the running game. host/GameObserver.cpp asks them.

const { runningEngine } = require('./creator/index.js');

const costs = () => require('./creator/costs/index.js');
const nodes = () => require('./player/nodes.js');
const tree = () => require('./player/tree.js');

/** The scene's name at the last answer, which is null if there was none. @type {string | null | undefined} */
let lastScene;
/** @type {typeof import('./creator/assets/released.js') | undefined} */
let releases;

/**
 * The host asks after every frame, so the answer is the frame count alone until the scene changes.
 * @returns {{version: string, scene: string | null, frames: number} | number | undefined} Nothing with no engine.
 */
exports.observe = function observe() {
  const engine = runningEngine();
  if (!engine) return undefined;
  const root = engine.scene();
  const scene = root ? engine.name(root) : null;
  if (root) releases?.afterFrame();
  if (scene === lastScene) return engine.frameCount();
  lastScene = scene;
  return { version: engine.version(), scene, frames: engine.frameCount() };
};

/** False if the engine has no loader yet. */
exports.watchLoads = function watchLoads() {
  if (!runningEngine() || !require('./creator/assets/index.js').hasLoader()) return false;
  require('./creator/assets/refusals.js')();
  require('./creator/shaders/languages.js').watchEffects();
  releases = require('./creator/assets/released.js');
  releases.watchReleases();
  return true;
};

/** The scene's own node included. */
exports.countNodes = function countNodes() {
  const engine = runningEngine();
  return engine ? [...nodes().walk(engine, engine.scene())].length : 0;
};

/** @type {(draws: boolean, listeners: boolean) => import('./creator/engine').Stats} */
exports.measure = (draws, listeners) => costs().measure({ draws, listeners });

/** @param {keyof import('./creator/engine').Stats} figure */
exports.partsOf = (figure) => costs().partsOf(figure);

/**
 * The text of a node, or of a list that holds one. Any other value is left to the console.
 * @param {unknown} value
 */
exports.describeForLog = function describeForLog(value) {
  const engine = runningEngine();
  const items = Array.isArray(value) ? value : [value];
  if (!engine || !items.some(engine.isNode)) return undefined;
  return items.map((item) => (engine.isNode(item) ? nodes().describeNode(engine, item) : item)).join(', ');
};

exports.hasActiveNode = function hasActiveNode() {
  const engine = runningEngine();
  const scene = engine?.scene();
  return Boolean(engine && scene && engine.children(scene).some(engine.isActiveInScene));
};

/** @param {string} logged */
exports.findErrorBehind = (logged) => require('./creator/v3/logged-errors.js').findErrorBehind(logged);

/** @type {(message: string, isFromEngine: boolean) => string | undefined} */
exports.describeGap = (message, isFromEngine) => require('./creator/v3/gaps.js').describeGap(message, isFromEngine);

exports.findObstacles = function findObstacles() {
  const engine = runningEngine();
  return engine ? require('./player/obstacles.js').findObstacles(engine) : [];
};

exports.collectScreen = () => require('./creator/collect.js').collectScreen();

exports.treeText = () => tree().treeText();
exports.treeJson = () => JSON.stringify(tree().treeData(), null, 2);
