'use strict';
// Holds each kind of action to the line of a test that makes it.

const assert = require('node:assert/strict');
const Module = require('node:module');

// Writing an action asks nothing of the device.
const load = Module.prototype.require;
Module.prototype.require = function (name) {
  return name.startsWith('native:') ? {} : load.call(this, name);
};
const { toCode } = require('../../../js/player/actions.js');

const steps = [{ kind: 'getByName', value: 'A"' }];
const filter = { kind: 'filter', value: { hasText: { source: 'a/b', flags: 'i' }, hasNot: steps } };
const exact = { kind: 'getByText', value: 'B', isExact: true };

const LINES = [
  [{ type: 'tapLocator', steps, patience: 5 }, 'getByName("A\\"").tap({ frames: 5 })'],
  [{ type: 'hover', steps: [exact] }, 'getByText("B", { exact: true }).hover()'],
  [
    { type: 'scrollIntoView', steps: [...steps, filter] },
    'getByName("A\\"").filter({ hasText: /a\\/b/i, hasNot: game.getByName("A\\"") }).scrollIntoView()',
  ],
  [{ type: 'dragTo', steps, to: { locator: steps } }, 'getByName("A\\"").dragTo(game.getByName("A\\""))'],
  [{ type: 'tap', target: 'A/B', frames: 9 }, 'tap("A/B", { frames: 9 })'],
  [{ type: 'swipe', from: { x: 1, y: 2 }, to: 'A' }, 'swipe({ x: 1, y: 2 }, "A")'],
  [{ type: 'touch.move', target: 'A', id: 1, frames: 2 }, 'touch.move("A", { id: 1, frames: 2 })'],
  [{ type: 'touch.up' }, 'touch.up()'],
  [{ type: 'mouse.click', target: 'A', button: 'right' }, 'mouse.click("A", { button: "right" })'],
  [{ type: 'mouse.wheel', deltaX: 0, deltaY: 120 }, 'mouse.wheel(0, 120)'],
  [{ type: 'keyboard.down', key: 'a' }, 'keyboard.down("a")'],
  [{ type: 'press', key: 37, frames: 30 }, 'press(37, { frames: 30 })'],
  [{ type: 'type', text: '' }, 'type("")'],
  [{ type: 'tilt', x: 0.5 }, 'tilt({ x: 0.5 })'],
  [{ type: 'setOffline', on: false }, 'setOffline(false)'],
  [{ type: 'restart', after: 1000 }, 'restart({ after: 1000 })'],
];
for (const [action, line] of LINES) assert.equal(toCode(action), `await game.${line};`);
