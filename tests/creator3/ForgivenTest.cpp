// Faults that a browser forgives, and a phone does not.

#include "tests/creator3/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// `play(sprite, frame, texture)` is called once the scene's first node shows that frame.
Outcome runWithSprite(int generation, const std::string& play) {
  const std::string assets = R"(
    cc.Asset = class extends class { _destroyImmediate() {} } {};
    cc.Sprite ??= class {};
    cc.js = { ...cc.js, getClassName: (object) => object.kind };
    if (cc.assetManager) cc.assetManager.bundles = [];
    else cc.AssetLibrary = {};)";
  const std::string code = R"(;(function wait() {
    if (!cc.director.getScene()) return requestAnimationFrame(wait);
    const later = (frames, act) => (frames > 0 ? requestAnimationFrame(() => later(frames - 1, act)) : act());
    const texture = Object.assign(new cc.Asset(), { kind: 'cc.Texture2D', _uuid: 't1' });
    const frame = Object.assign(new cc.Asset(), { kind: 'cc.SpriteFrame', _uuid: 'f1', name: 'coin', _texture: texture });
    const sprite = { __proto__: cc.Sprite.prototype };
    for (const [name, value] of Object.entries({ enabled: true, _materials: [], spriteFrame: frame }))
      Object.defineProperty(sprite, name, { value, writable: true });
    cc.director.getScene().children[0]._components.push(sprite);)" +
                           play + "})();";
  Tree game = generation == 2 ? smallGame(code) : smallCreator3Game(code);
  if (generation == 2)
    game["src/engine.js"] += assets;
  else
    replaceIn(game["src/cocos-js/cc.js"], "const ccclass =", assets + "const ccclass =");
  const Scratch scratch;
  return runJsb({"run", scratch.writeFolder("game", game), "--frames", "90"});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(forgiven)

BOOST_AUTO_TEST_CASE(drawing_with_a_released_asset_fails) {
  for (const int generation : {2, 3}) {
    for (const auto& [play, asset] :
         Tree{{"frame._destroyImmediate();", R"(cc.SpriteFrame "coin" (f1))"},
              {"texture._destroyImmediate();", "cc.Texture2D (t1)"},
              {"sprite.enabled = false; frame._destroyImmediate(); later(35, () => (sprite.enabled = true)); "
               "later(50, () => (sprite.enabled = false));",
               "cc.SpriteFrame"},
              {"sprite.spriteFrame = new cc.Asset(); sprite._materials = [{ _props: [{ noise: texture }] }]; "
               "texture._destroyImmediate();",
               "cc.Texture2D"}}) {
      const Outcome outcome = runWithSprite(generation, play);
      BOOST_TEST(outcome.status == 1);
      BOOST_TEST(contains(outcome.err, "\"Canvas\" is drawn with the " + asset), outcome.err);
    }
  }
}

BOOST_AUTO_TEST_CASE(what_is_not_drawn_may_be_released) {
  for (const int generation : {2, 3}) {
    for (const char* play :
         {"sprite.spriteFrame = null; frame._destroyImmediate(); later(3, () => (sprite.spriteFrame "
          "= new cc.Asset()));",
          "sprite.spriteFrame = null; sprite._materials = [{ _props: [{ texture }] }]; texture._destroyImmediate();",
          "sprite.enabled = false; frame._destroyImmediate();"}) {
      const Outcome outcome = runWithSprite(generation, play);
      BOOST_TEST(outcome.status == 0, outcome.err);
    }
  }
}

BOOST_AUTO_TEST_CASE(only_creator_2_survives_a_few_frames_until_the_asset_is_replaced) {
  const std::string play = "frame._destroyImmediate(); later(3, () => (sprite.spriteFrame = new cc.Asset()));";
  BOOST_TEST(runWithSprite(2, play).status == 0);
  BOOST_TEST(runWithSprite(3, play).status == 1);
}

BOOST_AUTO_TEST_CASE(a_vector_of_a_creator_2_material_must_be_a_typed_array) {
  const auto setting = [](const std::string& value) {
    const Scratch scratch;
    return runJsb({"run", scratch.writeFolder("game", smallGame(R"(
      const effect = new renderer.EffectNative();
      effect.init([{ _passes: [{ _programName: 'glow|vs|fs', _properties: { tint: { type: 16 }, time: { type: 13 } } }] }]);
      const variant = new renderer.EffectVariant(effect);
      variant.setProperty('time', 1);
      variant.setProperty('tint', )" + value + ");"))});
  };
  BOOST_TEST(setting("new Float32Array(4)").status == 0);
  BOOST_TEST(contains(setting("1").err,
                      "error: a material of the effect \"glow\" needs a vec4 as tint, and was given a number"));
}

BOOST_AUTO_TEST_CASE(creator_2_2_declares_a_materials_types_in_its_own_way) {
  const auto setting = [](const std::string& value) {
    const Scratch scratch;
    return runJsb({"run", scratch.writeFolder("game", smallGame(R"(
      const [effect, clone] = [new renderer.EffectNative(), new renderer.EffectNative()];
      effect.init('{"_name":"glow"}', { tint: { type: 16 } }, []);
      clone.copy(effect);
      clone.setProperty('tint', )" + value + ");"))});
  };
  BOOST_TEST(setting("null").status == 0);
  BOOST_TEST(contains(setting("1").err, "error: a material of the effect \"glow\" needs a vec4 as tint"));
}

BOOST_AUTO_TEST_SUITE_END()
