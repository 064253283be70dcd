'use strict';
// The `require` of the embedded modules. It is script code, so that loaded modules can be part of a snapshot, and still
// find each other after a restart has retired their VM's native functions.

/** @typedef {(exports: unknown, require: (name: string) => unknown, module: { exports: unknown }) => void} Body */

/**
 * @param {string} from
 * @param {string} wanted
 */
function resolve(from, wanted) {
  if (!wanted.startsWith('.')) return wanted;
  if (wanted.startsWith('./')) return from.slice(0, from.lastIndexOf('/') + 1) + wanted.slice(2);
  const steps = from.split('/').slice(0, -1);
  for (const step of wanted.split('/')) {
    if (step === '..') steps.pop();
    else steps.push(step);
  }
  return steps.join('/');
}

/** @type {Record<string, { exports: unknown }>} */
const modules = Object.create(null);

/** Gives a native module's exports, or a script module's {@link Body}. The host sets it. @type {(name: string) => any} */
exports.fetch = () => {};

/** @param {string} name */
function load(name) {
  if (name in modules) return modules[name].exports;
  const fetched = exports.fetch(name);
  if (name.startsWith('native:')) return (modules[name] = { exports: fetched }).exports;
  const module = (modules[name] = { exports: {} });
  try {
    /** @type {Body} */ (fetched)(module.exports, (wanted) => load(resolve(name, wanted)), module);
  } catch (error) {
    delete modules[name];
    throw error;
  }
  return module.exports;
}
exports.load = load;

/**
 * For the times with no host: before there is one, and after its VM has ended.
 * @param {Record<string, Body>} bodies By their names in stacks.
 */
exports.fetchFrom = (bodies) => void (exports.fetch = (name) => bodies[`jsb:${name}`]);

/** For a VM that has ended. The other script modules would keep its game in memory. @param {Record<string, Body>} bodies */
exports.keepOnly = (bodies) => {
  exports.fetchFrom(bodies);
  for (const name in modules) if (!bodies[`jsb:${name}`] && !name.startsWith('native:')) delete modules[name];
};

/** Loads the first of them, and lets go of those that it does not require. @param {Record<string, Body>} bodies */
exports.preload = (bodies) => {
  exports.fetchFrom(bodies);
  load(Object.keys(bodies)[0].slice('jsb:'.length));
  exports.fetchFrom({});
  return exports;
};
