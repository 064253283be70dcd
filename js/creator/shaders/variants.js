'use strict';
// Lists the programs that a build's materials would have a phone compile. app/check/ShaderCheck.cpp compiles them.

const { languageOf, textOf } = require('./languages.js');
const { dialectOf, settleDefines, sourceOf } = require('./sources.js');

/** @typedef {import('./sources.js').Defines} Defines */

/** The passes of a material's technique, each with its defines. @type {(material: any) => {program: string, defines: Defines}[]} */
function passesOf(material) {
  const { effectAsset, _defines: defines, _techIdx, _techniqueIndex, _techniqueData } = material;
  const passes = effectAsset.techniques?.[_techIdx ?? _techniqueIndex ?? 0]?.passes ?? [];
  return passes.flatMap((/** @type {any} */ pass, /** @type {number} */ index) => {
    // Creator 3 has them by pass, 2.3 and 2.4 with each pass's other data, and earlier versions for all passes.
    const own = Array.isArray(defines) ? defines[index] : (_techniqueData?.[index]?.defines ?? defines);
    const inherited = Array.isArray(defines) && pass.propertyIndex !== undefined ? defines[pass.propertyIndex] : {};
    const all = { ...own, ...inherited, ...pass.embeddedMacros };
    return pass.switch && !all[pass.switch] ? [] : [{ program: pass.program, defines: all }];
  });
}

/** Every switch that is the author's to set. @type {(shader: any) => Defines} */
const allSwitchesOn = (shader) =>
  Object.fromEntries(
    (shader.defines ?? [])
      .filter((/** @type {any} */ { name, type }) => type === 'boolean' && !name.startsWith('CC_'))
      .map((/** @type {any} */ { name }) => [name, true]),
  );

/**
 * @param {import('../engine').Engine} engine
 * @param {import('../assets/catalog').KnownAsset[]} assets Those that have loaded.
 * @returns {object[]} Each use of a shader, of whose `programs` one must compile.
 */
module.exports = function listShaderUses(engine, assets) {
  const names = new Map(assets.map(({ asset, path, uuid }) => [asset, path ?? (asset.name || uuid)]));
  const ofClass = (/** @type {string} */ name) => [...names.keys()].filter((asset) => engine.className(asset) === name);
  /** By the effect, the shader and its defines. @type {Map<string, object>} */
  const uses = new Map();

  /** @type {(effect: any, program: string, choices: (shader: any) => Defines[], material?: unknown) => void} */
  function use(effect, program, choices, material) {
    const shader = effect.shaders?.find((/** @type {any} */ { name }) => name === program);
    const language = shader && languageOf(shader);
    const { vert, frag } = (language && textOf(shader, language)) ?? {};
    if (!vert || !frag) return;
    const settled = choices(shader).map((defines) => settleDefines(shader, defines));
    const key = JSON.stringify([effect._uuid, program, settled]);
    if (uses.has(key)) return;
    uses.set(key, {
      effect: names.get(effect) ?? effect.name,
      material: names.get(material) ?? '',
      language: dialectOf(language)[1],
      programs: settled.map((defines) => ({
        vertex: sourceOf(shader, language, defines, vert),
        fragment: sourceOf(shader, language, defines, frag),
      })),
    });
  }

  const materials = ofClass('cc.Material').filter(({ effectAsset }) => effectAsset);
  for (const material of materials) {
    for (const { program, defines } of passesOf(material))
      use(material.effectAsset, program, () => [defines], material);
  }
  // Only the game's code knows the defines of an effect that has no material.
  const used = new Set(materials.map(({ effectAsset }) => effectAsset));
  for (const effect of ofClass('cc.EffectAsset').filter((each) => !used.has(each))) {
    for (const { program, defines } of passesOf({ effectAsset: effect }))
      use(effect, program, (shader) => [defines, { ...allSwitchesOn(shader), ...defines }]);
  }
  return [...uses.values()];
};
