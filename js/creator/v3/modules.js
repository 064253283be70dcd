'use strict';
// What the source of a Creator 3 project imports from its engine.

/** Those that are false in every build for a phone or a desktop. */
const NEVER =
  'EDITOR EDITOR_NOT_IN_PREVIEW PREVIEW DEV TEST HTML5 SERVER_MODE MINIGAME RUNTIME_BASED OHOS OPEN_HARMONY WECHAT ' +
  'WECHAT_MINI_PROGRAM BAIDU XIAOMI ALIPAY TAOBAO TAOBAO_MINIGAME BYTEDANCE OPPO VIVO HUAWEI MIGU HONOR COCOSPLAY QTT LINKSURE';
const SYSTEMS = { ANDROID: 'Android', IOS: 'iOS', MAC: 'OS X', WINDOWS: 'Windows', LINUX: 'Linux' };

/** A build has these folded into its code, so it has no such module. @param {boolean} isDebug */
function constants(isDebug) {
  const { os } = require('native:profile');
  return {
    __esModule: true,
    ...Object.fromEntries(NEVER.split(' ').map((name) => [name, false])),
    ...Object.fromEntries(Object.entries(SYSTEMS).map(([name, system]) => [name, os === system])),
    NATIVE: true,
    JSB: true,
    BUILD: true,
    SUPPORT_JIT: true,
    NET_MODE: 0,
    DEBUG: isDebug,
  };
}

/**
 * The build has its own copy of each class, and the engine refuses a second of the same name. So one from the source
 * takes another name, and counts the build's instances as its own, for `getComponent`.
 * @param {any} api
 */
function forProjectSource(api) {
  /** @param {any} name Or the class itself. */
  function ccclass(name) {
    const twin = typeof name === 'string' && api.js.getClassByName(name);
    if (!twin) return api._decorator.ccclass(name);
    while (api.js.getClassByName(name)) name += '*';
    return (/** @type {any} */ type) => {
      api._decorator.ccclass(name)(type);
      type._sealed = false; // Or the engine compares constructors.
      return Object.defineProperty(type, Symbol.hasInstance, {
        /** @param {object} instance */
        value(instance) {
          return (
            Object.prototype.isPrototypeOf.call(this.prototype, instance) || (this === type && instance instanceof twin)
          );
        },
      });
    };
  }
  return { ...api, _decorator: { ...api._decorator, ccclass } };
}

module.exports = { CONSTANTS: 'cc/env', ENGINE: 'cc', constants, forProjectSource };
