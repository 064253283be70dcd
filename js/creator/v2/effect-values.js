'use strict';
// The native renderer of Creator 2.2 and later reads a vector or a matrix of a material as a typed array, whatever it is.

const { error } = require('native:log');

/** By the engine's numbers. @type {Record<number, string>} */
const LISTS = {
  6: 'ivec2',
  7: 'ivec3',
  8: 'ivec4',
  14: 'vec2',
  15: 'vec3',
  16: 'vec4',
  18: 'mat2',
  22: 'mat3',
  26: 'mat4',
};

/**
 * The properties that an effect declares, in groups.
 * @param {any[]} given What it was initialised with: its techniques, or in Creator 2.2 its JSON and its properties.
 * @returns {{effect: string, properties?: Record<string, {type: number}>}[]}
 */
function declarationsOf([first, properties]) {
  if (typeof first === 'string') return [{ effect: /"_name":"([^"]*)/.exec(first)?.[1] ?? '', properties }];
  return (first ?? [])
    .flatMap((/** @type {any} */ technique) => technique._passes)
    .map((/** @type {any} */ pass) => ({ effect: pass._programName?.split('|')[0], properties: pass._properties }));
}

/** Gives a function that checks one value of that effect. @param {any[]} given */
exports.valueCheckOf = function valueCheckOf(given) {
  /** @type {ReturnType<typeof declarationsOf> | undefined} */
  let declarations;
  return (/** @type {string} */ name, /** @type {unknown} */ value) => {
    // Creator 2.2 passes over a null.
    if (ArrayBuffer.isView(value) || (value === null && typeof given[0] === 'string')) return;
    for (const { effect, properties } of (declarations ??= declarationsOf(given))) {
      const wanted = properties?.[name] && LISTS[properties[name].type];
      if (!wanted) continue;
      const kind = value === null ? 'null' : typeof value === 'object' ? 'a plain object' : `a ${typeof value}`;
      return error(
        `a material of the effect "${effect}" needs a ${wanted} as ${name}, and was given ${kind}; a phone drops it, or crashes`,
      );
    }
  };
};
