// The shortest calls of `jsb.fileUtils`, which take less time than a call into C++ does. Each answers the usual call
// here, and leaves any other to the native method.
(function (/** @type {object} */ files) {
  'use strict';

  const [SLASH, DOT, UPPER_A, UPPER_Z] = [47, 46, 65, 90];
  const methods = /** @type {Record<string, Function>} */ (Object.getPrototypeOf(files));
  const { isAbsolutePath, getFileDir, getFileExtension, getSuitableFOpen } = methods;

  /** @type {(receiver: unknown, count: number, path: unknown) => boolean} */
  const isUsual = (receiver, count, path) => receiver === files && count === 1 && typeof path === 'string';

  Object.assign(methods, {
    /** @param {string} path */
    isAbsolutePath(path) {
      if (!isUsual(this, arguments.length, path)) return isAbsolutePath.apply(this, arguments);
      return path[0] === '/' || path.startsWith('@assets/');
    },
    /** @param {string} path */
    getFileDir(path) {
      if (!isUsual(this, arguments.length, path)) return getFileDir.apply(this, arguments);
      let end = path.length - 1;
      while (end > 0 && path.charCodeAt(end) !== SLASH) end--;
      return path.slice(0, end);
    },
    /** @param {string} path */
    getFileExtension(path) {
      if (!isUsual(this, arguments.length, path)) return getFileExtension.apply(this, arguments);
      for (let start = path.length - 1; start >= 0; start--) {
        const code = path.charCodeAt(start);
        if (code === DOT) return path.slice(start);
        if (code === SLASH) break;
        if (code >= UPPER_A && code <= UPPER_Z) return getFileExtension.apply(this, arguments);
      }
      return '';
    },
    /** @param {string} path */
    getSuitableFOpen(path) {
      return isUsual(this, arguments.length, path) ? path : getSuitableFOpen.apply(this, arguments);
    },
  });
});
