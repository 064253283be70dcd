'use strict';
// The answers that only the explorer asks for: what a game listens to, and what it keeps.

const window = /** @type {any} */ (globalThis);

const EVENTS = {
  drags: ['TOUCH_MOVE', 'MOUSE_MOVE'],
  clicks: ['MOUSE_DOWN', 'MOUSE_UP'],
  pointing: ['MOUSE_ENTER', 'MOUSE_MOVE'],
  wheel: ['MOUSE_WHEEL'],
  touches: ['TOUCH_START', 'TOUCH_MOVE', 'TOUCH_END'],
};
const ENGINE_CLASS = /^(cc|sp|dragonBones)\./;
const ENGINE_FIELD = /^(__|_objFlags$)/;
/** As Creator 2 and 3 name a key, and as a release build leaves that. */
const KEY_NAME = /\.KEY\.(\w+)|\.KEY_([A-Z])\b|\.ARROW_([A-Z]+)\b|\.DIGIT_(\d)\b|\.(SPACE|ENTER|ESCAPE|TAB)\b/g;

/** @type {import('./engine').Senses} */
module.exports = {
  listensFor: (/** @type {any} */ node, input) =>
    EVENTS[input].some(
      (name) => window.cc.Node.EventType[name] && node.hasEventListener(window.cc.Node.EventType[name]),
    ),
  hearsKeys: () => ['keydown', 'keyup'].some((type) => window.cc.systemEvent?.hasEventListener?.(type)),
  isEnginesClass: (name) => ENGINE_CLASS.test(name),
  isGamesOwn: (component) => !ENGINE_CLASS.test(window.cc.js?.getClassName(component) ?? ''),
  fieldsOf: (component) =>
    Object.keys(component).flatMap((name) =>
      ENGINE_FIELD.test(name) ? [] : [[name, Object.getOwnPropertyDescriptor(component, name)?.value]],
    ),
  placeOf: (/** @type {any} */ node) => ({ x: node.x ?? node.position?.x, y: node.y ?? node.position?.y }),
  artOf(/** @type {any} */ node) {
    const frame = node._components?.find((/** @type {any} */ part) => part._spriteFrame)?._spriteFrame;
    return frame ? `${frame._uuid}${frame._name}` : '';
  },
  inputsNamedIn: (source) => [
    ...Array.from(source.matchAll(KEY_NAME), (match) => `key ${match.slice(1).join('').toLowerCase()}`),
    ...(/\.KEY_(DOWN|UP|PRESSING)\b|["']key(down|up)["']|\bonKey(Pressed|Released)\b/.test(source) ? ['keys'] : []),
    ...(/\bDEVICEMOTION\b|\bdevicemotion\b|\bsetAccelerometerEnabled\b/.test(source) ? ['tilt'] : []),
    ...(/\bget(Touches|AllTouches)\b/.test(source) ? ['fingers'] : []),
  ],
};
