'use strict';
// `Date` on the virtual clock. It starts at the same moment in every run, and carries on across a restart.

const RealDate = require('native:Date');
const { floor } = require('native:Math');
const loop = require('native:loop');

const START = RealDate.UTC(2025, 0, 1, 12);

const now = () => floor(START + loop.now());

const VirtualDate = new Proxy(RealDate, {
  apply: () => new RealDate(now()).toString(),
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
});
RealDate.now = now;
RealDate.prototype.constructor = VirtualDate;

exports.Date = VirtualDate;
