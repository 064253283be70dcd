'use strict';
// What Creator's builtin makes of SocketIO, for packages that bring none. It is apart from jsb-builtin.js so that it
// loads on first use.

const { SocketIO } = require('./socket-io.js');

const { prototype } = SocketIO;
const emitText = prototype.emit;

/** @type {(name: string, data?: unknown) => void} */
prototype.emit = function emit(name, data) {
  emitText.call(this, name, typeof data === 'object' ? JSON.stringify(data) : data);
};

module.exports = { SocketIO, io: SocketIO };
