'use strict';
// Which 3D models a camera of Creator 3 draws, and with which passes. Pictures and costs both follow it.

const window = /** @type {any} */ (globalThis);

const SHOWS_SKY = 8;

/** Those of each group's other levels of detail. @type {(camera: any) => Set<unknown>} */
function modelsOfOtherDetail(camera) {
  const hidden = new Set();
  for (const group of camera.scene.lodGroups ?? []) {
    if (!group.enabled) continue;
    const locked = group.getLockedLODLevels();
    const shown = locked.length > 0 ? locked : [group.getVisibleLODLevel(camera)];
    for (const { models } of group.lodDataArray) for (const model of models) hidden.add(model);
    for (const level of shown) for (const model of group.lodDataArray[level]?.models ?? []) hidden.delete(model);
  }
  return hidden;
}

/** @type {(camera: any) => any[]} */
exports.modelsInView = function modelsInView(camera) {
  const { visibility, scene } = camera;
  const hidden = modelsOfOtherDetail(camera);
  /** @type {unknown} */
  let frustum;
  return scene.models.filter((/** @type {any} */ model) => {
    const { enabled, node, visFlags } = model;
    if (!enabled || !node?.activeInHierarchy || hidden.has(model)) return false;
    if ((node.layer & ~visibility) !== 0 && (visFlags & visibility) === 0) return false;
    const bounds = model.worldBounds;
    return !bounds || window.cc.geometry.intersect.aabbFrustum(bounds, (frustum ??= camera.frustum));
  });
};

/** The others are for further lights and for shadows. @type {(passes: any[]) => any[]} */
exports.forwardPasses = (passes) =>
  passes.filter((pass) => (pass.phaseName ?? pass.phase) === (passes[0].phaseName ?? passes[0].phase));

/** The scene's sky box, if the camera shows one. @type {(camera: any) => any} */
exports.skyInView = function skyInView({ clearFlag }) {
  const sky = clearFlag & SHOWS_SKY && window.cc.director.getScene().globals?.skybox;
  return sky?.enabled ? sky : undefined;
};
