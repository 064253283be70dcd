'use strict';
// What Creator 3 asks of the phone beyond what Creator 2 does, and the services whose contract it changed.

const { isCreatorFrom, os } = require('native:profile');
const { defineClasses, noOps } = require('../../device/classes.js');
const input = require('../../device/input.js');
const { Device } = require('../../device/system.js');
const { ScriptNativeBridge } = require('../../device/script-bridge.js');
const { zipUtils } = require('./zip-utils.js');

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
  DebugRenderer: { singleton: true, noOps: 'addText' },
  DownloaderHints: { fields: { countOfMaxProcessingTasks: 6, timeoutInSeconds: 45, tempFileNameSuffix: '.tmp' } },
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

/** `native.adpf`, on a phone that never warms up. */
const coolPhone = () => ({
  thermalHeadroom: 0,
  thermalStatus: 0,
  thermalStatusMin: 0,
  thermalStatusMax: 6,
  thermalStatusNormalized: 0,
  onThermalStatusChanged: undefined,
});

function refusePhysX() {
  throw new Error('the build uses PhysX, which is native code that jsb lacks; Bullet, cannon.js and Box2D run');
}

exports.WINDOW_ID = WINDOW_ID;

exports.installPlatform = function installPlatform() {
  const { jsb, innerWidth, innerHeight, SocketIO, WebSocket, XMLHttpRequest } = window;
  const quit = () => window.close();
  Object.assign(jsb, classes, require('./media.js'), noOps('setCursorEnabled dumpNativePtrToSeObjectMap'), {
    window: { innerWidth, innerHeight },
    createExternalArrayBuffer: (/** @type {number} */ bytes) => new ArrayBuffer(bytes),
    process: { argv: [] },
    zipUtils,
    SocketIO,
    WebSocket,
    XMLHttpRequest,
  });
  Object.assign(Device, noOps('setMotionEnabled'), { getDeviceOrientation: () => (innerWidth > innerHeight ? 90 : 0) });
  Object.assign(window, { __close: quit, __exit: quit, __supportHPE: () => false });
  if (isCreatorFrom('3.6')) Object.assign(window, require('./text-codecs.js'));
  if (os === 'Android') jsb.adpf = coolPhone();
  if (!input.isDesktop || os === 'OS X') window.ScriptNativeBridge = ScriptNativeBridge;
  Object.defineProperty(window, 'jsb.physics', { get: refusePhysX, configurable: true });
  giveArrayBuffers(jsb.FileUtils.prototype);
  input.addressTo(WINDOW_ID);
};
