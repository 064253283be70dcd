#include "tests/app/check/Build.h"
#include "tests/runtime/update/Release.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

using Json = nlohmann::json;

/// Both stages in one of Creator's three languages. The fragment stage runs `statements` if the define GLOW is on.
Json stagesIn(const std::string& language, const std::string& statements = "") {
  const bool isFirst = language == "glsl1";
  const std::string place = language == "glsl4" ? "layout(location = 0) " : "";
  return {{"vert", concat(place, isFirst ? "varying" : "out",
                          " vec2 uv; void main() { gl_Position = vec4(uv = vec2(0), 0, 1); }")},
          {"frag", concat("precision highp float;\n", place, isFirst ? "varying" : "in", " vec2 uv;\n",
                          "void main() { vec2 at = uv;\n#if GLOW\n", statements, "\n#endif\n}")}};
}

/// A build with the effect "glow", which its first scene loads.
struct EffectBuild : Build {
  EffectBuild(const std::string& version, Json shader) {
    replaceIn(files["src/engine.js"], "2.4.0-tiny", version);
    shader["name"] = "glow|vs|fs";
    shader["defines"] = R"([{"name": "GLOW", "type": "boolean"}, {"name": "TAPS", "type": "number", "range": [1, 4]},
                            {"name": "CHANNEL", "type": "string", "options": ["x", "y"]}])"_json;
    const Json techniques = R"([{"passes": [{"program": "glow|vs|fs"}]}])"_json;
    effect =
        add("glow", {{"type", "cc.EffectAsset"},
                     {"fields", {{"name", "glow"}, {"techniques", techniques}, {"shaders", Json::array({shader})}}}});
    files["src/game.js"] =
        "cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => cc.assetManager.getBundle('main').load('glow', "
        "null, "
        "() => {}));";
  }

  void addMaterial(const std::string& path, const Json& fields) {
    add(path, {{"type", "cc.Material"}, {"needs", Json::array({effect})}, {"fields", fields}});
  }

  std::string effect;
};

}  // namespace

BOOST_AUTO_TEST_CASE(an_effect_is_compiled_with_the_defines_of_each_material) {
  for (const auto& [version, glowing] : std::vector<std::pair<std::string, Json>>{
           {"2.2.0", R"({"_defines": {"GLOW": true}})"_json},
           {"2.4.0", R"({"_techniqueData": {"0": {"defines": {"GLOW": true}}}})"_json},
           {"3.8.3", R"({"_defines": [{"GLOW": true}]})"_json}}) {
    EffectBuild build(version,
                      {{"glsl1", stagesIn("glsl1", "at *= lost;")}, {"glsl3", stagesIn("glsl3", "at *= lost;")}});
    build.addMaterial("dull", Json::object());
    BOOST_TEST(build.check().status == 0);
    build.addMaterial("bright", glowing);
    build.addMaterial("brighter", glowing);
    BOOST_TEST(
        build.onlyFinding() ==
        concat(
            "the effect main/glow does not compile as GLSL ES ", version < "3" ? "1.00" : "3.10",
            " for the material main/bright: in its fragment shader, 'lost' : undeclared identifier, at `at *= lost;`"));
    BOOST_TEST(build.check({"--ignore-error", "main/glow"}).status == 0);
  }
}

BOOST_AUTO_TEST_CASE(a_shader_gets_what_its_renderer_adds) {
  EffectBuild second(
      "2.4.0",
      {{"glsl1", stagesIn("glsl1", "#pragma for i in range(0, TAPS)\nfloat tap{i};\n#pragma endFor\ntap1 = 1.0;")}});
  second.addMaterial("two", R"({"_techniqueData": {"0": {"defines": {"GLOW": true, "TAPS": 2}}}})"_json);
  for (const char* platform : {"android", "windows"}) BOOST_TEST(second.check({"--platform", platform}).status == 0);
  second.addMaterial("one", R"({"_techniqueData": {"0": {"defines": {"GLOW": true, "TAPS": 1}}}})"_json);
  BOOST_TEST(contains(second.onlyFinding(), "main/one: in its fragment shader, 'tap1' : undeclared"));

  const std::string uses =
      "float taps[TAPS + CC_DEVICE_MAX_FRAGMENT_UNIFORM_VECTORS]; at.CHANNEL = float(CC_USE_METAL);";
  EffectBuild third("3.8.3", {{"glsl3", stagesIn("glsl3", uses)}, {"glsl4", stagesIn("glsl4", uses)}});
  third.addMaterial("bright", R"({"_defines": [{"GLOW": true}]})"_json);
  BOOST_TEST(third.check({"--platform", "ios"}).status == 0);
  BOOST_TEST(contains(third.onlyFinding(), "'CC_USE_METAL' : undeclared"));
}

BOOST_AUTO_TEST_CASE(the_two_stages_must_fit_and_an_effect_with_no_material_must_compile_somehow) {
  const auto withVertex = [](const std::string& text) {
    Json stages = stagesIn("glsl1");
    stages["vert"] = text;
    return EffectBuild("2.4.0", {{"glsl1", stages}});
  };
  BOOST_TEST(withVertex("#if GLOW\nvarying vec2 uv;\n#endif\nvoid main() {}").check().status == 0);
  BOOST_TEST(contains(withVertex("void main() {}").onlyFinding(), "reads uv, which its vertex shader lacks"));
  BOOST_TEST(contains(withVertex("varying vec3 uv; void main() {}").onlyFinding(), "give uv different types"));
  BOOST_TEST(contains(withVertex("varying vec2 uv;").onlyFinding(), "Missing entry point"));
}

BOOST_AUTO_TEST_CASE(a_statement_too_long_for_the_compilers_stack_is_refused) {
  const auto summing = [](std::size_t terms) {
    std::string sum = "at.x = at.y";
    while (terms-- > 0) sum += "+g";
    EffectBuild build("2.4.0", {{"glsl1", stagesIn("glsl1", concat("float g = at.x;", sum, ';'))}});
    build.addMaterial("bright", R"({"_techniqueData": {"0": {"defines": {"GLOW": true}}}})"_json);
    return build;
  };
  BOOST_TEST(summing(16'000).check().status == 0);
  BOOST_TEST(contains(summing(300'000).onlyFinding(), "one of its statements is over the limit of 32 KiB"));
}

BOOST_AUTO_TEST_CASE(an_effect_with_no_text_for_the_platform_fails_when_it_is_played) {
  for (const auto& [language, own, other] : std::vector<std::array<std::string, 3>>{
           {"glsl1", "android", "ios"}, {"glsl3", "android", "macos"}, {"glsl4", "ios", "android"}}) {
    const EffectBuild build("3.8.3", {{language, stagesIn(language)}});
    BOOST_TEST(build.perform("run", {"--frames", "9", "--platform", own}).status == 0);
    for (const char* command : {"run", "tree", "check"}) {
      const Outcome outcome = build.perform(command, {"--platform", other});
      BOOST_TEST(outcome.status == 1);
      BOOST_TEST(contains(outcome.err, "error: the effect glow has no shader text for "));
    }
  }
}

BOOST_AUTO_TEST_CASE(an_apple_build_may_be_tried_on_android_which_has_vulkan) {
  EffectBuild build("3.8.3", {{"glsl4", stagesIn("glsl4")}});
  build.files["src/settings.js"] = R"(window._CCSettings = {platform: "ios", remoteBundles: []})";
  BOOST_TEST(build.perform("run", {"--frames", "9", "--platform", "android"}).status == 0);
}

BOOST_AUTO_TEST_CASE(a_rehearsal_fails_on_a_shader_that_the_update_broke) {
  const Scratch scratch;
  EffectBuild build("2.4.0", {{"glsl1", stagesIn("glsl1")}});
  publish(scratch, "package", "1.0", build.files);
  replaceIn(build.files[Build::fileOf(build.effect)], "vec2 at", "vec3 at");
  publish(scratch, "update", "1.1", build.files);
  const Outcome outcome = runJsb({"rehearse", scratch / "package", scratch / "update"});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "after the update, the effect main/glow does not compile"));
}
