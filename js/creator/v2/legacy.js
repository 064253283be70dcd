'use strict';
// Creator 2.0.0 and 2.0.1 look for four native classes on a global `cc`, before the engine makes that name its own,
// and for the garbage collector on `__jsc__`.

const { CanvasRenderingContext2D } = require('../../device/canvas.js');
const { Device, PlistParser } = require('../../device/system.js');

const { FileUtils, garbageCollect } = /** @type {any} */ (globalThis).jsb;

exports.cc = { CanvasRenderingContext2D, Device, FileUtils, PlistParser };
exports.__jsc__ = { garbageCollect };
