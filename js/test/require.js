'use strict';
// A test file's `require`. It is Cocos', which only warns of a missing script; here a name in Node's style is an error.

const host = require('./host.js');

/** @param {string} path */
module.exports = (path) => {
  if (path === '@jest/globals') return require('./globals.js').library;
  const api = host.isPlaying && require('./game/modules.js').engine()?.moduleNamed?.(path);
  if (api) return api;
  const isNodeStyle = path.startsWith('.') || !/\.jsc?$/.test(path);
  if (!isNodeStyle || host.global.jsb.fileUtils.isFileExist(path)) return host.global.require(path);
  throw new Error(
    `require('${path}') found no script. It is Cocos' require, not Node's: use requireModule for a file of your own.`,
  );
};
