'use strict';
// Installs Creator 3's native side in a new VM. It comes before the preludes, so that they can add to it.

const { watchForGaps } = require('./gaps.js');

const window = /** @type {any} */ (globalThis);

/** @param {Record<string, object>} namespaces What to add to each global of that name. */
function install(namespaces) {
  const { gfx } = require('./gfx.js');
  require('../index.js').expectEngine(require('./engine.js'));
  require('./logged-errors.js').keepLoggedErrors();
  require('./platform.js').installPlatform();
  require('./skeletons.js').installSkeletons();
  for (const [name, members] of Object.entries({ jsb: {}, gfx, ...namespaces })) {
    watchForGaps(name, Object.assign((window[name] ??= {}), members));
  }
}

/** For 3.3 to 3.5. */
exports.installMirrors = function installMirrors() {
  const { ns, installCommandQueue } = require('./mirrors.js');
  installCommandQueue();
  install({ ns, nr: require('./pipeline.js').definePipelines().nr });
};

/** For 3.6 and later. */
exports.installNodes = function installNodes() {
  const assets = require('./assets/asset.js');
  const { CCObject } = require('./scene/object.js');
  const { Node } = require('./scene/node.js');
  const { nr, render } = require('./scene/root.js').pipelines;
  const jsb = {
    ...assets,
    ...require('./assets/materials.js').classes,
    ...require('./assets/meshes.js'),
    ...require('./assets/textures.js'),
    ...require('./scene/camera.js'),
    ...require('./scene/globals.js').classes,
    ...require('./scene/lights.js'),
    ...require('./scene/models.js'),
    ...require('./scene/root.js').classes,
    ...require('./scene/scene.js'),
    ...require('./scene/values.js').classes,
    Node,
  };
  require('../../device/phone-members.js').addVersions(require('./versions.js'));
  install({ jsb, nr, render, ns: require('./scene/shapes.js'), n2d: require('./scene/sprites.js') });
  // Every component inherits from it. Watching it would slow them all, and blame jsb for their own faults.
  window.jsb.CCObject = CCObject;
};
