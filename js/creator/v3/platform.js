'use strict';
// What Creator 3 asks of the phone beyond what Creator 2 does, and the services whose contract it changed.

const { os } = require('native:profile');
const { defineClasses, noOps } = require('../../device/classes.js');
const input = require('../../device/input.js');
const { Device } = require('../../device/system.js');
const { ScriptNativeBridge } = require('../../device/script-bridge.js');
const { TextDecoder, TextEncoder } = require('./text-codecs.js');

const window = /** @type {any} */ (globalThis);

const WINDOW_ID = 1;
const viewSize = () => ({ width: window.innerWidth, height: window.innerHeight });

const classes = defineClasses({
  ISystemWindowManager: { singleton: true, methods: { getWindow: () => ({ getViewSize: viewSize }) } },
  NativeBufferPool: {
    construct(_type, entryBits, stride) {
      this.chunkBytes = stride << entryBits;
    },
    methods: {
      allocateNewChunk() {
        return new ArrayBuffer(this.chunkBytes);
      },
    },
  },
  NativeObjectPool: { noOps: 'bind' },
  NativeBufferAllocator: { noOps: 'free', methods: { alloc: (_index, bytes) => new ArrayBuffer(bytes) } },
});

/** @param {any} prototype That of `jsb.fileUtils`. */
function giveArrayBuffers(prototype) {
  const readBytes = prototype.getDataFromFile;
  prototype.getDataFromFile = function getDataFromFile(/** @type {unknown[]} */ ...args) {
    return readBytes.apply(this, args)?.buffer ?? null;
  };
}

function refusePhysX() {
  throw new Error('the build uses PhysX, which is native code that jsb lacks; Bullet, cannon.js and Box2D run');
}

exports.WINDOW_ID = WINDOW_ID;

exports.installPlatform = function installPlatform() {
  const { jsb, innerWidth, innerHeight, SocketIO, WebSocket, XMLHttpRequest } = window;
  const quit = () => window.close();
  Object.assign(jsb, classes, require('./media.js'), noOps('setCursorEnabled'), {
    window: { innerWidth, innerHeight },
    createExternalArrayBuffer: (/** @type {number} */ bytes) => new ArrayBuffer(bytes),
    SocketIO,
    WebSocket,
    XMLHttpRequest,
  });
  Object.assign(Device, noOps('setMotionEnabled'), { getDeviceOrientation: () => (innerWidth > innerHeight ? 90 : 0) });
  Object.assign(window, { __close: quit, __exit: quit, __supportHPE: () => false, TextDecoder, TextEncoder });
  if (!input.isDesktop || os === 'OS X') window.ScriptNativeBridge = ScriptNativeBridge;
  Object.defineProperty(window, 'jsb.physics', { get: refusePhysX, configurable: true });
  giveArrayBuffers(jsb.FileUtils.prototype);
  input.addressTo(WINDOW_ID);
};
