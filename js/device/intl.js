'use strict';
// `Intl`, whose date formats take the virtual clock's time when they are given none.

const Intl = require('native:Intl');
const { Date } = require('./date.js');

const { prototype } = Intl.DateTimeFormat;
const { formatToParts } = prototype;
const realFormatOf = /** @type {() => (date: unknown) => string} */ (
  Object.getOwnPropertyDescriptor(prototype, 'format')?.get
);

/** Each instance keeps giving the same bound function. @type {WeakMap<Function, Function>} */
const formats = new WeakMap();

Object.defineProperty(prototype, 'format', {
  get() {
    const format = realFormatOf.call(this);
    if (!formats.has(format)) formats.set(format, (date = Date.now()) => format(date));
    return formats.get(format);
  },
});

prototype.formatToParts = function (date = Date.now()) {
  return formatToParts.call(this, date);
};

// A game that is held to its phone's V8 does not see it at all.
if (!require('./phone-built-ins.js').isLimited() && require('native:caller').callerIsGame(true)) {
  require('native:log').warn("the script uses Intl, which a phone lacks, since Cocos' V8 has no ICU");
}

exports.Intl = Intl;
