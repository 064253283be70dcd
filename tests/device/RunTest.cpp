// The verdict, report, restart and options of `jsb run`, on the small game.

#include <nlohmann/json.hpp>

#include "tests/device/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

struct GameRun : Outcome {
  nlohmann::json report;

  std::string firstError() const { return report.at("errors").at(0).at("message"); }
};

enum class Form { Folder, Apk };

GameRun runGame(const Tree& game, Arguments options = {}, Form form = Form::Folder) {
  const Scratch scratch;
  const std::string package =
      form == Form::Apk ? scratch.writeApk("game.apk", game) : scratch.writeFolder("game", game);
  options.insert(options.begin(), {"run", package, "--report", scratch / "report.json"});
  const Outcome outcome = runJsb(options);
  return {outcome, scratch.has("report.json") ? nlohmann::json::parse(scratch.read("report.json")) : nullptr};
}

/// The small game, which also runs `code` each time a scene has been launched.
Tree gameThatOnLaunch(std::string_view code) {
  return smallGame(concat("cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, (scene) => {", code, "});"));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(run_a_game)

BOOST_AUTO_TEST_CASE(a_healthy_game_passes_with_one_report_from_a_folder_and_an_apk) {
  const nlohmann::json expected = nlohmann::json::parse(R"({"ok": true, "engineVersion": "2.4.0-tiny",
    "launchScene": "Menu", "scene": "Menu", "frames": 600, "nodes": 10, "errors": [], "warnings": [],
    "device": {"platform": "android", "width": 1280, "height": 720},
    "stats": {"nodes": 10, "drawCalls": 0, "triangles": 0, "textureBytes": 0}})");
  for (const Form form : {Form::Folder, Form::Apk}) {
    GameRun game = runGame(smallGame(), {}, form);
    BOOST_TEST(game.status == 0);
    BOOST_TEST(game.out == "");
    for (const char* fact : {"2.4.0-tiny", "Menu", "600", "10 nodes"}) BOOST_TEST(contains(game.err, fact));
    BOOST_TEST(game.report.erase("timings") == 1U);
    BOOST_TEST(game.report["stats"].erase("heapBytes") == 1U);
    BOOST_TEST(game.report == expected);
  }
}

BOOST_AUTO_TEST_CASE(the_report_has_the_first_scene_and_the_last) {
  Tree files = gameThatOnLaunch("if (scene.name === 'Menu') setTimeout(() => cc.director.loadScene('Level1'), 100);");
  files["res/scenes/Level1.json"] = R"({"name": "关卡 \"1\""})";
  const GameRun game = runGame(files, {"--frames", "30"});
  BOOST_TEST(game.report.at("launchScene") == "Menu");
  BOOST_TEST(game.report.at("scene") == "关卡 \"1\"");
  BOOST_TEST(game.report.at("frames") == 30);
  BOOST_TEST(game.report.at("nodes") == 1);
}

BOOST_AUTO_TEST_CASE(an_error_in_every_frame_is_reported_once_with_its_stack) {
  const GameRun game = runGame(gameThatOnLaunch("setTimeout(function spawn() { null.enemy; }, 100);"));
  BOOST_TEST(game.status == 1);
  BOOST_TEST(game.report.at("ok") == false);
  BOOST_TEST(contains(game.firstError(), "TypeError: Cannot read properties of null"));
  BOOST_TEST(contains(game.report["errors"][0]["stack"].get<std::string>(), "at spawn (@assets/src/project.js:"));
  const auto isOfTheTimer = [](const nlohmann::json& error) {
    return error["message"].dump().find("enemy") != std::string::npos;
  };
  BOOST_TEST(std::ranges::count_if(game.report["errors"], isOfTheTimer) == 1, game.report["errors"]);
  BOOST_TEST(game.err.size() < 2000U);
}

BOOST_AUTO_TEST_CASE(a_rejection_no_scene_and_frozen_frames_each_fail) {
  const std::map<std::string, Tree> games{
      {"lost save", gameThatOnLaunch("Promise.reject(new Error('lost save'));")},
      {"scene", smallGame("cc.director.loadScene = () => {};")},
      {"no scene", smallGame("cc.director.getScene = () => { throw 1; }; cc.director.loadScene = () => {};")},
      {"frame", gameThatOnLaunch("setTimeout(() => (cc.director.mainLoop = () => {}), 100);")}};
  for (const auto& [cause, files] : games) {
    const GameRun game = runGame(files);
    BOOST_TEST(game.status == 1);
    BOOST_TEST(contains(game.firstError(), cause));
  }
}

BOOST_AUTO_TEST_CASE(a_logged_error_fails_unless_it_is_ignored) {
  const Tree noisy = gameThatOnLaunch("console.error('ads: code %d', 404); console.warn('slow');");
  const GameRun failed = runGame(noisy, {"--ignore-error", "^other"});
  BOOST_TEST(failed.status == 1);
  BOOST_TEST(failed.firstError() == "ads: code 404");
  BOOST_TEST(runGame(noisy, {"--ignore-error", "^other", "--ignore-error", "code \\d+"}).status == 0);
}

BOOST_AUTO_TEST_CASE(a_script_that_is_not_shipped_is_only_a_warning) {
  const GameRun game = runGame(smallGame("require('./jsb-videoplayer.js');"));
  BOOST_TEST(game.status == 0);
  BOOST_TEST(contains(game.report.at("warnings").dump(), "jsb-videoplayer.js"));
}

BOOST_AUTO_TEST_CASE(no_stub_is_suggested_for_what_no_sdk_defines) {
  for (const char* code :
       {"module.exports = 1", "exports.a = 1", "__dirname", "process.env", "CC_EDITOR", "EDITOR", "cc.log",
        "wx.login()", "document.body", "__extends()", "throw new Error('the level is not defined')"}) {
    const std::string printed = runScript(code).err;
    BOOST_TEST(contains(printed, " is not defined"));
    BOOST_TEST(lacks(printed, "--stub"));
  }
  BOOST_TEST(contains(runScript("modules.init()").err, "pass --stub modules\n"));
  BOOST_TEST(contains(runScript("Promise.resolve().then(() => $sdk)").err, "pass --stub '$sdk'\n"));
}

BOOST_AUTO_TEST_CASE(a_timeout_names_only_options_that_the_command_has) {
  const Scratch scratch;
  const std::string game = scratch.writeFolder("game", checkableGame("for (;;);"));
  BOOST_TEST(contains(runJsb({"run", game, "--timeout", "0.2"}).err, "(see --timeout and --frames)"));
  BOOST_TEST(contains(runJsb({"check", game, "--timeout", "0.2"}).err, "(see --timeout)"));
}

BOOST_AUTO_TEST_CASE(an_undefined_global_suggests_a_stub_and_a_stub_or_a_prelude_cures_it) {
  const Tree files = gameThatOnLaunch("console.log(`${ads.start()}`);");
  const GameRun failed = runGame(files);
  BOOST_TEST(failed.status == 1);
  BOOST_TEST(contains(failed.err, "--stub ads"));
  BOOST_TEST(runGame(files, {"--stub", "ads"}).status == 0);

  const Scratch scratch;
  const std::string prelude =
      scratch.write("prelude.js", "const seen = typeof gameTick; window.ads = { start: () => seen };");
  BOOST_TEST(runGame(files, {"--prelude", prelude}).out == "undefined\n");
}

BOOST_AUTO_TEST_CASE(a_creator_3_build_with_no_adapter_is_refused) {
  const GameRun game = runGame({{"main.js", ""}, {"src/system.bundle.js", ""}});
  BOOST_TEST(game.status == 2);
  BOOST_TEST(contains(game.err, "Creator 3"));
}

BOOST_AUTO_TEST_CASE(a_restart_keeps_search_paths_saves_and_the_date_and_drops_the_rest) {
  const GameRun game = runGame(gameThatOnLaunch(R"(
    const files = jsb.fileUtils, patch = files.getWritablePath() + 'patch/';
    const [lastDate, lastRandom] = JSON.parse(localStorage.getItem('last') ?? '[0, 0]'), random = Math.random();
    console.log(scene.name, typeof leftover, Date.now() > lastDate, random !== lastRandom);
    if (scene.name !== 'Menu') return;
    files.createDirectory(patch + 'src');
    files.writeStringToFile("window._CCSettings = { launchScene: 'Level1' };", patch + 'src/settings.js');
    files.addSearchPath(patch, true);
    window.leftover = 1;
    setTimeout(() => {
      localStorage.setItem('last', JSON.stringify([Date.now(), random]));
      jsb.AudioEngine.setFinishCallback(jsb.AudioEngine.play2d('main.js'), () => console.log('from the old boot'));
      cc.game.restart();
    }, 500);
  )"),
                               {"--frames", "200"});
  BOOST_TEST(game.status == 0, game.err);
  BOOST_TEST(game.out == "Menu undefined true true\nLevel1 undefined true true\n");
  BOOST_TEST(game.report.at("launchScene") == "Menu");
  BOOST_TEST(game.report.at("scene") == "Level1");
  BOOST_TEST(game.report.at("frames") == 200);
}

BOOST_AUTO_TEST_CASE(a_restart_lets_go_of_the_boot_before) {
  // Together the boots hold more than the heap's limit, through each native part that keeps a callback.
  const GameRun game = runGame(gameThatOnLaunch(R"(
    const ballast = new Array(15e5), hold = () => ballast;
    jsb.onError(hold);
    jsb.AudioEngine.setFinishCallback(jsb.AudioEngine.play2d('main.js'), hold);
    jsb.loadImage('res/logo.png', hold);
    if (localStorage.getItem('launches') <= 100) cc.game.restart();
    else console.log(localStorage.getItem('launches'));
  )"));
  BOOST_TEST(game.status == 0, game.err);
  BOOST_TEST(game.out == "101\n");
}

BOOST_AUTO_TEST_CASE(a_game_that_breaks_after_a_restart_fails) {
  const GameRun game = runGame(smallGame(R"(
    if (localStorage.getItem('launches')) cc.director.loadScene = () => {};
    else setTimeout(cc.game.restart, 100);
  )"));
  BOOST_TEST(game.status == 1);
  BOOST_TEST(contains(game.firstError(), "scene"));
}

BOOST_AUTO_TEST_CASE(the_same_inputs_give_the_same_run) {
  const Tree files = gameThatOnLaunch("setTimeout(() => console.log(Date.now(), Math.random()), Math.random() * 900);");
  const GameRun first = runGame(files);
  BOOST_TEST(!first.out.empty());
  BOOST_TEST(runGame(files).out == first.out);
}

BOOST_AUTO_TEST_SUITE_END()
