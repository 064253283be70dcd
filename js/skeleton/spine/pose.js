'use strict';
// A Spine pose: all that timelines set, before any bone is placed in the world.

const { split } = require('../members.js');
const { lerp, wrapDegrees } = require('../plane.js');

/**
 * @typedef {import('./tracks.js').TrackEntry} TrackEntry
 *
 * @typedef {object} Pose
 * @property {Float64Array} values The channels of each bone, slot and constraint.
 * @property {any[]} attachments By slot.
 * @property {Map<unknown, number[]>} deforms The offsets of each attachment's vertices.
 * @property {number[]} order The slots, from the back to the front.
 */

const ADDITIVE = 3;
const ROTATION_CHANNEL = 2;

/** @type {(pose: Pose) => Pose} */
const copyPose = ({ values, attachments, deforms, order }) => ({
  values: values.slice(),
  attachments: [...attachments],
  deforms: new Map(deforms),
  order,
});

/** @type {(skeleton: any) => Pose} */
function setupPose(skeleton) {
  const { data } = skeleton;
  const values = new Float64Array(data.channelCount);
  for (const item of [...data.bones, ...data.ikConstraints, ...data.transformConstraints, ...data.pathConstraints]) {
    values.set(
      split(item.constructor.channels).map((name) => Number(item[name])),
      item.channel,
    );
  }
  for (const { color, darkColor, channel } of data.slots) values.set([...color.parts, ...darkColor.parts], channel);
  const attachments = data.slots.map((/** @type {any} */ slot) =>
    skeleton.getAttachment(slot.index, slot.attachmentName),
  );
  return { values, attachments, deforms: new Map(), order: [...data.slots.keys()] };
}

/** What cannot be blended comes from `to`. @type {(data: any, from: Pose, to: Pose, share: number) => Pose} */
function blend(data, from, to, share) {
  if (share === 1) return to;
  const values = from.values.map((value, channel) => lerp(value, to.values[channel], share));
  for (const { channel } of data.bones) {
    const [start, end] = [from, to].map((pose) => pose.values[channel + ROTATION_CHANNEL]);
    values[channel + ROTATION_CHANNEL] = start + wrapDegrees(end - start) * share;
  }
  // After its mix and its softness, a constraint has only switches.
  for (const { channel } of data.ikConstraints) values.set(to.values.subarray(channel + 2, channel + 5), channel + 2);
  const deforms = new Map();
  for (const [attachment, offsets] of [...from.deforms, ...to.deforms]) {
    const [start, end] = [from, to].map((pose) => pose.deforms.get(attachment));
    deforms.set(
      attachment,
      offsets.map((_, index) => lerp(start?.[index] ?? 0, end?.[index] ?? 0, share)),
    );
  }
  return { ...to, values, deforms };
}

/** One track's pose, over that of the tracks beneath it. @type {(skeleton: any, entry: TrackEntry, beneath: Pose) => Pose} */
function poseOfTrack(skeleton, entry, beneath) {
  const from = entry.mixingFrom ? poseOfTrack(skeleton, entry.mixingFrom, beneath) : beneath;
  if (entry.applied.trackTime < 0) return from;
  const keyed = copyPose(entry.holdPrevious ? from : beneath);
  const isAdded = entry.mixBlend === ADDITIVE && entry.trackIndex > 0;
  for (const timeline of entry.animation.timelines)
    timeline.apply(keyed, entry.applied.animationTime, skeleton, isAdded);
  const own = blend(skeleton.data, beneath, keyed, entry.alpha);
  return entry.mixingFrom ? blend(skeleton.data, from, own, entry.mix) : own;
}

/** @type {(skeleton: any, tracks: (TrackEntry | null)[], base: Pose) => Pose} */
const poseOfTracks = (skeleton, tracks, base) =>
  tracks.reduce((pose, entry) => (entry ? poseOfTrack(skeleton, entry, pose) : pose), copyPose(base));

module.exports = { copyPose, poseOfTracks, setupPose };
