'use strict';
// Tells a native member that jsb lacks from a fault of the game's. Patch releases of Creator add members without notice,
// and some teams ship an engine with members of their own.
//
// A proxy lies behind each namespace, class and prototype, where only a lookup that has failed reaches it.

const { isCreatorFrom } = require('native:profile');
const { isGone } = require('../../device/phone-members.js');

/** @typedef {{receiver: any, name: string}} Miss */

/** A call's arguments are worked out between the failed lookup and the error, and may fail some lookups too. */
const RECENT_MISSES = 8;
/** The engine looks for these, and does without. */
const OPTIONAL_CLASSES = /^(SocketIO|Debug|Downloader|Native|XR|Xr)/;

/** How a script names each watched object, such as `jsb.Node.prototype`. @type {WeakMap<object, string>} */
const paths = new WeakMap();
/** @type {Miss[]} */
const recent = [];
/** The engine saves a class, or a method that it wraps, as it loads, and fails only when it uses it. */
const saved = {
  classes: /** @type {Miss | undefined} */ (undefined),
  methods: /** @type {Miss | undefined} */ (undefined),
};

/** @type {ProxyHandler<any>} */
const noteMisses = {
  get(target, name, receiver) {
    if (name in target) return Reflect.get(target, name, receiver);
    if (typeof name !== 'string' || name.startsWith('__') || name === '_ctor') return undefined;
    const miss = { receiver, name };
    if (recent.push(miss) > RECENT_MISSES) recent.shift();
    const path = paths.get(receiver);
    if (path?.endsWith('.prototype')) saved.methods = miss;
    else if (path && /^[A-Z]/.test(name) && !OPTIONAL_CLASSES.test(name)) saved.classes = miss;
    return undefined;
  },
};

/** @param {object} object */
function putProxyBehind(object) {
  const parent = Object.getPrototypeOf(object);
  const isSubclass = typeof parent === 'function' && parent !== Function.prototype;
  if (!isSubclass && !paths.has(parent)) Object.setPrototypeOf(object, new Proxy(Object.create(parent), noteMisses));
}

/**
 * @param {string} name
 * @param {Record<string, any>} namespace
 */
exports.watchForGaps = function watchForGaps(name, namespace) {
  /** @type {[string, object][]} */
  const watched = [[name, namespace]];
  for (const [className, type] of Object.entries(namespace)) {
    if (!/^[A-Z]/.test(className) || !type?.prototype) continue;
    watched.push([`${name}.${className}`, type], [`${name}.${className}.prototype`, type.prototype]);
  }
  for (const [path, object] of watched) paths.set(object, path);
  for (const [, object] of watched) putProxyBehind(object);
};

/** @param {string} message */
function findMiss(message) {
  const [, called, role] = /([\w$]+) is not a (function|constructor)/.exec(message) ?? [];
  const named = recent.filter(({ name }) => name === called).pop();
  if (named) return named;
  if (/of undefined \(reading '(call|apply)'\)/.test(message)) return saved.methods;
  const lacksClass = /of undefined \(reading '(prototype|getInstance)'\)|Class extends value undefined|'instanceof'/;
  return role === 'constructor' || lacksClass.test(message) ? saved.classes : undefined;
}

/**
 * @param {string} message An error's.
 * @param {boolean} isFromEngine Whether one of Creator's own scripts threw it.
 */
exports.describeGap = function describeGap(message, isFromEngine) {
  const miss = findMiss(message);
  if (!miss)
    return isCreatorFrom('3.8.2') ? require('../../device/newer-built-ins.js').describeLack(message) : undefined;
  if (isGone(miss.name) || !(isFromEngine || message.includes(`${miss.name} is not a`))) return undefined;
  let owner = miss.receiver;
  while (owner && !paths.has(owner)) owner = Object.getPrototypeOf(owner);
  if (!owner) return undefined;
  const member = `${paths.get(owner)}.${miss.name}`;
  const blame = isFromEngine ? 'That is' : "If your engine's native code has it, that is";
  return (
    `jsb lacks the native member ${member.replace('.prototype.', '.')}. ${blame} a gap in jsb, and no fault of the game. ` +
    `To supply it, give --prelude a file with this line: ${member} = function () {};`
  );
};
