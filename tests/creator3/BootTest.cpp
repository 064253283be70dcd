#include <cstring>

#include "tests/creator3/Support.h"
#include "tests/device/Encrypt.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

Outcome runGame(const Tree& game, Arguments options = {}) {
  const Scratch scratch;
  options.insert(options.begin(), {"run", scratch.writeFolder("game", game), "--frames", "10"});
  return runJsb(options);
}

Tree withSettings(std::string_view old, std::string_view wanted, Tree game = smallCreator3Game()) {
  replaceIn(game["src/settings.json"], old, wanted);
  return game;
}

/// The layout of Creator 3.3 to 3.5, with no engine.
Tree mirroredBuild(const std::string& script) {
  Tree game = smallCreator3Game();
  game["jsb-adapter/jsb-builtin.js"] = "globalThis.window = globalThis; jsb.fileUtils = jsb.FileUtils.getInstance();";
  game.erase("jsb-adapter/web-adapter.js");
  game.erase("jsb-adapter/engine-adapter.js");
  game["main.js"] = script;
  return withSettings("3.8.3", "3.4.1", game);
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_spine_4_module_needs_its_makers_runtime_under_every_command) {
  const Scratch scratch;
  Tree game = smallCreator3Game();
  game["jsb-adapter/engine-adapter.js"].insert(0, "cc.internal = {SpineSkeleton: {}, SPINE_VERSION: '4.2'};");
  scratch.writeFolder("game", game);
  scratch.write("a.test.js", "test('boots', () => game.boot());");
  const auto refusalOf = [&](const Arguments& call) {
    const Outcome outcome = runJsb(call, {.folder = scratch.path()});
    BOOST_TEST(outcome.status == 2, outcome.err);
    BOOST_TEST(contains(outcome.err, "npm install --save-dev @esotericsoftware/spine-core@~4.2"));
    return outcome.err;
  };
  for (const char* command : {"run", "check", "explore"}) refusalOf({command, "game"});
  refusalOf({"test", "--game", "game"});
  scratch.writeFolder("node_modules/@esotericsoftware/spine-core", {{"package.json", R"({"version": "4.1.0"})"}});
  BOOST_TEST(contains(refusalOf({"run", "game"}), "has the version \"4.1.0\""));
}

BOOST_AUTO_TEST_CASE(every_form_of_a_package_boots_and_the_splash_screen_is_not_counted) {
  const Scratch scratch;
  const Tree game = smallCreator3Game();
  for (const std::string& package :
       {scratch.writeFolder("data", game), scratch.writeApk("a.apk", game),
        scratch.writeZip("a.aab", game, "base/assets/"), scratch.writeZip("a.ipa", game, "Payload/A.app/"),
        scratch.writeZip("a.zip", game, "Release/Resources/")}) {
    BOOST_TEST(contains(runJsb({"run", package, "--frames", "3"}).err,
                        "PASSED  Creator 3.8.3, scene Menu, 3 frames, 8 nodes"));
  }
}

BOOST_AUTO_TEST_CASE(encrypted_scripts_need_their_key) {
  Tree game = smallCreator3Game();
  for (const std::string name : {"assets/main/index.js", "src/chunks/bundle.js", "jsb-adapter/web-adapter.js"}) {
    game[name + 'c'] = encryptScript(game.extract(name).mapped(), "secret");
  }
  BOOST_TEST(runGame(game, {"--key", "secret"}).status == 0);
  BOOST_TEST(contains(runGame(game).err, "web-adapter.jsc: the file is encrypted"));
}

BOOST_AUTO_TEST_CASE(a_failed_boot_has_its_cause_and_its_position) {
  for (const char* logged : {"error.toString()", "error.toString() + ', stack: ' + error.stack"}) {
    Tree game = smallCreator3Game();
    replaceIn(game["main.js"], "error.toString()", logged);
    game["src/chunks/bundle.js"] = "System.register([], () => ({ execute() {\n  null.level; } }));";
    BOOST_TEST(contains(runGame(game).err,
                        "error: TypeError: Cannot read properties of null (reading 'level')\n"
                        "    at execute (@assets/src/chunks/bundle.js:2:8)"));
  }
}

BOOST_AUTO_TEST_CASE(old_versions_and_physx_are_refused_by_name) {
  for (const auto& [game, cause] : std::vector<std::pair<Tree, std::string>>{
           {withSettings("3.4.1", "3.2.0", mirroredBuild("")), "is a Cocos Creator 3.2.0 build"},
           {withSettings("CocosEngine", "other", mirroredBuild("")), "is a Cocos Creator 3.0 build"},
           {withSettings(R"("physicsEngine": "")", R"("physicsEngine": "physics-physx")"), "uses PhysX"}}) {
    const Outcome outcome = runGame(game);
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(contains(outcome.err, cause));
  }
  BOOST_TEST(contains(runGame(smallCreator3Game("globalThis['jsb.physics'].World;")).err, "uses PhysX"));
}

BOOST_AUTO_TEST_CASE(settings_left_from_an_older_build_do_not_count) {
  Tree game = smallCreator3Game();
  game["src/settings.0a1b2.json"] = R"({"CocosEngine": "3.1.0", "physics": {"physicsEngine": "physics-physx"}})";
  BOOST_TEST(runGame(game).status == 0);
}

BOOST_AUTO_TEST_CASE(a_newer_version_runs_with_a_warning) {
  for (const Tree& game : {withSettings("3.8.3", "3.10.0"), smallCreator3Game("cc.ENGINE_VERSION = '3.10.0';")}) {
    const Outcome outcome = runGame(game);
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(contains(outcome.err, "warning: Creator 3.10.0 is newer than"));
  }
  BOOST_TEST(lacks(runGame(smallCreator3Game()).err, "newer"));
}

BOOST_AUTO_TEST_CASE(a_missing_native_member_is_a_gap_that_the_given_line_fills) {
  for (const auto& [code, member] : std::vector<std::pair<std::string, std::string>>{
           {"new jsb.VideoPlayer().setSpeed(new jsb.Node().other);", "jsb.VideoPlayer.setSpeed"},
           {"new jsb.Scene().setSkew(1);", "jsb.Scene.setSkew"},
           {"n2d.Batcher2d.setCount(1);", "n2d.Batcher2d.setCount"},
           {"jsb.Device.getThermalState();", "jsb.Device.getThermalState"},
           {"const Saved = jsb.Decal; new Saved();", "jsb.Decal"},
           {"class Mine extends nr.GlowStage {}", "nr.GlowStage"},
           {"const old = jsb.Root.prototype.flush; old.call(cc.director.root);", "jsb.Root.flush"}}) {
    Tree game = smallCreator3Game();
    game["jsb-adapter/engine-adapter.js"] += code;
    const Outcome failed = runGame(game);
    BOOST_TEST(failed.status == 1);
    BOOST_TEST_REQUIRE(contains(failed.err, concat("jsb lacks the native member ", member, ". That is a gap in jsb")));

    const std::size_t start = failed.err.find("this line: ") + std::strlen("this line: ");
    const Scratch scratch;
    const std::string prelude = scratch.write("a.js", failed.err.substr(start, failed.err.find('\n', start) - start));
    BOOST_TEST(runGame(game, {"--prelude", prelude}).status == 0);
  }
}

BOOST_AUTO_TEST_CASE(a_games_own_fault_is_not_called_a_gap) {
  for (const char* code : {"new (class extends jsb.CCObject {})().jump();", "jsb.Decal; new undefined();"}) {
    const Outcome outcome = runGame(smallCreator3Game(code));
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(lacks(outcome.err, "gap"));
  }
  BOOST_TEST(
      contains(runGame(smallCreator3Game("new jsb.Node().runAction();")).err, "If your engine's native code has it"));
}

BOOST_AUTO_TEST_CASE(the_bridge_takes_one_or_two_arguments) {
  for (const std::string arguments : {"", "'a', 'b', 'c'"}) {
    const Outcome outcome = runGame(smallCreator3Game("new ScriptNativeBridge().sendToNative(" + arguments + ");"));
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(contains(outcome.err, "a phone takes one or two arguments"));
  }
}

BOOST_AUTO_TEST_CASE(the_older_band_has_mirrors_and_a_command_queue_that_is_emptied) {
  const Outcome outcome = runGame(mirroredBuild(R"(
    const header = new Uint32Array(__fastMQ__[0], 0, 2);
    new ns.Model().setShadowBias(1);
    console.log(typeof jsb.Node, ns.Pass.fnTable.blendState === new ns.Pass().__native_ptr__, String(header));
    __fastMQInfo__[1] = header[0] = header[1] = 40;
    window.gameTick = () => (console.log(String(header), String(__fastMQInfo__)), close());)"));
  BOOST_TEST(outcome.out == "undefined true 8,0\n8,0 0,0\n");
}

BOOST_AUTO_TEST_CASE(other_packages_get_none_of_it) {
  const std::string probe = "console.log(typeof nr, typeof ns, typeof jsb.Node, typeof jsb.window);";
  BOOST_TEST(printedBy(probe) == "undefined undefined undefined undefined");
  BOOST_TEST(runGame(smallGame(probe)).out.starts_with("undefined undefined undefined undefined\n"));
}

BOOST_AUTO_TEST_CASE(the_tree_has_boxes_as_the_camera_sees_them) {
  const Scratch scratch;
  const Outcome outcome = runJsb({"tree", scratch.writeFolder("game", smallCreator3Game())});
  BOOST_TEST(contains(outcome.out, "    Title [cc.UITransform, cc.Label] \"Tiny Quest\" at 540,80 200x80\n"));
  BOOST_TEST(contains(outcome.out, "    Locked [cc.UITransform, cc.Button] (inactive)"));
}

BOOST_AUTO_TEST_CASE(a_desktop_is_played_with_a_mouse_and_coverage_leaves_the_engine_out) {
  const Scratch scratch;
  scratch.writeFolder("game", smallCreator3Game());
  scratch.write("a.test.js",
                "test('a', async () => { await game.boot(); await game.tap('Canvas/Play'); await "
                "game.waitForScene('Level1'); });");
  const Outcome outcome =
      runJsb({"test", "--game", "game", "--platform", "windows", "--coverage"}, {.folder = scratch.path()});
  BOOST_TEST(outcome.status == 0, outcome.out);
  BOOST_TEST(contains(outcome.out, "assets/main/index.js"));
  for (const char* engine : {"cocos-js", "system.bundle", "adapter"}) BOOST_TEST(lacks(outcome.out, engine));
}
