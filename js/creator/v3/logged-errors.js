'use strict';
// Creator 3's main.js catches a failed boot, and logs the error as text. Before 3.6 that text has no stack, so the error
// that was last turned into text is kept, for the host to find its position.

/** @type {{error: Error, text: string} | undefined} */
let latest;

exports.keepLoggedErrors = function keepLoggedErrors() {
  const ownToString = Error.prototype.toString;
  Error.prototype.toString = function toString() {
    latest = { error: this, text: ownToString.call(this) };
    return latest.text;
  };
};

/** @param {string} logged */
exports.findErrorBehind = function findErrorBehind(logged) {
  const isIt = latest && (logged === latest.text || logged.startsWith(`${latest.text}, stack: `));
  return isIt ? latest?.error : undefined;
};
