'use strict';
// Tells the host of each load that the engine refuses because the build does not list the asset. No file is asked for
// then, and the engine tells only the game, which may keep quiet.

const intercept = require('./intercept.js');

const window = /** @type {any} */ (globalThis);

/** @type {(name: unknown, cause: string) => void} */
const refuse = (name, cause) => require('native:media').refuseAsset(String(name), cause);

/** @type {(place: string, type: unknown, hasOtherType: unknown) => string} */
const describeLack = (place, type, hasOtherType) =>
  `${place} ${hasOtherType ? `has it, but not as ${window.cc.js.getClassName(type)}` : 'has no such asset'}`;

/** @type {(manager: any, request: any) => void} */
function judgeRequest(manager, { bundle: name, path, scene, type }) {
  const bundle = manager.getBundle(name);
  if (!bundle) return;
  const place = `the bundle ${name}`;
  const asked = path ?? scene;
  if (typeof asked !== 'string') return;
  const info = asked === path ? bundle.getInfoWithPath(path, type) : bundle.getSceneInfo(scene);
  if (!info) {
    refuse(
      asked,
      asked === path ? describeLack(place, type, bundle.getInfoWithPath(path)) : `${place} has no such scene`,
    );
  } else if (info.redirect && !manager.getBundle(info.redirect)) {
    refuse(asked, `${place} leaves it to the bundle ${info.redirect}, which is not loaded`);
  }
}

/** Every load and preload of Creator 2.4 and 3 has its requests turned into files here. @param {any} manager */
function watchBundles(manager) {
  intercept(manager.transformPipeline, 'sync', (sync, task) => {
    const { input, options } = task;
    try {
      return sync(task);
    } catch (error) {
      for (const item of [input].flat())
        judgeRequest(manager, {
          ...options,
          ...(typeof item === 'string' ? { [options?.__requestType__]: item } : item),
        });
      throw error;
    }
  });
}

/** For Creator 2.0 to 2.3. @param {any} loader */
function watchResources(loader) {
  intercept(loader, '_urlNotFound', (answer, path, type, ...rest) => {
    refuse(path, describeLack('the folder resources', type, type && loader._getResUuid(path, null, null, true)));
    return answer(path, type, ...rest);
  });
}

/**
 * The director looks for a scene itself, before it starts a load.
 * @type {(hasScene: (name: string) => unknown, cause: string) => void}
 */
function watchScenes(hasScene, cause) {
  for (const method of ['loadScene', 'preloadScene']) {
    intercept(window.cc.director, method, (load, name, ...rest) => {
      if (typeof name === 'string' && !hasScene(name)) refuse(name, cause);
      return load(name, ...rest);
    });
  }
}

/** Call it once the engine has a loader. */
module.exports = function watchRefusals() {
  const { assetManager, director } = window.cc;
  if (assetManager?.transformPipeline) {
    watchBundles(assetManager);
    watchScenes(
      (name) => assetManager.bundles.find((/** @type {any} */ bundle) => bundle.getSceneInfo(name)),
      'no bundle that is loaded has such a scene',
    );
  } else if (director._getSceneUuid) {
    watchResources(window.cc.loader);
    watchScenes((name) => director._getSceneUuid(name), 'the build has no such scene');
  }
};
