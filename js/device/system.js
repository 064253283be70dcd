'use strict';
// What the phone says about itself, and the services of its operating system.

const media = require('native:media');
const profile = require('native:profile');
const { defineClass, noOps } = require('./classes.js');
const { record, recorded } = require('./recorder.js');

const inputBox = { open: false };
/** A test that stands in for a WebSocket server puts the phone online. */
const connection = { hasSocketRoutes: () => false };

const Device = defineClass('Device', {
  statics: {
    ...noOps('setAccelerometerEnabled setAccelerometerInterval setKeepScreenOn'),
    vibrate: recorded('jsb.Device.vibrate'),
    getBatteryLevel: () => 1,
    getDeviceModel: () => 'jsb',
    getDeviceMotionValue: () => new Array(9).fill(0),
    getDevicePixelRatio: () => 1,
    getDeviceRotation: () => 0,
    getDPI: () => 160,
    getNetworkType: () => (profile.isOnline() || connection.hasSocketRoutes() ? 1 : 0),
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
