'use strict';
// Performs actions for the commands that play their frames in C++: `jsb explore` and `jsb play`. All that comes and
// goes is JSON, since a restart may come between two calls.

const { reportError } = require('native:log');
const { dispatch } = require('./device/input.js');
const { perform } = require('./player/actions.js');
const { GameError } = require('./player/find.js');

/** A locator is planned only for a node that is ready, or that a list can bring into sight. */
const PATIENCE = 30;

/** @type {import('./creator/engine').Point | undefined} */
let latestTouch;
exports.latestTouch = () => latestTouch;

/** Half of a surrogate pair would not be JSON that C++ reads. @param {unknown} value */
exports.asJson = (value) => JSON.stringify(value).replace(/(?<!\\)((?:\\\\)*)\\ud[89a-f]\w\w/g, '$1\ufffd');

/** As on a phone, what a handler throws is uncaught, and the finger moves on. @type {import('./player/actions.js').Hand} */
const hand = {
  send(event) {
    try {
      latestTouch = 'x' in event ? event : undefined;
      dispatch(event);
    } catch (thrown) {
      reportError(thrown);
    }
  },
};

/**
 * @param {string} remainder An action, or what the last call gave.
 * @returns {string | undefined} What remains, or ''. Nothing if it cannot be made.
 */
exports.perform = (remainder) => {
  const action = JSON.parse(remainder);
  try {
    return (
      JSON.stringify(
        perform('action' in action || 'gesture' in action ? action : { patience: PATIENCE, ...action }, hand),
      ) ?? ''
    );
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
};
