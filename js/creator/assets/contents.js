'use strict';
// What is wrong within an asset that has loaded: each fault is the rest of a sentence that starts with the asset's name.

const { walk } = require('../../player/nodes.js');

/** @typedef {import('../engine').Engine} Engine */

const window = /** @type {any} */ (globalThis);

/** A scene that is not running is left out of the path too. @type {(engine: Engine, node: any) => string} */
function placeOf(engine, node) {
  const names = [];
  for (let each = node; each && !(each instanceof window.cc.Scene); each = engine.parent(each))
    names.unshift(engine.name(each));
  return `"${names.join('/')}"`;
}

/** The nodes of a nested prefab are made only when its scene runs. @type {(node: any) => boolean} */
const isUnexpanded = (node) => Boolean(node._prefab?.instance || node._prefab?.sync);

/** An entry that is left empty does nothing, by design. @type {(engine: Engine, event: any) => string} */
function handlerFault(engine, event) {
  const { target, handler, _componentId: id, component: name } = event ?? {};
  if (!target || !handler || isUnexpanded(target)) return '';
  const { js } = window.cc;
  const Type = id ? (js.getClassById ?? js._getClassById)(id) : js.getClassByName(name);
  const receiver = /** @type {any} */ (engine.components(target).find((part) => Type && part instanceof Type));
  if (typeof receiver?.[handler] === 'function') return '';
  const lack = receiver
    ? `${engine.className(receiver)} has no such method`
    : `${placeOf(engine, target)} has no component ${Type ? js.getClassName(Type) : name || id}`;
  return `calls ${handler}, but ${lack}`;
}

/** @type {(engine: Engine, root: any) => Generator<string>} */
function* nodeFaults(engine, root) {
  for (const { node } of walk(engine, root)) {
    for (const part of /** @type {any[]} */ (engine.components(node))) {
      if (!part || part.constructor === Object || engine.className(part) === 'cc.MissingScript') {
        const id = part?._$erialized?.__type__;
        yield `has a component on ${placeOf(engine, node)} whose script class${id ? ` ${id}` : ''} does not exist`;
      }
      for (const event of Array.isArray(part?.clickEvents) ? part.clickEvents : []) {
        const fault = handlerFault(engine, event);
        if (fault) yield `has a button ${placeOf(engine, node)} that ${fault}`;
      }
    }
  }
}

/** The engine reads a skeleton only when it is first shown, and Creator 2.0 has no other way. @type {(asset: any, className: string) => void} */
function readSkeleton(asset, className) {
  if (className === 'sp.SkeletonData') asset.init?.();
  if (className === 'dragonBones.DragonBonesAsset') asset.init(window.dragonBones.CCFactory.getInstance());
}

/** @type {(engine: Engine, asset: any) => string[]} */
module.exports = function faultsWithin(engine, asset) {
  const className = engine.className(asset);
  if (className === 'cc.SceneAsset' || className === 'cc.Prefab')
    return [...nodeFaults(engine, asset.scene ?? asset.data)];
  try {
    readSkeleton(asset, className);
    return [];
  } catch (/** @type {any} */ error) {
    return [`is unusable: ${error.message}`];
  }
};
