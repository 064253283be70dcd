'use strict';
// A DragonBones pose: what the playing states set, and where that puts the bones. The data's y axis points down, and so do
// the matrices here.

const plane = require('../plane.js');
const { valuesAt } = require('./timelines.js');
const { Transform, matrixOf } = require('./values.js');

/**
 * @typedef {import('./animation.js').AnimationState} AnimationState
 * @typedef {Map<string, any>} Pose The blended values, by kind of timeline and target.
 */

const BONE_KINDS = new Set(['translate', 'rotate', 'scale']);

/** A higher layer takes its share of a bone first, and the layers beneath divide the rest. @type {(states: AnimationState[]) => Pose} */
function poseOfStates(states) {
  /** @type {Pose} */
  const pose = new Map();
  /** @type {Map<string, {layer: number, left: number, used: number}>} */
  const shares = new Map();
  for (const state of states) {
    const weight = state.weight * state.fadeProgress;
    for (const timeline of weight === 0 ? [] : state.animationData.timelines) {
      const { kind, target, mesh } = timeline;
      const name = `${kind} ${target}`;
      const values = valuesAt(timeline, state.shownTime, state.totalTime, state.willLoop);
      if (!BONE_KINDS.has(kind)) {
        if (state.displayControl || !pose.has(name)) pose.set(mesh ? `${name} ${mesh.name}` : name, values);
      } else if (state.containsBoneMask(target)) {
        const share = shares.get(name) ?? { layer: state.layer, left: 1, used: 0 };
        if (share.layer !== state.layer)
          Object.assign(share, { layer: state.layer, left: Math.max(0, share.left - share.used), used: 0 });
        share.used += weight * share.left;
        shares.set(name, share);
        pose.set(
          name,
          values.map(
            (/** @type {number} */ value, /** @type {number} */ at) =>
              value * weight * share.left + (pose.get(name)?.[at] ?? 0),
          ),
        );
      }
    }
  }
  return pose;
}

/** A bone's own transform: its setup, the pose, and the offset that a script has given. @type {(bone: any, pose: Pose) => Transform} */
function localOf({ name, origin, offset, offsetMode }, pose) {
  if (offsetMode === 2) return offset;
  const [[x, y], [rotation, skew], [growX, growY]] = [...BONE_KINDS].map(
    (kind) => pose.get(`${kind} ${name}`) ?? [0, 0],
  );
  const extra = offsetMode === 1 ? offset : new Transform();
  return {
    x: origin.x + x + extra.x,
    y: origin.y + y + extra.y,
    rotation: origin.rotation + rotation + extra.rotation,
    skew: origin.skew + skew + extra.skew,
    scaleX: origin.scaleX * (1 + growX) * extra.scaleX,
    scaleY: origin.scaleY * (1 + growY) * extra.scaleY,
  };
}

/** @type {(parent: plane.Matrix, local: Transform, inherits: Record<string, boolean>) => plane.Matrix} */
function place(parent, local, { inheritTranslation, inheritRotation, inheritScale, inheritReflection }) {
  const parentAngle = Math.atan2(parent.c, parent.a);
  const [x, y] = inheritTranslation ? plane.apply(parent, local.x, local.y) : [local.x, local.y];
  if (inheritScale) {
    const turned = { ...local, rotation: local.rotation - (inheritRotation ? 0 : parentAngle) };
    return { ...plane.multiply(parent, matrixOf(turned)), x, y };
  }
  if (!inheritRotation) return { ...matrixOf(local), x, y };
  const isMirrored = plane.determinant(parent) < 0;
  const rotation = parentAngle + (isMirrored ? -local.rotation : local.rotation);
  return {
    ...matrixOf({ ...local, rotation, skew: local.skew + (isMirrored && inheritReflection ? Math.PI : 0) }),
    x,
    y,
  };
}

/** @type {(from: {x: number, y: number}, to: {x: number, y: number}) => number} */
const angleBetween = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @type {(world: plane.Matrix, angle: number, weight: number) => plane.Matrix} */
const turnToward = (world, angle, weight) =>
  plane.turnInPlace(world, plane.wrap(angle - Math.atan2(world.c, world.a)) * weight);

/** The upper and the lower bone, bent so that the tip reaches for the target. @type {(worlds: plane.Matrix[], length: number, weight: number, side: number) => plane.Matrix[]} */
function bend([upper, lower, target], length, weight, side) {
  const [first, second] = [Math.hypot(lower.x - upper.x, lower.y - upper.y), length * Math.hypot(lower.a, lower.c)];
  const distance = Math.hypot(target.x - upper.x, target.y - upper.y);
  const cosine = Math.min(1, Math.max(-1, (first ** 2 + distance ** 2 - second ** 2) / (2 * first * distance) || 0));
  const toJoint = angleBetween(upper, lower);
  const turn = plane.wrap(angleBetween(upper, target) - side * Math.acos(cosine) - toJoint) * weight;
  const moved = {
    ...plane.turnInPlace(lower, turn),
    x: upper.x + first * Math.cos(toJoint + turn),
    y: upper.y + first * Math.sin(toJoint + turn),
  };
  return [plane.turnInPlace(upper, turn), turnToward(moved, angleBetween(moved, target), weight)];
}

/** Gives each bone's matrix, working out no more than is asked for. @type {(armature: any, pose: Pose) => (bone: any) => plane.Matrix} */
function makePlacer(armature, pose) {
  /** @type {Map<unknown, plane.Matrix>} */
  const placed = new Map();
  /** @type {(bone: any) => plane.Matrix} */
  const unconstrained = (bone) =>
    place(bone.parent ? worldOf(bone.parent) : plane.IDENTITY, localOf(bone, pose), bone.boneData.inherits);

  /** @type {(constraint: any) => void} */
  function constrain({ name, isChain, weight: usualWeight, bendPositive: usualSide, ...bones }) {
    const [bone, target] = [bones.bone, bones.target].map((data) => armature.getBone(data.name));
    const { 0: weight = usualWeight, bendPositive = usualSide } = pose.get(`ik ${name}`) ?? {};
    if (!isChain)
      return void placed.set(bone, turnToward(worldOf(bone), angleBetween(worldOf(bone), worldOf(target)), weight));
    const isMirrored = bone.parent.parent && plane.determinant(worldOf(bone.parent.parent)) < 0;
    const bent = bend(
      [worldOf(bone.parent), unconstrained(bone), worldOf(target)],
      bone.boneData.length,
      weight,
      bendPositive === Boolean(isMirrored) ? -1 : 1,
    );
    placed.set(bone.parent, bent[0]).set(bone, bent[1]);
  }

  /** @type {(bone: any) => plane.Matrix} */
  function worldOf(bone) {
    if (bone.parent && !placed.has(bone)) worldOf(bone.parent);
    if (!placed.has(bone)) {
      placed.set(bone, unconstrained(bone));
      for (const constraint of armature.armatureData.constraints) {
        if (bone.boneData === (constraint.isChain ? constraint.bone.parent : constraint.bone)) constrain(constraint);
      }
    }
    return /** @type {plane.Matrix} */ (placed.get(bone));
  }
  return worldOf;
}

module.exports = { makePlacer, poseOfStates };
