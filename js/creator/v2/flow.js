'use strict';
// What the native renderer of Creator 2.2 and later shares with its collector.

module.exports = {
  /** Those that are switched on. @type {Set<any>} */
  cameras: new Set(),
  /** While a picture has the engine refresh its geometry, no time passes. */
  flow: { isRefreshing: false },
};
