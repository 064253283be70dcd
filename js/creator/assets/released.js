'use strict';
// Finds the nodes that are drawn with an asset that the game has released. Nothing is looked at until there is one.

const { runningEngine } = require('../index.js');

/** @typedef {import('../engine').Engine} Engine */

const window = /** @type {any} */ (globalThis);

/** A node may be shown, or be given the asset, long after the release. */
const FRAMES_BETWEEN_LOOKS = 30;
/** Creator 3 hands the GPU a texture that is gone. Creator 2 only shows it wrongly, and a game may be about to replace it. */
const FRAMES_OF_GRACE = { 2: 10, 3: 0 };

/** The engine clears an asset as it ends, so its name is taken before. @type {WeakMap<object, string>} */
const names = new WeakMap();
/** The frame in which each node at fault is to be reported, or Infinity once it has been. @type {Map<unknown, number>} */
let suspects = new Map();
let frame = 0;
let nextLook = Infinity;
let keepsLooking = false;

/** @param {any} asset */
function nameOf(asset) {
  const { assetManager, js } = window.cc;
  const { _uuid: uuid } = asset;
  const bundle = uuid && assetManager?.bundles.find((/** @type {any} */ each) => each.getAssetInfo(uuid)?.path);
  const name = bundle ? bundle.getAssetInfo(uuid).path : asset.name;
  return [js.getClassName(asset), name && `"${name}"`, uuid && `(${uuid})`].filter(Boolean).join(' ');
}

/** The engine makes and ends textures of its own all the time, and those have no uuid. @param {any} asset */
function note(asset) {
  names.set(asset, nameOf(asset));
  keepsLooking ||= Boolean(asset._uuid);
  nextLook = Math.min(nextLook, asset._uuid ? frame : frame + FRAMES_BETWEEN_LOOKS);
}

/** The asset and those within it, down to the textures. @type {(asset: any) => any[]} */
function withParts(asset) {
  if (!asset || typeof asset !== 'object') return [];
  if (names.has(asset)) return [asset];
  return [asset.spriteFrame, asset._original?._texture ?? asset._texture, asset.textures].flat().flatMap(withParts);
}

/** @type {(component: any) => unknown[]} */
function assetsOf(component) {
  // Only a bitmap font is drawn from an asset.
  if ('font' in component) return component.font instanceof window.cc.BitmapFont ? [component.font] : [];
  const materials = (component._materials ?? []).map(
    (/** @type {any} */ shared, /** @type {number} */ index) => component._materialInstances?.[index] ?? shared,
  );
  return [
    component.spriteFrame ?? component.texture,
    component.skeletonData ?? component.dragonAtlasAsset ?? component._textures,
    ...materials
      .flatMap((/** @type {any} */ material) => material?._propsInternal ?? material?._props ?? [])
      .flatMap((/** @type {any} */ values) => Object.values(values ?? {})),
  ].flat();
}

/** @type {(engine: Engine, node: any, found: [node: any, asset: object][]) => void} */
function search(engine, node, found) {
  for (const component of /** @type {any[]} */ (engine.components(node))) {
    if (!(component._materials || component === node._renderComponent) || !component.enabled) continue;
    const [asset] = assetsOf(component).flatMap(withParts);
    if (asset) found.push([node, asset]);
  }
  for (const child of engine.children(node)) if (engine.isActiveInScene(child)) search(engine, child, found);
}

/** @param {Engine} engine */
function look(engine) {
  const { ancestryOf, pathOf } = require('../../player/nodes.js');
  /** @type {[node: any, asset: object][]} */
  const found = [];
  search(engine, engine.scene(), found);
  nextLook = keepsLooking ? frame + FRAMES_BETWEEN_LOOKS : Infinity;
  const earlier = suspects;
  suspects = new Map();
  for (const [node, asset] of found) {
    if (ancestryOf(engine, node).some((each) => engine.opacity(each) === 0)) continue;
    const due = earlier.get(node) ?? frame + FRAMES_OF_GRACE[engine.generation];
    suspects.set(node, due > frame ? due : Infinity);
    if (due > frame) nextLook = Math.min(nextLook, due);
    else
      require('native:log').error(
        `"${pathOf(engine, node)}" is drawn with the ${names.get(asset)}, which has been released`,
      );
  }
}

/** Call it once the engine has a loader. */
exports.watchReleases = function watchReleases() {
  const prototype = window.cc.Asset?.prototype;
  if (!prototype) return;
  /** @this {unknown} */
  function value() {
    note(this);
    Object.getPrototypeOf(prototype)._destroyImmediate.call(this);
  }
  Object.defineProperty(prototype, '_destroyImmediate', { value, writable: true, configurable: true });
};

/** Call it after each frame of a scene. */
exports.afterFrame = function afterFrame() {
  if (frame++ >= nextLook) look(/** @type {Engine} */ (runningEngine()));
};
