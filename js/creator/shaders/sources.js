'use strict';
// Turns an effect's text and a pass's defines into what the phone's renderer hands to its compiler.

const { isCreatorFrom, os } = require('native:profile');

/** @typedef {Record<string, unknown>} Defines */

/** What a pipeline of Creator 3 defines for every shader, on a phone with the least that OpenGL ES 3 allows. */
const DEVICE_DEFINES = {
  CC_DEVICE_SUPPORT_FLOAT_TEXTURE: 1,
  CC_DEVICE_MAX_VERTEX_UNIFORM_VECTORS: 256,
  CC_DEVICE_MAX_FRAGMENT_UNIFORM_VECTORS: 256,
  CC_ENABLE_CLUSTERED_LIGHT_CULLING: 0,
  CC_PLATFORM_ANDROID_AND_WEBGL: 0,
  CC_ENABLE_WEBGL_HIGHP_STRUCT_VALUES: 0,
  CC_JOINT_UNIFORM_CAPACITY: 30,
};
const MOST_UNROLLED_TURNS = 1024;

const isApple = os === 'iOS' || os === 'OS X';
const isDesktop = os !== 'Android' && os !== 'iOS';

/** As `#version` has it, and as a message does. @type {(language: string) => [string, string]} */
function dialectOf(language) {
  if (language === 'glsl4') return ['450', 'GLSL 4.50'];
  if (language === 'glsl3') return ['310 es', 'GLSL ES 3.10'];
  return isDesktop && !isCreatorFrom('3') ? ['120', 'GLSL 1.20'] : ['100', 'GLSL ES 1.00'];
}

/** Each define that the shader declares gets a value. @type {(shader: any, given: Defines) => Defines} */
function settleDefines(shader, given) {
  /** @type {Defines} */
  const settled = {};
  for (const { name, type, range, options } of shader.defines ?? []) {
    const value = given[name];
    if (!isCreatorFrom('3'))
      settled[name] = typeof value === 'number' ? value : type === 'number' && !value ? 0 : Boolean(value);
    else if (type === 'boolean') settled[name] = Boolean(value);
    else settled[name] = value ?? (type === 'string' ? options?.[0] : range?.[0]) ?? 0;
  }
  return settled;
}

/** @type {(defines: Defines) => string} */
const asDirectives = (defines) =>
  Object.entries(defines)
    .map(([name, value]) => `#define ${name} ${typeof value === 'boolean' ? Number(value) : value}\n`)
    .join('');

/** Creator 2 writes numbers into the text, so that its own kind of loop can be unrolled. @type {(text: string, defines: Defines) => string} */
function expandForCreator2(text, defines) {
  for (const [name, value] of Object.entries(defines))
    if (Number.isInteger(value)) text = text.split(name).join(String(value));
  if (isDesktop) text = text.replace(/\bprecision\s+(low|medium|high)p[^;]*;|\b(low|medium|high)p\s/g, '');
  return text.replace(
    /#pragma for (\w+) in range\(\s*(\d+)\s*,\s*(\d+)\s*\)([^]+?)#pragma endFor/g,
    (_loop, counter, from, to, body) =>
      Array.from({ length: Math.min(to - from, MOST_UNROLLED_TURNS) }, (_, turn) =>
        body.split(`{${counter}}`).join(Number(from) + turn),
      ).join(''),
  );
}

/**
 * @param {any} shader
 * @param {string} language
 * @param {Defines} defines As `settleDefines` gives them.
 * @param {string} text Of one stage.
 */
function sourceOf(shader, language, defines, text) {
  const version = `#version ${dialectOf(language)[0]}\n`;
  if (!isCreatorFrom('3')) return version + asDirectives(defines) + expandForCreator2(text, defines);
  const constants = {
    ...(isApple && { CC_USE_METAL: 1 }),
    ...DEVICE_DEFINES,
    CC_DEVICE_CAN_BENEFIT_FROM_INPUT_ATTACHMENT: language === 'glsl4',
    ...shader.builtins?.statistics,
  };
  return version + asDirectives({ ...defines, ...constants }) + text;
}

module.exports = { dialectOf, settleDefines, sourceOf };
