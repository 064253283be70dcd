'use strict';
// Which of an effect's texts the phone takes. A build keeps only those of its own platform.

const { isBuiltForApple, isCreatorFrom, os } = require('native:profile');

const window = /** @type {any} */ (globalThis);

/** The phone takes the first that the build has. Apple's Metal and Vulkan both take `glsl4`. */
function languages() {
  if (!isCreatorFrom('3')) return ['glsl1'];
  if (os === 'iOS' || os === 'OS X') return ['glsl4'];
  // Not every Android phone has Vulkan, but an Apple build that a user moves there is not meant for them.
  return os === 'Android' && !isBuiltForApple ? ['glsl3', 'glsl1'] : ['glsl3', 'glsl1', 'glsl4'];
}

/**
 * Creator 2.1 has one text, with no name.
 * @type {(shader: any, language: string) => {vert?: string, frag?: string, compute?: string} | undefined}
 */
function textOf(shader, language) {
  const text = shader[language] ?? (language === 'glsl1' ? shader : undefined);
  return (text?.vert && text.frag) || text?.compute ? text : undefined;
}

/** @type {(shader: any) => string | undefined} */
const languageOf = (shader) => languages().find((language) => textOf(shader, language));

/** Fails the game when it loads an effect that would draw nothing. Call it once the engine has a loader. */
function watchEffects() {
  /** The effects so far, by the language that each would need. @type {Map<string | undefined, Set<string>>} */
  const loaded = new Map();

  /** @param {any} effect */
  function judge({ name, shaders }) {
    // A compute shader exists only in the languages that have such.
    for (const language of shaders.filter((/** @type {any} */ it) => !it.glsl4?.compute).map(languageOf))
      loaded.set(language, (loaded.get(language) ?? new Set()).add(name));
    const taken = languages().find((language) => loaded.has(language)) ?? languages()[0];
    for (const [language, names] of loaded) {
      if (language === taken) continue;
      for (const each of names) {
        require('native:log').reportRefusal(
          `the effect ${each} has no shader text for ${os} (${taken}), as if it were built for another platform`,
        );
      }
      names.clear();
    }
  }

  const prototype = window.cc.EffectAsset?.prototype;
  const method = prototype?.onLoaded && isCreatorFrom('3') ? 'onLoaded' : 'onLoad';
  const own = prototype?.[method];
  if (typeof own !== 'function') return;
  prototype[method] = new Proxy(own, {
    apply(_own, effect, given) {
      // Before 3.6 the engine makes its own effects from its code, which has every language.
      if (effect._uuid) judge(effect);
      return Reflect.apply(own, effect, given);
    },
  });
}

module.exports = { languageOf, textOf, watchEffects };
