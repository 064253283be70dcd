'use strict';
// The eyes and hands of `jsb explore`. app/explore/Player.cpp calls it, and plays the frames.

const { listScenes } = require('./creator/assets/index.js');
const { dispatch } = require('./device/input.js');
const { describeScreen, eventsOf } = require('./player/moves.js');

/** The screen and the build's scenes as JSON, or '' if there is no scene. */
exports.look = function look() {
  const screen = describeScreen();
  return screen ? JSON.stringify({ ...screen, listedScenes: listScenes() }) : '';
};

/** The events of a move's input, each as JSON, since a restart may come between two. @param {string} input */
exports.eventsOf = (input) => eventsOf(JSON.parse(input))?.map((event) => JSON.stringify(event));

exports.dispatch = (/** @type {string} */ event) => dispatch(JSON.parse(event));
