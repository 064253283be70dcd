'use strict';
// Finds the nodes that are drawn with an asset that the game has released. Nothing is looked at until there is one.

const { runningEngine } = require('../index.js');

/** @typedef {import('../engine').Engine} Engine */

const nodes = () => require('../../player/nodes.js');

const window = /** @type {any} */ (globalThis);

/** A node may be given the asset long after its release. The engine ends textures of its own, with no uuid, all the time. */
const FRAMES_BETWEEN_LOOKS = { withUuid: 30, withNone: 120 };
/** Creator 3 hands the GPU a texture that is gone. Creator 2 only shows it wrongly, and a game may be about to replace it. */
const FRAMES_OF_GRACE = { 2: 10, 3: 0 };

/** The engine clears an asset as it ends, so its name is taken before. @type {WeakMap<object, string>} */
const names = new WeakMap();
/** The components that hold such an asset, shown or not, and for how many frames each has drawn it. @type {Map<any, {node: any, frames: number}>} */
let holders = new Map();
let frame = 0;
let nextLook = Infinity;
let framesBetweenLooks = FRAMES_BETWEEN_LOOKS.withNone;

/** @param {any} asset */
function nameOf(asset) {
  const { assetManager, js } = window.cc;
  const { _uuid: uuid } = asset;
  const bundle = uuid && assetManager?.bundles.find((/** @type {any} */ each) => each.getAssetInfo(uuid)?.path);
  const name = bundle ? bundle.getAssetInfo(uuid).path : asset.name;
  return [js.getClassName(asset), name && `"${name}"`, uuid && `(${uuid})`].filter(Boolean).join(' ');
}

/** @param {any} asset */
function note(asset) {
  names.set(asset, nameOf(asset));
  if (asset._uuid) framesBetweenLooks = FRAMES_BETWEEN_LOOKS.withUuid;
  nextLook = Math.min(nextLook, asset._uuid ? frame : frame + FRAMES_BETWEEN_LOOKS.withUuid);
}

/** The asset and those within it, down to the textures. @type {(asset: any) => any[]} */
function withParts(asset) {
  if (!asset || typeof asset !== 'object') return [];
  if (names.has(asset)) return [asset];
  return [asset.spriteFrame, asset._original?._texture, asset._texture, asset.textures].flat().flatMap(withParts);
}

/** @type {(component: any) => unknown[]} */
function assetsOf(component) {
  // Only a bitmap font is drawn from an asset.
  if ('font' in component) return component.font instanceof window.cc.BitmapFont ? [component.font] : [];
  // It draws nothing, though its material may keep the last texture.
  if (component.spriteFrame === null && component instanceof window.cc.Sprite) return [];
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

/** @type {(component: any) => object | undefined} */
const releasedAssetOf = (component) => assetsOf(component).flatMap(withParts)[0];

/** @param {Engine} engine */
function findHolders(engine) {
  const earlier = holders;
  holders = new Map();
  for (const { node } of nodes().walk(engine, engine.scene())) {
    for (const component of /** @type {any[]} */ (engine.components(node))) {
      const draws = component?._materials || component === /** @type {any} */ (node)._renderComponent;
      if (component && draws && releasedAssetOf(component))
        holders.set(component, earlier.get(component) ?? { node, frames: 0 });
    }
  }
  nextLook = frame + framesBetweenLooks;
}

/** @param {Engine} engine */
function judgeHolders(engine) {
  const grace = FRAMES_OF_GRACE[engine.generation];
  for (const [component, holder] of holders) {
    if (holder.frames > grace) continue;
    const { node } = holder;
    const asset = component.enabled && engine.isActiveInScene(node) && releasedAssetOf(component);
    const isDrawn = asset && nodes().ancestryOf(engine, node).every((each) => engine.opacity(each) !== 0);
    holder.frames = isDrawn ? holder.frames + 1 : 0;
    if (holder.frames > grace)
      require('native:log').error(
        `"${nodes().pathOf(engine, node)}" is drawn with the ${names.get(asset)}, which has been released`,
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
  if (frame++ >= nextLook) findHolders(/** @type {Engine} */ (runningEngine()));
  if (holders.size > 0) judgeHolders(/** @type {Engine} */ (runningEngine()));
};
