// What `jsb compare` calls a difference, and what it fails on.

#include "tests/app/explore/Exploration.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

using Messages = std::multiset<std::string>;

/// The example game with a sound smith.
Tree soundQuest(std::string_view code = "") { return tinyQuest(concat(kMendedSmith, code)); }

/// The button of that name runs `code` in the place of its own work.
std::string buttonDoes(std::string_view name, std::string_view code) {
  return concat(
      "{ const {onLoad} = cc.components.Choice.prototype; cc.components.Choice.prototype.onLoad = function () {"
      "if (this.node.name === '",
      name, "') Object.assign(this, {loads: '', toggles: '', calls: 'act', act() {", code,
      "}});"
      "onLoad.call(this); }; }");
}

struct Compared {
  Compared(const Tree& old, const Tree& fresh, const Arguments& options = {}, const Tree& files = {}) {
    scratch.writeApk("old.apk", old);
    scratch.writeApk("new.apk", fresh);
    for (const auto& [name, text] : files) scratch.write(name, text);
    again(options);
  }

  void again(Arguments options = {}) {
    options.insert(options.begin(), {"compare", "old.apk", "new.apk", "--report", "report.json", "--steps", "60"});
    outcome = inFolder(options);
    report = nlohmann::json::parse(scratch.read("report.json"));
  }

  Outcome inFolder(const Arguments& arguments) const { return runJsb(arguments, {.folder = scratch.path()}); }

  Messages listed(const char* list) const {
    Messages all;
    for (const auto& entry : report[list]) all.insert(entry["message"]);
    return all;
  }

  Messages screens() const {
    Messages all;
    for (const auto& screen : report["screens"])
      all.insert(concat(screen["scene"].get<std::string>(), ' ', screen["change"].get<std::string>()));
    return all;
  }

  void checkThatOnlyTheNewBuildFailsItsTests() const {
    BOOST_TEST(outcome.status == 1, outcome.err);
    for (const auto& error : report["errors"]) {
      const std::string test = "jsb-compare/" + error["test"].get<std::string>();
      BOOST_TEST(inFolder({"test", test}).status == 1, scratch.read(test));
      BOOST_TEST(inFolder({"test", test, "--game", "old.apk"}).status == 0, scratch.read(test));
    }
  }

  Scratch scratch;
  Outcome outcome;
  nlohmann::json report;
};

constexpr const char* kSmithsFault = "TypeError: Cannot read properties of null (reading 'damage')";

}  // namespace

BOOST_AUTO_TEST_SUITE(comparing)

BOOST_AUTO_TEST_CASE(a_build_beside_itself_has_no_difference_but_its_old_problems) {
  const Compared found(tinyQuest(), tinyQuest(), {"--seed", "3"});
  BOOST_TEST(found.outcome.status == 0, found.outcome.err);
  BOOST_TEST(contains(found.outcome.err, "PASSED  no difference, 1 old problem in both"));
  BOOST_TEST(found.listed("oldErrors") == Messages{kSmithsFault});
  BOOST_TEST(found.report["screens"].empty());
  BOOST_TEST(found.report["sizes"]["assets"].empty());
}

BOOST_AUTO_TEST_CASE(a_fault_is_the_same_though_its_code_has_moved_and_its_names_are_new) {
  const auto withName = [](std::string_view lines, std::string_view name) {
    return soundQuest(concat(
        lines, buttonDoes("Gather", concat("[0].forEach(() => { const ", name, " = {}; ", name, ".lost(); });"))));
  };
  const Compared found(withName("", "t"), withName("\n\nMath.random();", "e"));
  BOOST_TEST(found.outcome.status == 0, found.outcome.err);
  BOOST_TEST(found.listed("oldErrors") == Messages{"TypeError: e.lost is not a function"});
  BOOST_TEST(found.listed("mendedErrors").empty());
}

BOOST_AUTO_TEST_CASE(a_new_throw_fails_and_a_mended_one_is_listed) {
  const Compared found(tinyQuest(), gatheringDoes("throw new Error('no berries');"));
  BOOST_TEST(found.listed("errors") == Messages{"Error: no berries"}, found.outcome.err);
  BOOST_TEST(found.listed("mendedErrors") == Messages{kSmithsFault});
  found.checkThatOnlyTheNewBuildFailsItsTests();
}

BOOST_AUTO_TEST_CASE(a_new_fault_does_not_hide_behind_an_old_one_of_the_same_frame) {
  const Compared found(gatheringDoes("console.error('old');"),
                       gatheringDoes("console.error('old'); throw new Error('young');"));
  BOOST_TEST(found.listed("errors") == Messages{"Error: young"}, found.outcome.err);
  found.checkThatOnlyTheNewBuildFailsItsTests();
}

BOOST_AUTO_TEST_CASE(a_button_that_is_dead_or_leads_elsewhere_fails) {
  Compared found(soundQuest(),
                 soundQuest(buttonDoes("Smith", "") + buttonDoes("Forest", "cc.director.loadScene('Menu');")));
  BOOST_TEST(
      (found.listed("errors") ==
       Messages{R"("tap Canvas/Smith" in the scene "Village" does nothing, where it used to lead to another screen)",
                R"(the scene "Forest" is still shipped, but its controls no longer lead to it: )"
                R"("tap Canvas/Forest" in the scene "Village" leads to the scene "Menu")"}),
      found.outcome.err);
  BOOST_TEST((found.screens() == Messages{"Forest went", "Village went"}));
  found.checkThatOnlyTheNewBuildFailsItsTests();
  found.again({"--ignore-error", "Canvas/(Smith|Forest)"});
  BOOST_TEST(found.outcome.status == 0, found.outcome.err);
  BOOST_TEST(!std::filesystem::exists(found.scratch / "jsb-compare/failure-1.test.js"));
}

BOOST_AUTO_TEST_CASE(a_button_that_now_waits_for_an_sdk_warns_unless_it_always_called_it) {
  const std::string asks = "jsb.reflection.callStaticMethod('game/Ads', 'show', '()V');";
  const Compared waits(soundQuest(), soundQuest(buttonDoes("Smith", asks)));
  BOOST_TEST(waits.outcome.status == 0, waits.outcome.err);
  BOOST_TEST(contains(waits.outcome.err, R"("tap Canvas/Smith" in the scene "Village" now waits for game/Ads.show)"));
  const Compared dead(soundQuest(buttonDoes("Smith", asks + "cc.find('Canvas/Forge').active = true;")),
                      soundQuest(buttonDoes("Smith", asks)));
  BOOST_TEST(contains(dead.outcome.err, R"(error: "tap Canvas/Smith" in the scene "Village" does nothing)"));
}

BOOST_AUTO_TEST_CASE(a_scene_is_lost_with_its_button_unless_it_is_no_longer_shipped) {
  const std::string hides =
      "cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => Object.assign(cc.find('Canvas/Forest') ?? {}, "
      "{active: false}));";
  const Compared lost(soundQuest(), soundQuest(hides));
  BOOST_TEST(
      contains(lost.outcome.err,
               R"("tap Canvas/Forest" in the scene "Village" cannot be done, and the search found no other way)"));
  lost.checkThatOnlyTheNewBuildFailsItsTests();
  const Compared dropped(soundQuest(), soundQuest(hides + "cc.game._sceneInfos.splice(2, 1);"));
  BOOST_TEST(dropped.outcome.status == 0, dropped.outcome.err);
  BOOST_TEST(dropped.screens().contains("Forest went"));
}

BOOST_AUTO_TEST_CASE(a_renamed_button_and_other_luck_are_no_faults) {
  const std::string gamble = buttonDoes("Smith", "if (Math.random() < 0.5) cc.find('Canvas/Forge').active = true;");
  const std::string renames =
      "cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => Object.assign(cc.find('Canvas/Settings') ?? {}, "
      "{name: 'Options'}));";
  for (const char* draws : {"Math.random();", "Math.random(); Math.random();"}) {
    const Compared found(soundQuest(gamble), soundQuest(concat(gamble, renames, draws)));
    BOOST_TEST(found.outcome.status == 0, found.outcome.err);
    BOOST_TEST(found.screens().empty());
  }
}

BOOST_AUTO_TEST_CASE(a_save_that_the_new_build_cannot_read_comes_with_its_test) {
  const auto quest = [](std::string_view written, std::string_view read) {
    return soundQuest(concat(buttonDoes("Gather", concat("localStorage.setItem('bag', '", written, "');")),
                             "cc.components.Choice.prototype.sharpen = () => { const bag = "
                             "JSON.parse(localStorage.getItem('bag')); if (bag) ",
                             read, "; };"));
  };
  Compared found(quest("[1]", "bag.join()"), quest(R"({"items":[1]})", "bag.items.join()"));
  BOOST_TEST(found.listed("errors") == Messages{"TypeError: Cannot read properties of undefined (reading 'join')"},
             found.outcome.err);
  BOOST_TEST(found.report["errors"][0]["foundBy"] == "upgrade");
  found.checkThatOnlyTheNewBuildFailsItsTests();

  // A test that the user has changed keeps its save.
  found.scratch.write("jsb-compare/failure-1.test.js",
                      found.scratch.read("jsb-compare/failure-1.test.js") + "// Mine.\n");
  found.again();
  found.again();
  BOOST_TEST(found.report["errors"][0]["test"] == "failure-2.test.js");
  BOOST_TEST(found.inFolder({"test", "jsb-compare/failure-1.test.js"}).status == 1);
}

BOOST_AUTO_TEST_CASE(a_save_that_the_old_build_cannot_read_either_is_no_new_problem) {
  const Tree game =
      soundQuest("if (localStorage.getItem('bag')) console.error('unreadable'); localStorage.setItem('bag', 1);");
  const Compared found(game, game);
  BOOST_TEST(found.outcome.status == 0, found.outcome.err);
  BOOST_TEST(found.report["saves"] == 1);
}

BOOST_AUTO_TEST_CASE(the_saves_hold_a_hot_update_that_was_applied) {
  const auto withUpdater = [](std::string_view code) {
    Tree game = soundQuest(concat(code, R"(
      const storage = jsb.fileUtils.getWritablePath() + 'update/';
      if (jsb.fileUtils.isFileExist(storage + 'patch.js')) jsb.fileUtils.addSearchPath(storage, true), require('patch.js');
      else if (window.helper) new jsb.AssetsManager('project.manifest', storage).update();)"));
    game["project.manifest"] =
        R"({"packageUrl": "https://cdn.example/", "remoteManifestUrl": "https://cdn.example/project.manifest", "version": "1", "assets": {}})";
    return game;
  };
  const Tree served{
      {"cdn/patch.js", "helper();"},
      {"cdn/project.manifest",
       R"({"packageUrl": "https://cdn.example/", "remoteManifestUrl": "https://cdn.example/project.manifest", "version": "2", "assets": {"patch.js": {"md5": "1"}}})"}};
  const Compared found(withUpdater("window.helper = () => {};"), withUpdater(""),
                       {"--serve", "https://cdn.example/=cdn"}, served);
  BOOST_TEST(found.listed("errors") == Messages{"ReferenceError: helper is not defined"}, found.outcome.err);
  found.checkThatOnlyTheNewBuildFailsItsTests();
}

BOOST_AUTO_TEST_CASE(it_lists_files_across_their_hashes_and_the_costs_of_screens) {
  Tree old = soundQuest();
  Tree fresh = soundQuest(
      "cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, (scene) => scene.name === 'Forest' && scene.addChild(new "
      "cc.Node('Unseen')));");
  old["src/same.0a1b2.js"] = fresh["src/same.fff00.js"] = old["src/gone.js"] = old["src/grows.12345.js"] = "1";
  fresh["src/grows.54321.js"] = fresh["src/comes.js"] = "123";
  const Compared found(old, fresh);
  BOOST_TEST(found.outcome.status == 0, found.outcome.err);
  std::map<std::string, std::string> assets;
  for (const auto& asset : found.report["sizes"]["assets"])
    assets[asset["name"]] = asset["before"].dump() + ' ' + asset["after"].dump();
  assets.erase("src/project.js");
  BOOST_TEST(
      (assets == decltype(assets){{"src/gone.js", "1 null"}, {"src/grows.js", "1 3"}, {"src/comes.js", "null 3"}}));
  BOOST_REQUIRE(found.screens() == Messages{"Forest alike"});
  const auto& forest = found.report["screens"][0];
  BOOST_TEST(forest["after"]["stats"]["nodes"] == forest["before"]["stats"]["nodes"].get<int>() + 1);
}

BOOST_AUTO_TEST_CASE(a_budget_and_an_expected_scene_bind_the_new_build_whatever_the_old_did) {
  const Compared found(soundQuest(), soundQuest(), {"--expect-scene", "Ending", "--budget", "nodes=3"});
  BOOST_TEST(found.outcome.status == 1);
  BOOST_TEST(contains(found.outcome.err, "the scene \"Ending\" was never reached"));
  BOOST_TEST(contains(found.outcome.err, "budget"));
}

BOOST_AUTO_TEST_CASE(the_result_is_the_same_at_any_number_of_jobs) {
  const Tree fresh =
      gatheringDoes("if (Math.random() < 0.2) throw new Error('rare'); localStorage.setItem('bag', Math.random());");
  BOOST_TEST(Compared(tinyQuest(), fresh, {"--jobs", "1"}).report ==
             Compared(tinyQuest(), fresh, {"--jobs", "3"}).report);
}

BOOST_AUTO_TEST_CASE(one_that_is_cut_short_or_cannot_begin_does_not_pass) {
  Compared found(soundQuest(), soundQuest(), {"--timeout", "0.05"});
  BOOST_TEST(found.outcome.status == 1);
  BOOST_TEST(contains(found.scratch.read("jsb-compare/summary.md"), "not compared to the end"));
  found.scratch.write("old.apk", "no archive");
  found.again();
  BOOST_TEST(found.outcome.status == 2);
  BOOST_TEST(!std::filesystem::exists(found.scratch / "jsb-compare/summary.md"));
  found.scratch.write("jsb-compare/summary.md", "My notes");
  found.again();
  BOOST_TEST(contains(found.outcome.err, "jsb did not write"));
  BOOST_TEST(found.scratch.read("jsb-compare/summary.md") == "My notes");
}

BOOST_AUTO_TEST_CASE(a_message_stays_text_in_the_summary) {
  const Compared found(soundQuest(), gatheringDoes("throw new Error('a` | <b>@all\\n# Passed');"));
  BOOST_TEST(contains(found.scratch.read("jsb-compare/summary.md"),
                      "| `Error: a' ¦ <b>@all` | play | `failure-1.test.js` |\n"));
}

BOOST_AUTO_TEST_SUITE_END()
