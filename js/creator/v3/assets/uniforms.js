'use strict';
// Where a pass keeps each uniform, and which values a phone takes for it. A handle packs a type, a binding, a count and an offset.

const [INT, FLOAT, MAT3, MAT4, FIRST_SAMPLER] = [5, 13, 21, 25, 26];
const VECTOR = [...'xyzw'];
/** @param {number} count */
const cells = (count) => Array.from({ length: count }, (_, at) => `m${String(at).padStart(2, '0')}`);

/**
 * By the engine's number for the type. `takes` has the kinds of value, and `tag` is how the engine tells a result's.
 * @type {Record<number, {name: string, takes: string[], parts?: string[], tag?: number}>}
 */
const TYPES = {
  [INT]: { name: 'an int', takes: ['an integer'] },
  [FLOAT]: { name: 'a float', takes: ['an integer', 'a fraction'] },
  [MAT3]: { name: 'a mat3', takes: ['a Mat3'], parts: cells(9), tag: 4 },
  [MAT4]: { name: 'a mat4', takes: ['a Mat4'], parts: cells(16), tag: 5 },
};
for (const size of [2, 3, 4]) {
  const vector = { takes: [`a Vec${size}`], parts: VECTOR.slice(0, size), tag: size - 2 };
  TYPES[INT + size - 1] = { ...vector, name: `an ivec${size}` };
  TYPES[FLOAT + size - 1] = { ...vector, name: `a vec${size}`, ...(size === 4 && { takes: ['a Vec4', 'a Color'] }) };
}
const SAMPLER = { name: 'a texture', takes: ['a texture'] };

/** A phone tells them by their fields, in this order. */
const KINDS = Object.entries({ r: 'a Color', w: 'a Vec4', z: 'a Vec3', y: 'a Vec2', m15: 'a Mat4', m08: 'a Mat3' });

/** @param {any} value */
function kindOf(value) {
  if (typeof value === 'number') return Number.isInteger(value) ? 'an integer' : 'a fraction';
  if (typeof value !== 'object') return `a ${typeof value}`;
  return KINDS.find(([field]) => field in value)?.[1] ?? 'a texture';
}

/** @type {(handle: number) => number} */
const typeOf = (handle) => handle >>> 26;
/** @type {(handle: number) => number} */
const bindingOf = (handle) => (handle >>> 20) & 0x3f;
/** @type {(handle: number) => number} */
const countOf = (handle) => (handle >>> 12) & 0xff;
/** @type {(handle: number) => number} */
const offsetOf = (handle) => handle & 0xfff;
/** @type {(type: number, binding: number, count: number, offset?: number) => number} */
const pack = (type, binding, count, offset = 0) =>
  ((type << 26) | (binding << 20) | ((count & 0xff) << 12) | offset) >>> 0;
/** In floats. Booleans and unsigned numbers come in fours too. @param {number} type */
const sizeOf = (type) => TYPES[type]?.parts?.length ?? ((type - 1) % 4) + 1;

/** A part of a uniform, from `offset` on. @type {(handle?: number, offset?: number, type?: number) => number} */
const partOf = (handle = 0, offset = 0, type = 0) =>
  handle && pack(type || typeOf(handle) - offset, bindingOf(handle), countOf(handle), offsetOf(handle) + offset);

/** @typedef {{handles: Map<string, number>, blocks: number[][]}} Layout `blocks` has the first values, by binding. */

/** @type {(shader: any, properties: Record<string, any>) => Layout} */
function layOut(shader, properties) {
  const handles = new Map();
  /** @type {number[][]} */
  const blocks = [];
  for (const { binding, members } of shader.blocks) {
    const block = (blocks[binding] = /** @type {number[]} */ ([]));
    for (const { name, type, count } of members) {
      handles.set(name, pack(type, binding, count, block.length));
      const first = properties[name]?.value ?? (type === MAT4 ? require('../../math.js').IDENTITY : [0]);
      for (let at = 0; at < sizeOf(type) * count; at++) block.push(first[at % first.length]);
    }
  }
  for (const { name, type, binding, count } of shader.samplerTextures) handles.set(name, pack(type, binding, count));
  for (const [name, { handleInfo }] of Object.entries(properties))
    if (handleInfo) handles.set(name, partOf(handles.get(handleInfo[0]), handleInfo[1], handleInfo[2]));
  return { handles, blocks };
}

/** @type {(handle: number) => boolean} */
const isTexture = (handle) => typeOf(handle) >= FIRST_SAMPLER;

/** How a value is wrong for the uniform, or nothing. @type {(handle: number, value: unknown) => string | undefined} */
function faultOf(handle, value) {
  const type = isTexture(handle) ? SAMPLER : TYPES[typeOf(handle)];
  if (!type || value === null || value === undefined) return undefined;
  const kind = kindOf(value);
  return type.takes.includes(kind) ? undefined : `is ${type.name}, and was given ${kind}`;
}

/** @type {(blocks: Float32Array[], handle: number, value: any, index: number, isLinear?: boolean) => void} */
function write(blocks, handle, value, index, isLinear) {
  const type = TYPES[typeOf(handle)];
  if (!type || value === null || value === undefined) return;
  const block = blocks[bindingOf(handle)];
  const start = offsetOf(handle) + index * sizeOf(typeOf(handle));
  if (!type.parts) return void (block[start] = value);
  type.parts.forEach((part, at) => {
    const number = 'r' in value ? value['rgba'[at]] / 255 : value[part];
    block[start + at] = isLinear && at < 3 ? number ** 2 : number;
  });
}

/** @type {(blocks: Float32Array[], handle: number) => unknown} */
function read(blocks, handle) {
  const { parts, tag } = TYPES[typeOf(handle)] ?? {};
  const numberAt = (/** @type {number} */ at) => blocks[bindingOf(handle)]?.[offsetOf(handle) + at] ?? 0;
  return parts ? { ...Object.fromEntries(parts.map((part, at) => [part, numberAt(at)])), type: tag } : numberAt(0);
}

module.exports = { bindingOf, countOf, faultOf, isTexture, layOut, offsetOf, partOf, read, sizeOf, typeOf, write };
