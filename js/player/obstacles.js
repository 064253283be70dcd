'use strict';
// What may be holding a game up when nobody plays it, for a run that got no further than its launch scene.

const { awaitedCall } = require('../device/recorder.js');
const { inputBox } = require('../device/system.js');
const { activeFrom, pathOf } = require('./nodes.js');

/** @typedef {import('../creator/engine').Engine} Engine */
/** @typedef {import('../creator/engine').Node} Node */

const window = /** @type {any} */ (globalThis);

const DIALOG_NAME = /dialog|popup|alert/i;

/**
 * A dialog blocks touches in the middle of the screen, or has a dialog's name and a button.
 * @param {Engine} engine
 * @param {Node} node
 */
function isDialog(engine, node) {
  const middle = { x: window.innerWidth / 2, y: window.innerHeight / 2 };
  if (engine.hasRole(node, 'blocker') && engine.hitTest(node, middle)) return true;
  return DIALOG_NAME.test(engine.name(node)) && activeFrom(engine, node).some((part) => engine.hasRole(part, 'button'));
}

/**
 * @param {Engine} engine
 * @returns {string[]} A clause for each kind of obstacle that is there.
 */
exports.findObstacles = function findObstacles(engine) {
  const nodes = activeFrom(engine, engine.scene());
  const video = nodes.find((node) => engine.hasRole(node, 'video'));
  const webView = nodes.find((node) => engine.hasRole(node, 'web view'));
  const dialog = nodes.find((node) => isDialog(engine, node));
  const call = awaitedCall();
  return [
    video && `the video "${pathOf(engine, video)}" is still waiting to end`,
    webView && `the web view "${pathOf(engine, webView)}" is still waiting, since no page runs here`,
    dialog && `the dialog "${pathOf(engine, dialog)}" is waiting for a tap`,
    inputBox.open && 'a text input dialog is waiting for the player',
    call && `the native call ${call} is unanswered, since nothing here calls it back`,
  ].flatMap((clause) => clause || []);
};
