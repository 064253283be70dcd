'use strict';
// Holds a build to the native members that its version of Creator binds. One that an earlier version had is gone. One
// that a later version brings is hidden from the game alone, since tests may use it, and an engine suits its own native code.

const { isCreatorFrom } = require('native:profile');
const { split } = require('./classes.js');
const { hideMember } = require('./hiding.js');

/** By owner, and then by the versions at which the members come, go, and come again. @type {Record<string, Record<string, string>>} */
const DEVICE = {
  '': {
    '0 3': '__getVersion __cleanScript',
    '2.0.7 2.1 2.1.1': '__getCurrentLanguageCode',
    3.8: '__exit __supportHPE',
  },
  jsb: {
    '0 3': 'openDebugView setDebugViewText disableBatchGLCommandsToNative',
    '2.0.5 3 3.6.1': 'saveImageData',
    '2.0.9 2.1 2.1.1': 'copyTextToClipboard',
    '2.4 3': 'updateInputBoxRect',
    3.6: 'createExternalArrayBuffer zipUtils DebugRenderer',
    3.7: 'process',
    '3.8.2': 'adpf',
  },
  'jsb.Device': { '0 3': 'getDeviceRotation', '2.0.5': 'getSafeAreaEdge', '2.3.1': 'getDevicePixelRatio' },
  'jsb.AudioEngine': {
    '2.0.10 2.1 2.1.1': 'getDurationFromFile',
    3.6: 'setVolumeFactor',
    3.7: 'INVALID_AUDIO_ID TIME_UNKNOWN',
  },
  // Creator 2's builtin deletes the class.
  'jsb.fileUtils.__proto__': {
    '0 3': `setSearchResolutionsOrder addSearchResolutionsOrder getSearchResolutionsOrder loadFilenameLookup
      setPopupNotify isPopupNotify`,
    '3.8.4': 'readTextFile readDataFile readJsonFile',
  },
  'jsb.Downloader.prototype': { 3.6: 'createDownloadTask onSuccess onProgress onError', 3.7: 'abort' },
  'jsb.AssetsManager.prototype': { '2.4.6 3 3.8.6': 'cancelUpdate' },
  'jsb.VideoPlayer.prototype': {
    '2.4.6 3': 'setShowRawFrame update getFrame getFrameChannel getFrameWidth getFrameHeight getVideoTexDataSize',
    '3.8.2': 'setLoop setMute setPlaybackRate',
  },
};

/** @type {Set<string>} */
const gone = new Set();

/** @param {typeof DEVICE} table */
function apply(table) {
  for (const [path, rows] of Object.entries(table)) {
    for (const [versions, names] of Object.entries(rows)) {
      const turns = split(versions);
      const passed = turns.filter((version) => isCreatorFrom(version)).length;
      if (passed % 2 === 1) continue;
      const owner = split(path.replaceAll('.', ' ')).reduce((/** @type {any} */ at, step) => at?.[step], globalThis);
      for (const name of owner ? split(names) : []) {
        if (passed < turns.length) hideMember(owner, name, { isSpared: require('native:language').callerIsEngine });
        else if (delete owner[name]) gone.add(name);
      }
    }
  }
}

const tables = [DEVICE];

/** For the classes of one generation. @param {typeof DEVICE} table */
exports.addVersions = (table) => void tables.push(table);
exports.limitToVersion = () => tables.forEach(apply);
/** Whether the build's version has lost a member of this name. @param {string} name */
exports.isGone = (name) => gone.has(name);
