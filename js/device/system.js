'use strict';
// What the phone says about itself, and the services of its operating system.

const media = require('native:media');
const profile = require('native:profile');
const { defineClass, noOps } = require('./classes.js');
const { record, recorded } = require('./recorder.js');

const inputBox = { open: false };
/** A test that stands in for a WebSocket server puts the phone online. */
const connection = { hasSocketRoutes: () => false };

/** Along the device's own axes, in metres per second squared. */
let gravity = [0, 0, 0];

/**
 * Takes what the game is to hear, and undoes what its engine does to the sensor's values: it takes a tenth of them,
 * turns them with the screen, and reverses Android's.
 * @param {number[]} heard
 */
function tilt(heard) {
  const [x, y, z] = heard.map((part) => 10 * part);
  const turned = /** @type {any} */ (globalThis).orientation === 90 ? [y, -x] : [x, y];
  gravity = [...turned.map((part) => (profile.os === 'Android' ? -part : part)), z];
}

const Device = defineClass('Device', {
  statics: {
    ...noOps('setAccelerometerEnabled setAccelerometerInterval setKeepScreenOn'),
    vibrate: recorded('jsb.Device.vibrate'),
    getBatteryLevel: () => 1,
    getDeviceModel: () => 'jsb',
    getDeviceMotionValue: () => [0, 0, 0, ...gravity, 0, 0, 0],
    getDevicePixelRatio: () => 1,
    getDeviceRotation: () => 0,
    getDPI: () => 160,
    getNetworkType: () =>
      Number(profile.isOnline() || (connection.hasSocketRoutes() && !require('native:network').isCutOff())),
    getSafeAreaEdge() {
      const [top, right, bottom, left] = profile.safeArea;
      return { x: top, y: left, z: bottom, w: right };
    },
  },
});

const PlistParser = defineClass('PlistParser', {
  singleton: true,
  methods: { parse: (text) => media.parsePlist(text) },
});

/** Cocos knows only some languages, two of them by codes of its own, and takes any other for English. */
function currentLanguage() {
  const code = profile.language.split(/[-_]/)[0].toLowerCase();
  return (
    { nl: 'du', nb: 'no' }[code] ?? (/^(zh|fr|it|de|es|ru|ko|ja|hu|pt|ar|no|pl|tr|uk|ro|bg)$/.test(code) ? code : 'en')
  );
}

module.exports = {
  connection,
  inputBox,
  tilt,
  Device,
  PlistParser,
  __getPlatform: () => profile.platform,
  __getOS: () => profile.os,
  __getOSVersion: () => profile.osVersion,
  __getCurrentLanguage: currentLanguage,
  __getCurrentLanguageCode: () => (profile.os === 'Android' ? profile.language.replace(/-/g, '_') : profile.language),
  __getVersion: () => 'jsb',
  ...noOps(`__cleanScript setPreferredFramesPerSecond updateInputBoxRect openDebugView setDebugViewText
    disableBatchGLCommandsToNative`),
  openURL: recorded('jsb.openURL'),
  copyTextToClipboard: recorded('jsb.copyTextToClipboard'),
  /** @param {unknown} options */
  showInputBox(options) {
    inputBox.open = true;
    return record('jsb.showInputBox', [options]);
  },
  hideInputBox() {
    inputBox.open = false;
    return record('jsb.hideInputBox', []);
  },
};
