'use strict';
// Spine 3, as jsb's own code plays it.

const media = require('native:media');
const { isCreatorFrom } = require('native:profile');
const { exposeMethods } = require('../../skeleton/members.js');
const { classes: attachments } = require('../../skeleton/spine/attachments.js');
const { readBinary } = require('../../skeleton/spine/binary.js');
const { Color } = require('../../skeleton/spine/color.js');
const { classes: records, readSkeletonData } = require('../../skeleton/spine/data.js');
const parts = require('../../skeleton/spine/skeleton.js');
const { Animation, classes: timelines } = require('../../skeleton/spine/timelines.js');
const tracks = require('../../skeleton/spine/tracks.js');

const classes = {
  ...{ ...attachments, ...records, ...timelines, ...parts, ...tracks, Animation, Color },
  ...require('../../skeleton/spine/bounds.js'),
};
if (isCreatorFrom('3.8.1')) require('./spine-web-names.js').addWebNames(classes);

/** @type {import('./spine-runtime').SpineRuntime} */
module.exports = {
  classes: exposeMethods(classes),

  read(source, options) {
    return readSkeletonData(source instanceof Uint8Array ? readBinary(source, media.decodeText) : source, options);
  },

  createState(data, skeleton, hear) {
    const state = new tracks.AnimationState(data, {
      hear,
      freezePose: () => skeleton.freezePose(),
      releasePose: (entry) => skeleton.releasePose(entry.animation),
    });
    skeleton.tracks = state.tracks;
    return state;
  },

  apply(state, skeleton) {
    skeleton.invalidate();
    state.apply();
    // A listener may have read the pose while only some tracks had been applied.
    skeleton.invalidate();
  },

  show(skeleton, animation, time) {
    if (skeleton.tracks[0]?.animation !== animation) skeleton.tracks = [new tracks.TrackEntry(0, animation, false)];
    skeleton.tracks[0].applied = { trackTime: time, animationTime: time };
    skeleton.invalidate();
  },

  matrixOf: (bone) => bone.world,
};
