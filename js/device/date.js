'use strict';
// `Date` on the virtual clock. It starts at the same moment in every run, and carries on across a restart.
// On the real clock it is needed only after a later launch, which puts it ahead of today's.

const RealDate = require('native:Date');
const { floor } = require('native:Math');
const loop = require('native:loop');

const START = RealDate.UTC(2025, 0, 1, 12);

const wallNow = RealDate.now;
const now = () => floor(loop.leadOverWall > 0 ? wallNow() + loop.leadOverWall : START + loop.now());

const VirtualDate = new Proxy(RealDate, {
  apply: () => new RealDate(now()).toString(),
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
});
RealDate.now = now;
RealDate.prototype.constructor = VirtualDate;

exports.Date = VirtualDate;
