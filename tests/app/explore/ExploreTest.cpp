#include <csignal>
#include <filesystem>
#include <thread>

#include "tests/app/explore/Exploration.h"

using namespace jsb;
using namespace jsb::testing;

BOOST_AUTO_TEST_CASE(a_sound_game_passes_with_all_its_screens_found) {
  const Exploration found(tinyQuest(kMendedSmith));
  BOOST_TEST(found.outcome.status == 0, found.outcome.err);
  nlohmann::json report = found.report;
  BOOST_TEST(report["moves"] > 100);
  report.erase("moves");
  BOOST_TEST(contains(found.outcome.err, "PASSED  100 steps, 5 screens, 4 of 5 scenes, 0 failures"));
  BOOST_TEST(report ==
             R"({"ok": true, "errors": [], "warnings": [], "screens": 5, "steps": 100, "unreachedScenes": ["Ending"],
                                 "device": {"platform": "android", "width": 1280, "height": 720},
                                 "scenes": ["Forest", "Menu", "Settings", "Village"]})"_json);
  BOOST_TEST(contains(found.scratch.read("jsb-explore/index.html"), R"("unreachedScenes":["Ending"])"));
}

BOOST_AUTO_TEST_CASE(a_fault_three_screens_deep_gets_the_shortest_test) {
  const Exploration found(tinyQuest());
  BOOST_TEST(found.report["errors"].size() == 1);
  BOOST_TEST(found.report["errors"][0]["node"] == "Canvas/Forge/Sharpen");
  BOOST_TEST(contains(found.test(1), R"(  await game.boot();
  await game.locator("Canvas/Play").tap();
  await game.locator("Canvas/Smith").tap();
  await game.locator("Canvas/Forge/Sharpen").tap();
})"));
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(each_kind_of_input_can_find_a_fault) {
  const Exploration found(smallGame(R"(
    const fail = (cause) => { throw new Error(cause); };
    cc.game.on(cc.game.EVENT_SHOW, () => fail('came back'));
    cc.systemEvent.on('keydown', ({ keyCode }) => keyCode === cc.macro.KEY.back && fail('went back'));
    cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => {
      cc.find('Canvas/Name')?.on('editing-did-ended', (box) => box.string === '' && fail('typed nothing'));
      const level = cc.find('Canvas').getComponent('Level');
      if (level) level.update = () => (level.swipe?.x > 99 && fail('swiped'), ++level.frames > 590 && fail('waited'));
    });)"),
                          {"--steps", "150"});
  BOOST_TEST((found.messages() == std::set<std::string>{"Error: came back", "Error: went back", "Error: typed nothing",
                                                        "Error: swiped", "Error: waited"}),
             found.outcome.err);
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(creator_3_is_explored_too) {
  Tree game = smallCreator3Game();
  replaceIn(game["assets/main/index.js"], "native.bridge.sendToNative('buy', 'coins');", "title.missing.call();");
  const Exploration found(game);
  BOOST_TEST(found.report["scenes"] == R"(["Level1", "Menu"])"_json);
  BOOST_TEST(contains(found.test(1), "game.locator(\"Canvas/Shop\").tap()"));
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(the_seed_alone_decides_the_result_and_goes_into_the_test) {
  const Tree game = gatheringDoes("throw new Error('rolled ' + Math.random());");
  const Exploration alone(game, {"--seed", "7", "--jobs", "1"});
  const Exploration together(game, {"--seed", "7", "--jobs", "3"});
  BOOST_TEST((readTree(alone.scratch / "jsb-explore") == readTree(together.scratch / "jsb-explore")));
  BOOST_TEST(alone.report == together.report);
  BOOST_TEST(alone.report != Exploration(game, {"--seed", "8"}).report);
  alone.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(quitting_and_restarting_do_not_end_the_search) {
  for (const char* code : {"close();", "cc.game.restart();"}) {
    const Exploration found(gatheringDoes(code));
    BOOST_TEST(found.outcome.status == 0, found.outcome.err);
    BOOST_TEST(found.report["steps"] == 100);
    BOOST_TEST(found.report["screens"] == 5);
  }
}

BOOST_AUTO_TEST_CASE(a_game_that_is_frozen_or_does_not_come_back_from_a_restart_fails) {
  const Exploration frozen(tinyQuest("cc.game.pause();"));
  BOOST_TEST(contains(frozen.outcome.err, "error: the frames froze"));
  frozen.checkThatTestsRepeatTheErrors();

  Tree game = gatheringDoes("localStorage.setItem('stuck', 1); cc.game.restart();");
  game["src/project.js"] += "if (localStorage.getItem('stuck')) cc.director.loadScene = () => {};";
  const Exploration stuck(game);
  BOOST_TEST(contains(stuck.outcome.err, "error: no scene was running"));
  stuck.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(a_game_that_its_player_pauses_passes) {
  BOOST_TEST(Exploration(gatheringDoes("cc.game.pause();")).outcome.status == 0);
}

BOOST_AUTO_TEST_CASE(a_screen_that_nothing_leaves_is_a_warning) {
  const Exploration found(gatheringDoes("cc.director.loadScene('Ending');"), {"--steps", "200"});
  BOOST_TEST(found.outcome.status == 0);
  BOOST_REQUIRE(found.report["warnings"].size() == 1);
  BOOST_TEST(contains(found.report["warnings"][0].get<std::string>(), "in the scene Ending"));
}

BOOST_AUTO_TEST_CASE(the_options_of_run_apply) {
  const Tree game = gatheringDoes("ads.show(); console.error('no ad to show');");
  BOOST_TEST(contains(Exploration(game).outcome.err, "ads is not defined"));
  BOOST_TEST(Exploration(game, {"--stub", "ads", "--ignore-error", "no ad"}).outcome.status == 0);
}

BOOST_AUTO_TEST_CASE(a_written_test_needs_no_option_again_even_after_a_move) {
  const Scratch scratch;
  scratch.writeApk("game.apk", gatheringDoes("if (innerWidth === 1000 && window.preludes === 1 && __getOS() === 'iOS') "
                                             "{ ads.show(); console.error('no ad'); throw new Error('found'); }"));
  scratch.write("ready.js", "window.preludes = (window.preludes ?? 0) + 1;");
  const auto jsb = [&](const Arguments& arguments, const char* folder = "") {
    return runJsb(arguments, {.folder = scratch / folder});
  };
  BOOST_TEST(jsb({"explore", "game.apk", "--steps", "100", "--screen", "1000x720", "--platform", "ios", "--stub", "ads",
                  "--prelude", "ready.js", "--ignore-error", "no ad", "--key", "never-written"})
                 .status == 1);
  const std::string test = scratch.read("jsb-explore/failure-1.test.js");
  BOOST_TEST(lacks(test, "never-written"));
  scratch.write("tests/deep/kept.test.js", test);
  for (const Outcome& replay : {jsb({"test", "tests"}), jsb({"test"}, "tests/deep"),
                                jsb({"test", "tests", "--game", "game.apk", "--prelude", "./ready.js"})}) {
    BOOST_TEST(contains(replay.out, "\n    Error: found\n"));
    BOOST_TEST(contains(replay.out, "Phone: ios, 1000x720"));
  }
}

BOOST_AUTO_TEST_CASE(a_game_that_fails_as_it_boots_gets_a_test_with_no_steps) {
  const Exploration found(tinyQuest("throw new Error('at once');"));
  BOOST_TEST(contains(found.test(1), "await game.boot();\n}"));
  BOOST_TEST(found.report["screens"] == 5);
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(a_fault_that_time_alone_brings_needs_no_input) {
  const Exploration found(tinyQuest("setTimeout(() => { throw new Error('too late'); }, 500);"));
  BOOST_TEST(contains(found.test(1), "await game.boot();\n  await game.step("));
  BOOST_TEST(lacks(found.test(1), "tap"));
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(the_tests_of_an_earlier_search_are_removed_and_other_files_stay) {
  const Exploration found(tinyQuest());
  found.scratch.write("jsb-explore/failure-mine.test.js", "");
  found.scratch.write("jsb-explore/failure-2.test.js", "test('mine', () => {});");
  found.scratch.write("jsb-explore/failure-3.test.js", found.test(1) + "// Changed by hand.\n");
  found.scratch.writeApk("mended.apk", tinyQuest(kMendedSmith));
  BOOST_TEST(found.inFolder({"explore", "mended.apk", "--steps", "5"}).status == 0);
  BOOST_TEST(!found.scratch.has("jsb-explore/failure-1.test.js"));
  for (const char* kept : {"mine", "2", "3"})
    BOOST_TEST(found.scratch.has(concat("jsb-explore/failure-", kept, ".test.js")));

  found.scratch.write("jsb-explore/failure-1.test.js", "test('mine too', () => {});");
  BOOST_TEST(contains(found.inFolder({"explore", "game.apk", "--steps", "100"}).err, "failure-4.test.js plays it"));
  BOOST_TEST(contains(found.test(1), "mine too"));

  found.scratch.write("site/index.html", "my page");
  const Outcome refused = found.inFolder({"explore", "game.apk", "--output", "site"});
  BOOST_TEST(refused.status == 2);
  BOOST_TEST(contains(refused.err, "jsb did not write site/index.html"));
  BOOST_TEST(found.scratch.read("site/index.html") == "my page");
}

BOOST_AUTO_TEST_CASE(the_output_of_a_configured_reporter_is_not_taken_for_the_folder) {
  const Scratch scratch;
  scratch.writeApk("game.apk", tinyQuest());
  scratch.write("jsb.config.json", R"({"game": "game.apk", "steps": 1, "reporter": "junit", "output": "junit.xml"})");
  BOOST_TEST(runJsb({"explore"}, {.folder = scratch.path()}).status == 0);
  BOOST_TEST(scratch.has("jsb-explore/index.html"));
}

BOOST_AUTO_TEST_CASE(an_interrupt_still_writes_the_results_and_leaves_nothing_behind) {
  const Scratch scratch;
  const Scratch temporary;
  const Scratch marks;
  scratch.writeApk("game.apk", gatheringDoes(concat("jsb.fileUtils.writeStringToFile('x', '", marks / "mark", "');")));
  Process process(jsbCommand({"explore", "game.apk", "--steps", "9999999", "--report", "report.json", "--allow-write",
                              marks.path()}),
                  {.environment = {"TMPDIR=" + temporary.path()}, .folder = scratch.path()});
  while (!marks.has("mark")) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  process.signal(SIGINT);
  BOOST_TEST(process.wait().status == 128 + SIGINT);
  const auto report = nlohmann::json::parse(scratch.read("report.json"));
  BOOST_TEST(report["ok"] == false);
  BOOST_TEST(contains(report["warnings"].dump(), "the search was stopped after"));
  BOOST_TEST(contains(scratch.read("jsb-explore/index.html"), R"("scene":"Menu")"));
  BOOST_TEST(std::filesystem::is_empty(temporary.path()));
}

BOOST_AUTO_TEST_CASE(an_unusable_call_is_refused) {
  const Scratch scratch;
  const std::string game = scratch.writeApk("game.apk", tinyQuest());
  for (const Arguments& call : std::vector<Arguments>{{"explore", sourcePath("examples/game")},
                                                      {"explore", game, "--output", game},
                                                      {"explore", game, "--prelude", "absent.js"},
                                                      {"explore", game, "--start", "absent.js"},
                                                      {"explore", game, "--steps", "0"}}) {
    BOOST_TEST(runJsb(call, {.folder = scratch.path()}).status == 2, call.back());
  }
}
