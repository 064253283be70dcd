'use strict';
// Mock functions, spies and replaced properties.

/**
 * @typedef {{type: 'incomplete' | 'return' | 'throw', value: unknown}} MockResult
 * @typedef {{calls: unknown[][], contexts: unknown[], instances: unknown[], invocationCallOrder: number[],
 *   results: MockResult[], lastCall?: unknown[]}} MockRecord
 * @typedef {{name: string, implementation?: Function, once: Function[], onceUsed: number}} MockBehaviour
 * @typedef {{restore: () => void, replaceValue: (value: unknown) => Replaced}} Replaced
 * @typedef {{owner: object, key: PropertyKey, spyOn: (heir: object) => void}} SpyPlace
 */

// Replacing a map clears or resets every mock at once, and keeps none of them alive.
/** @type {WeakMap<Function, MockRecord>} */
let records = new WeakMap();
/** @type {WeakMap<Function, MockBehaviour>} */
let behaviours = new WeakMap();
/** How to undo each spy and replaced property, oldest first. @type {Map<object, () => void>} */
const undoers = new Map();
/** The handle of each replaced property, by owner and key. @type {WeakMap<object, Map<PropertyKey, Replaced>>} */
const replacements = new WeakMap();
/** @type {WeakMap<object, SpyPlace>} */
const spyPlaces = new WeakMap();
let callCount = 0;

/** @param {Function} mock */
function recordOf(mock) {
  if (!records.has(mock))
    records.set(mock, { calls: [], contexts: [], instances: [], invocationCallOrder: [], results: [] });
  return /** @type {MockRecord} */ (records.get(mock));
}

/** @param {Function} mock */
function behaviourOf(mock) {
  if (!behaviours.has(mock)) behaviours.set(mock, { name: 'jest.fn()', once: [], onceUsed: 0 });
  return /** @type {MockBehaviour} */ (behaviours.get(mock));
}

/**
 * @param {Function} mock
 * @param {unknown} receiver
 * @param {unknown[]} args
 */
function invoke(mock, receiver, args) {
  const record = recordOf(mock);
  /** @type {MockResult} */
  const result = { type: 'incomplete', value: undefined };
  record.calls.push(args);
  record.lastCall = args;
  record.contexts.push(receiver);
  record.instances.push(receiver);
  record.invocationCallOrder.push(++callCount);
  record.results.push(result);
  const behaviour = behaviourOf(mock);
  const { once, onceUsed, implementation } = behaviour;
  try {
    result.value = (onceUsed < once.length ? once[behaviour.onceUsed++] : implementation)?.apply(receiver, args);
    result.type = 'return';
    return result.value;
  } catch (thrown) {
    Object.assign(result, { type: 'throw', value: thrown });
    throw thrown;
  }
}

/** @param {object} handle A spy or a replaced property. */
function undo(handle) {
  undoers.get(handle)?.();
  undoers.delete(handle);
}

/**
 * Each gives `mockNAME` and `mockNAMEOnce`.
 * @type {Record<string, (argument: any) => Function>}
 */
const IMPLEMENTATIONS = {
  Implementation: (implementation) => implementation,
  ReturnValue: (value) => () => value,
  ResolvedValue: (value) => () => Promise.resolve(value),
  RejectedValue: (reason) => () => Promise.reject(reason),
};

/**
 * The setters, which all return the mock.
 * @type {Record<string, (mock: any, argument: any) => unknown>}
 */
const SETTERS = {
  mockName: (mock, name) => (behaviourOf(mock).name = name),
  mockReturnThis: (mock) =>
    mock.mockImplementation(
      /** @this {unknown} */ function () {
        return this;
      },
    ),
  mockClear: (mock) => records.delete(mock),
  mockReset: (mock) => behaviours.delete(mock.mockClear()),
  mockRestore: (mock) => undo(mock.mockReset()),
};
for (const [name, make] of Object.entries(IMPLEMENTATIONS)) {
  SETTERS[`mock${name}`] = (mock, argument) => (behaviourOf(mock).implementation = make(argument));
  SETTERS[`mock${name}Once`] = (mock, argument) => behaviourOf(mock).once.push(make(argument));
}

/**
 * @param {Function} mock
 * @param {Function} implementation
 * @param {() => any} callback
 */
function withImplementation(mock, implementation, callback) {
  const previous = behaviourOf(mock);
  const restore = () => void behaviours.set(mock, previous);
  behaviours.set(mock, { name: previous.name, implementation, once: [], onceUsed: 0 });
  const result = callback();
  return typeof result?.then === 'function' ? result.then(restore) : restore();
}

/**
 * @param {Function} [implementation]
 * @returns {any}
 */
function fn(implementation) {
  /** @this {unknown} @param {unknown[]} args */
  function mockConstructor(...args) {
    return invoke(mockConstructor, this, args);
  }
  const mock = Object.assign(mockConstructor, {
    _isMockFunction: true,
    getMockName: () => behaviourOf(mockConstructor).name,
    getMockImplementation: () => behaviourOf(mockConstructor).implementation,
    withImplementation: withImplementation.bind(null, mockConstructor),
    [Reflect.get(Symbol, 'dispose') ?? Symbol.for('Symbol.dispose')]: () => void SETTERS.mockRestore(mock, undefined),
  });
  for (const [name, set] of Object.entries(SETTERS)) {
    Reflect.set(mock, name, (/** @type {unknown} */ argument) => {
      set(mock, argument);
      return mock;
    });
  }
  behaviourOf(mock).implementation = implementation;
  return Object.defineProperties(mock, {
    mock: { get: () => recordOf(mock) },
    length: { value: implementation?.length ?? 0 },
  });
}

/** @param {any} value */
const isMockFunction = (value) => value?._isMockFunction === true;

/**
 * @param {string} caller
 * @param {any} object
 * @param {PropertyKey} key
 */
function findProperty(caller, object, key) {
  if (Object(object) !== object) throw new TypeError(`${caller} needs an object, but was given ${String(object)}.`);
  for (let owner = object; owner; owner = Object.getPrototypeOf(owner)) {
    const property = Object.getOwnPropertyDescriptor(owner, key);
    if (property) return property;
  }
  throw new Error(`${caller}: the property ${String(key)} does not exist.`);
}

/**
 * Gives `object` an own property until `handle` is undone.
 * @param {object} handle
 * @param {object} object
 * @param {PropertyKey} key
 * @param {PropertyDescriptor} property
 */
function override(handle, object, key, property) {
  const original = Object.getOwnPropertyDescriptor(object, key);
  Object.defineProperty(object, key, { ...property, configurable: original?.configurable ?? true });
  undoers.set(handle, () =>
    original ? Object.defineProperty(object, key, original) : Reflect.deleteProperty(object, key),
  );
}

/**
 * @param {any} object
 * @param {PropertyKey} key
 * @param {'get' | 'set'} [accessor]
 */
function spyOn(object, key, accessor) {
  const property = findProperty('jest.spyOn', object, key);
  let original = accessor ? property[accessor] : object[key];
  if (typeof original !== 'function') {
    throw new TypeError(
      `jest.spyOn: the property ${String(key)} ${accessor ? `has no ${accessor}ter` : 'is not a function'}.`,
    );
  }
  if (isMockFunction(original)) return original;
  const spy = fn(
    /** @this {unknown} @param {unknown[]} args */ function (...args) {
      if (!(this instanceof spy)) return original.apply(this, args);
      // A class cannot build on the object that `new` made for the spy, so the record gets the one that counts.
      const { instances, contexts } = recordOf(spy);
      const call = instances.length - 1;
      return (instances[call] = contexts[call] = new original(...args));
    },
  );
  /** @param {any} owner */
  function install(owner) {
    const own = findProperty('jest.spyOn', owner, key);
    if (owner !== object) original = accessor ? own[accessor] : owner[key];
    const { enumerable } = own;
    override(spy, owner, key, accessor ? { ...own, [accessor]: spy } : { value: spy, writable: true, enumerable });
    spyPlaces.set(spy, { owner, key, spyOn: install });
  }
  install(object);
  return spy;
}

/**
 * Takes the spies off some objects, and tells how to put each on another.
 * @param {(owner: object) => boolean} isWanted
 */
function liftSpies(isWanted) {
  return [...undoers.keys()].flatMap((spy) => {
    const place = spyPlaces.get(spy);
    return place && isWanted(place.owner) ? (undo(spy), [place]) : [];
  });
}

/**
 * @param {any} object
 * @param {PropertyKey} key
 * @param {unknown} value
 */
function replaceProperty(object, key, value) {
  const property = findProperty('jest.replaceProperty', object, key);
  if (!('value' in property) || typeof property.value === 'function') {
    throw new TypeError(`jest.replaceProperty: ${String(key)} is a function or an accessor. Use jest.spyOn.`);
  }
  const earlier = replacements.get(object)?.get(key);
  if (earlier && undoers.has(earlier)) return earlier.replaceValue(value);
  /** @type {Replaced} */
  const handle = {
    restore: () => undo(handle),
    replaceValue(next) {
      Object.defineProperty(object, key, { value: next });
      return handle;
    },
  };
  override(handle, object, key, { ...property, value });
  replacements.set(object, (replacements.get(object) ?? new Map()).set(key, handle));
  return handle;
}

function clearAllMocks() {
  records = new WeakMap();
}

function resetAllMocks() {
  clearAllMocks();
  behaviours = new WeakMap();
}

function restoreAllMocks() {
  [...undoers.keys()].reverse().forEach(undo);
}

module.exports = {
  fn,
  spyOn,
  liftSpies,
  replaceProperty,
  isMockFunction,
  clearAllMocks,
  resetAllMocks,
  restoreAllMocks,
};
