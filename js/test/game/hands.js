'use strict';
// The calls of `game` that make an action: fingers, keys, the mouse, and what else a player does to a phone.

const host = require('../host.js');
const { checked, lacking, optionsOf } = require('./arguments.js');
const { Locator, asTarget } = require('./locator.js');
const { engine, input, nodes } = require('./modules.js');
const { begin, perform } = require('./play.js');

/** @param {any} target */
function describeTarget(target) {
  const [running, node] = [engine(), engine()?.nodeOf(target)];
  if (running && node) return nodes().pathOf(running, node);
  if (typeof target === 'string' || target instanceof Locator) return String(target);
  return `${Math.round(target?.x)}, ${Math.round(target?.y)}`;
}

/** @type {(type: any, caption: string, ...names: string[]) => (target: unknown, options?: object) => Promise<void>} */
const atTarget =
  (type, caption, ...names) =>
  async (target, options) => {
    const given = begin(type, options, ...names);
    await perform(`${caption} ${describeTarget(target)}`, { type, target: asTarget(target), ...given });
  };

/** @type {(type: any, caption: string, ...names: string[]) => (key: string | number, options?: object) => Promise<void>} */
const withKey =
  (type, caption, ...names) =>
  async (key, options) =>
    perform(`${caption} ${key}`, { type, key, ...begin(type, options, ...names) });

/** @type {(type: any, caption: string, ...names: string[]) => (options?: object) => Promise<void>} */
const withOptions =
  (type, caption, ...names) =>
  async (options = {}) =>
    perform(caption, { type, ...begin(type, options, ...names) });

/** Playwright's mouse takes a point as two numbers. @type {(call: ReturnType<typeof atTarget>) => (...args: any[]) => Promise<void>} */
const orAtNumbers =
  (call) =>
  (...args) =>
    typeof args[0] === 'number' ? call({ x: args[0], y: args[1] }, args[2]) : call(args[0], args[1]);

const touch = {
  down: atTarget('touch.down', 'Touch', 'id'),
  move: atTarget('touch.move', 'Slide to', 'id', 'frames'),
  up: withOptions('touch.up', 'Lift a finger', 'id'),
};

const keyboard = { down: withKey('keyboard.down', 'Hold'), up: withKey('keyboard.up', 'Release') };

const mouse = {
  move: orAtNumbers(atTarget('mouse.move', 'Point at', 'frames')),
  click: orAtNumbers(atTarget('mouse.click', 'Click', 'button', 'frames')),
  down: withOptions('mouse.down', 'Hold a mouse button', 'button'),
  up: withOptions('mouse.up', 'Release a mouse button', 'button'),

  /** @type {(deltaX: number, deltaY: number, options?: object) => Promise<void>} */
  async wheel(deltaX, deltaY, options) {
    begin('mouse.wheel', options);
    await perform('Turn the wheel', {
      type: 'mouse.wheel',
      deltaX: checked('game.mouse.wheel', 'deltaX', deltaX),
      deltaY: checked('game.mouse.wheel', 'deltaY', deltaY),
    });
  },
};

module.exports = {
  touch,
  keyboard: lacking(keyboard, 'keyboard.', {
    press: 'Use game.press(key).',
    'insertText type': 'Use game.type(text).',
  }),
  mouse: lacking(mouse, 'mouse.', { dblclick: 'Click twice.' }),
  tap: atTarget('tap', 'Tap', 'frames'),
  press: withKey('press', 'Press', 'frames'),
  tilt: withOptions('tilt', 'Tilt', 'x', 'y', 'z'),
  pause: withOptions('pause', 'Go to the background'),
  resume: withOptions('resume', 'Come back'),

  /** @type {(from: unknown, to: unknown, options?: object) => Promise<void>} */
  async swipe(from, to, options) {
    const { frames } = begin('swipe', options, 'frames');
    const caption = `Swipe from ${describeTarget(from)}`;
    await perform(caption, { type: 'swipe', from: asTarget(from), to: asTarget(to), frames });
  },

  /** @type {(text: string, options?: object) => Promise<void>} */
  async type(text, options) {
    begin('type', options);
    await perform(`Type "${text}"`, { type: 'type', text: String(text) });
  },

  /** It may come before the boot, for a launch with no network. @type {(on: boolean, options?: object) => Promise<void>} */
  async setOffline(on, options) {
    optionsOf('game.setOffline', options);
    checked('game.setOffline', 'on', on);
    if (host.isPlaying) await perform(on ? 'Go offline' : 'Go online', { type: 'setOffline', on });
    else input().dispatch({ type: 'network', isOffline: on });
  },
};
