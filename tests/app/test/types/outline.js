'use strict';
// Compares the outline of js/jsb.d.ts that check.js wrote with the real globals, in both directions.

const outline = JSON.parse(jsb.fileUtils.getStringFromFile('outline.json'));

/** Every function or prototype has these, and the outline leaves the last two out. */
const UNLISTED = ['constructor', 'prototype', 'length', 'name', 'arguments', 'caller', 'window', 'mock'];

const isStandIn = (value) => typeof value === 'function' && /does not support|unsupported\.js/.test(value);

/** Those that the language itself defines, on the global object and on `console`, are not ours to declare. */
function namesOf(value) {
  if (value === globalThis) return Object.keys(value).filter((name) => name !== 'Date');
  if (value === console || value === process.env) return [];
  if (!value || value === Object.prototype || value === Function.prototype) return [];
  return [...Object.getOwnPropertyNames(value), ...namesOf(Object.getPrototypeOf(value))];
}

/** A prototype has its class's methods, but not its fields or the values of its accessors. */
function* compareMembers(place, owner, members, isPrototype = false) {
  for (const name of namesOf(owner)) {
    if (!(name in members) && !UNLISTED.includes(name) && !isStandIn(owner[name]))
      yield `${place}${name} is not declared`;
  }
  for (const [name, declared] of Object.entries(members)) {
    if (isPrototype && (declared?.kind !== 'function' || declared.isOptional)) continue;
    if (name in owner) yield* compare(place + name, owner[name], declared);
    else if (!declared?.isOptional) yield `${place}${name} does not exist`;
  }
}

function* compare(place, value, declared) {
  if (!declared) return;
  if (typeof value !== declared.kind) yield `${place} is declared as ${declared.kind}, but is ${typeof value}`;
  else if (declared.members) yield* compareMembers(`${place}.`, value, declared.members);
  else if ((declared.value ?? value) !== value) yield `${place} is ${value}`;
  if (declared.instance) yield* compareMembers(`${place}#`, value.prototype, declared.instance.members, true);
}

test('the globals are as declared', () => {
  // A file's own names are declared as globals, since TypeScript has no other way.
  const ofThisFile = { module, exports, __filename, __dirname, process };
  expect([...compareMembers('', Object.assign(globalThis, ofThisFile), outline.globals)]).toEqual([]);
});

test('a mock function is as declared', () => {
  expect([...compare('jest.fn()', jest.fn(), outline.mock)]).toEqual([]);
});

test('the comparison notices a difference', () => {
  const members = { missing: { kind: 'function' }, kind: { kind: 'string' } };
  expect([...compareMembers('', { extra: 1, kind: 2 }, members)]).toHaveLength(3);
});
