// A load that the engine refuses is a lost asset, though the game only prints the error.

#include "tests/app/check/Build.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// A game that runs the script in its first scene. `load(path, type)` loads an asset, and prints the outcome.
Build gameThatRuns(bool hasBundles, const std::string& script) {
  Build build(hasBundles);
  build.files["src/game.js"] = R"(
    const print = (error) => console.log(error ? `the game saw: ${error.message}` : 'it loaded');
    const load = (path, type) => cc.loader
      ? cc.loader.loadRes(path, type && { type }, print)
      : cc.assetManager.getBundle('main').load(path, type && { type }, print);
    setTimeout(() => { )" + script +
                               " }, 100);";
  return build;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(refusals)

BOOST_AUTO_TEST_CASE(a_path_or_a_type_that_the_build_does_not_list_fails_the_run) {
  for (const bool hasBundles : {true, false}) {
    const std::string place = hasBundles ? "the bundle main" : "the folder resources";
    const Build build = gameThatRuns(hasBundles, "load('ui/shop'); load('shop', 'cc.Font');");
    const Outcome outcome = build.perform("run");
    const std::vector<std::string> expected{"an asset did not load: ui/shop: " + place + " has no such asset",
                                            "an asset did not load: shop: " + place + " has it, but not as cc.Font"};
    BOOST_TEST(errorsOf(outcome) == expected, boost::test_tools::per_element());
    BOOST_TEST(contains(outcome.out, hasBundles ? "the game saw: Bundle main doesn't contain ui/shop"
                                                : "the game saw: ui/shop does not exist"));
    BOOST_TEST(build.perform("run", {"--ignore-error", "shop"}).status == 0);
  }
}

BOOST_AUTO_TEST_CASE(a_scene_that_the_build_lacks_is_named) {
  for (const bool hasBundles : {true, false}) {
    const Outcome outcome = gameThatRuns(hasBundles, "cc.director.loadScene('Level2');").perform("run");
    BOOST_TEST(contains(outcome.err, hasBundles ? "error: an asset did not load: Level2: no bundle that is loaded has"
                                                : "error: an asset did not load: Level2: the build has no such scene"));
  }
}

BOOST_AUTO_TEST_CASE(a_game_may_load_what_is_listed_and_ask_what_is) {
  for (const bool hasBundles : {true, false}) {
    const std::string ask = hasBundles ? "cc.assetManager.getBundle('main').getInfoWithPath" : "cc.loader._getResUuid";
    const Outcome outcome =
        gameThatRuns(hasBundles, "load('shop', 'cc.Prefab'); " + ask + "('ui/shop');").perform("run");
    BOOST_TEST(outcome.status == 0, outcome.err);
    BOOST_TEST(contains(outcome.out, "it loaded"));
  }
}

BOOST_AUTO_TEST_CASE(explore_and_test_fail_on_it_too) {
  const Scratch scratch;
  const Build build = gameThatRuns(true, "load('ui/shop');");
  const std::string refusal = "ui/shop: the bundle main has no such asset";
  BOOST_TEST(contains(build.perform("explore", {"--steps", "2", "--output", scratch / "found"}).err, refusal));
  const Tree tests{{"boot.test.js", "test('boots', async () => { await game.boot(); await game.step(12); });"}};
  const Outcome tested =
      runJsb({"test", scratch.writeFolder("tests", tests), "--game", scratch.writeApk("a.apk", build.files)});
  BOOST_TEST(contains(tested.out + tested.err, refusal));
}

BOOST_AUTO_TEST_SUITE_END()
