'use strict';

/**
 * Has each call of a method go through `handle`, which makes the real call. The method is replaced where it is defined,
 * and keeps its name and length, so that a game can still patch it. A method that the engine lacks is left alone.
 * @param {any} object
 * @param {string} name
 * @param {(call: (...given: any[]) => any, ...given: any[]) => any} handle
 */
module.exports = function intercept(object, name, handle) {
  if (typeof object?.[name] !== 'function') return;
  let owner = object;
  while (owner && !Object.getOwnPropertyDescriptor(owner, name)) owner = Object.getPrototypeOf(owner);
  (owner ?? object)[name] = new Proxy(object[name], {
    apply: (method, self, given) => handle(method.bind(self), ...given),
  });
};
