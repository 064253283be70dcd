'use strict';
// The native renderer of Creator 2.3 and later reads a vector or a matrix of a material as a typed array, whatever it is.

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

/** @type {(techniques: unknown, name: string, value: unknown) => void} */
exports.checkValue = function checkValue(techniques, name, value) {
  if (ArrayBuffer.isView(value) || !Array.isArray(techniques)) return;
  for (const { _passes: passes } of techniques) {
    for (const { _properties: properties, _programName: program } of passes) {
      const wanted = LISTS[properties?.[name]?.type];
      if (!wanted) continue;
      const given = value === null ? 'null' : typeof value === 'object' ? 'a plain object' : `a ${typeof value}`;
      return error(
        `a material of the effect "${program.split('|')[0]}" needs a ${wanted} as ${name}, and was given ${given}; a phone drops it, or crashes`,
      );
    }
  }
};
