'use strict';
// Creator 2.0.0 and 2.0.1 look for four native classes on a global `cc`, before the engine makes that name its own,
// for the garbage collector on `__jsc__`, and for the accelerometer on `jsb`.

const { isCreatorFrom } = require('native:profile');
const { CanvasRenderingContext2D } = require('../../device/canvas.js');
const { Device, PlistParser } = require('../../device/system.js');

const { jsb } = /** @type {any} */ (globalThis);
const { FileUtils, garbageCollect } = jsb;

// The version is not known until the engine has been read.
Object.defineProperty(jsb, 'getDeviceMotionValue', {
  get: () => (isCreatorFrom('2.0.2') ? undefined : Reflect.get(Device, 'getDeviceMotionValue')),
  configurable: true,
});

exports.cc = { CanvasRenderingContext2D, Device, FileUtils, PlistParser };
exports.__jsc__ = { garbageCollect };
