'use strict';
// What is wrong within an asset that has loaded.

const { ancestryOf, walk } = require('../../player/nodes.js');
const { reading } = require('../skeletons/sources.js');
const { findLack, handlersOf } = require('./handlers.js');

/** @typedef {import('../engine').Engine} Engine */
/** @typedef {import('./catalog').Flaw} Flaw */

const window = /** @type {any} */ (globalThis);

/** A scene that is not running is left out of the path too. @type {(engine: Engine, node: any) => string} */
function placeOf(engine, node) {
  const nodes = ancestryOf(engine, node).filter((each) => !(each instanceof window.cc.Scene));
  return `"${nodes.reverse().map(engine.name).join('/')}"`;
}

/** @type {(engine: Engine, part: any) => boolean} */
const isClassless = (engine, part) =>
  !part || part.constructor === Object || engine.className(part) === 'cc.MissingScript';

/** @type {(engine: Engine, node: any, part: any) => Generator<Flaw>} */
function* handlerFlaws(engine, node, part) {
  for (const { property, handler } of handlersOf(engine, part)) {
    const lack = findLack(engine, handler);
    // A component whose class is gone is told of by itself.
    if (!lack || (lack.lacksClass && engine.components(handler.target).some((each) => isClassless(engine, each))))
      continue;
    const holder =
      property === 'clickEvents'
        ? `a button ${placeOf(engine, node)}`
        : `a handler in ${engine.className(part)}.${property} on ${placeOf(engine, node)}`;
    const cause = lack.receiver
      ? `${engine.className(lack.receiver)} has no such method`
      : `${placeOf(engine, handler.target)} has no component ${lack.component}`;
    yield {
      text: `has ${holder} that calls ${handler.handler}, but ${cause}`,
      lacksClass: lack.lacksClass,
      isDormant: !ancestryOf(engine, node).every(engine.isActive),
    };
  }
}

/** @type {(engine: Engine, root: any, missingClasses: Set<string>) => Generator<Flaw>} */
function* nodeFlaws(engine, root, missingClasses) {
  const candidates = [...missingClasses].join(' or ');
  for (const { node } of walk(engine, root)) {
    for (const part of /** @type {any[]} */ (engine.components(node))) {
      if (isClassless(engine, part)) {
        const id = part?._$erialized?.__type__ ?? candidates;
        missingClasses.clear();
        const text = `has a component on ${placeOf(engine, node)} whose script class${id && ` ${id}`} does not exist`;
        yield { text, lacksClass: true };
      } else {
        yield* handlerFlaws(engine, node, part);
      }
    }
  }
}

/** The engine reads a skeleton only when it is first shown, and Creator 2.0 has no other way. @type {(asset: any, className: string) => void} */
function readSkeleton(asset, className) {
  if (className === 'sp.SkeletonData') asset.init?.();
  if (className === 'dragonBones.DragonBonesAsset') asset.init(window.dragonBones.CCFactory.getInstance());
}

/**
 * `missingClasses` has those that the engine did not find as it read the asset. It is emptied if a flaw tells of them.
 * @type {(engine: Engine, asset: any, missingClasses: Set<string>) => Flaw[]}
 */
module.exports = function flawsWithin(engine, asset, missingClasses) {
  const className = engine.className(asset);
  if (className === 'cc.SceneAsset' || className === 'cc.Prefab')
    return [...nodeFlaws(engine, asset.scene ?? asset.data, missingClasses)];
  try {
    reading.isChecking = true;
    readSkeleton(asset, className);
    return [];
  } catch (/** @type {any} */ error) {
    return [{ text: `is unusable: ${error.message}` }];
  } finally {
    reading.isChecking = false;
  }
};
