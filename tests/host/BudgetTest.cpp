// --budget, and the peaks in a report.

#include <filesystem>
#include <nlohmann/json.hpp>

#include "tests/app/test/Project.h"
#include "tests/device/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// For one frame, the menu has 50 more nodes.
const std::string kBurst = R"(
  setTimeout(() => {
    const sparks = new cc.Node('Sparks');
    cc.find('Canvas').addChild(sparks);
    for (let count = 1; count < 50; count++) sparks.addChild(new cc.Node('Spark'));
    setTimeout(() => sparks.parent.children.pop(), 1);
  }, 500);)";

struct Budgeted : Project {
  explicit Budgeted(const std::string& code = kBurst) { writeFolder("game", smallGame(code)); }

  Outcome jsb(const Arguments& arguments) const { return runJsb(arguments, {.folder = path()}); }
  Outcome run(const std::string& budget) const { return jsb({"run", "game", "--frames", "60", "--budget", budget}); }
  nlohmann::json report() const {
    jsb({"run", "game", "--frames", "60", "--report", "report.json"});
    return nlohmann::json::parse(read("report.json"));
  }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(budgets)

BOOST_AUTO_TEST_CASE(one_frame_over_its_budget_fails_a_run_and_is_the_peak) {
  const Budgeted game;
  const nlohmann::json report = game.report();
  const int peak = report["stats"]["nodes"];
  BOOST_TEST(peak == report["nodes"].get<int>() + 50);
  BOOST_TEST(report["stats"]["heapBytes"].get<int>() > 100'000);
  BOOST_TEST(exited(game.run(concat("nodes=", peak)), 0));
  const Outcome over = game.run(concat("nodes=", peak - 1));
  BOOST_TEST(exited(over, 1));
  BOOST_TEST(contains(over.err, concat("over budget: nodes is ", peak, " in the scene \"Menu\", and may be ", peak - 1,
                                       "\n  Its largest parts:\n          49  Canvas/Sparks/Spark (49 of them)\n")));
}

BOOST_AUTO_TEST_CASE(a_figure_that_keeps_rising_is_one_problem_with_its_worst_amount) {
  const Budgeted game("setInterval(() => cc.find('Canvas')?.addChild(new cc.Node('Coin')), 1);");
  const Outcome outcome = game.run("nodes=20");
  BOOST_TEST(contains(outcome.err, concat("nodes is ", game.report()["nodes"].get<int>(), ' ')));
  BOOST_TEST(outcome.err.find("over budget") == outcome.err.rfind("over budget"));
}

BOOST_AUTO_TEST_CASE(the_heap_fails_for_what_is_kept_a_moment_and_not_for_garbage) {
  const Budgeted keeping(
      "setTimeout(() => (window.kept = new Array(4e6).fill(0.5)), 300);"
      "setTimeout(() => (window.kept = null), 350);");
  BOOST_TEST(contains(keeping.run("heapBytes=20MB").err, "and may be 20000000 (19.1 MiB)"));
  const Budgeted littering("setInterval(() => new Array(1e5).fill(0.5), 1);");
  BOOST_TEST(exited(littering.run("heapBytes=20MiB"), 0));
}

BOOST_AUTO_TEST_CASE(textures_are_named_by_their_files) {
  const Budgeted game(R"(jsb.loadImage('res/logo.png', ({ data, width, height }) =>
    new gfx.Texture2D().init(null, { images: [data], width, height }));)");
  const Outcome outcome = game.run("textureBytes=0");
  BOOST_TEST(exited(outcome, 1));
  BOOST_TEST(contains(outcome.err, " res/logo.png\n"));
}

BOOST_AUTO_TEST_CASE(each_test_that_passes_a_budget_fails) {
  const Budgeted game;
  game.write("a.test.js", R"(
    beforeEach(() => game.boot());
    test('first', () => game.step(60));
    test('brief', () => game.step(5));
    test('again', () => game.step(60));)");
  const Outcome outcome = game.test({"--game", "game", "--budget", "nodes=40"});
  BOOST_TEST(contains(outcome.out, "1 passed, 2 failed"));
  BOOST_TEST(contains(outcome.out, "over budget: nodes is "));
}

BOOST_AUTO_TEST_CASE(a_search_fails_and_writes_a_test_that_has_the_budget) {
  const Budgeted game;
  BOOST_TEST(exited(game.jsb({"explore", "game", "--steps", "5", "--budget", "nodes=40"}), 1));
  BOOST_TEST(contains(game.test({"jsb-explore/failure-1.test.js"}).out, "Its largest parts:"));
}

BOOST_AUTO_TEST_CASE(the_configuration_has_a_list_or_an_object_for_all_commands) {
  const Budgeted game;
  for (const char* budgets : {R"(["packageBytes=1", "nodes=40"])", R"({"packageBytes": "1MB", "nodes": 40})"}) {
    game.write("jsb.config.json", concat(R"({"budget": )", budgets, '}'));
    const Outcome outcome = game.jsb({"run", "game", "--frames", "60"});
    BOOST_TEST(exited(outcome, 1));
    BOOST_TEST(contains(outcome.err, "over budget: nodes"));
  }
}

BOOST_AUTO_TEST_CASE(a_check_weighs_the_package_and_leaves_the_other_budgets_alone) {
  const Budgeted game;
  const std::uint64_t bytes = std::filesystem::file_size(game.writeApk("game.apk", checkableGame()));
  game.write("jsb.config.json", concat(R"({"budget": {"nodes": 0, "packageBytes": )", bytes, "}}"));
  BOOST_TEST(exited(game.jsb({"check", "game.apk"}), 0));
  const Outcome over = game.jsb({"check", "game.apk", "--budget", concat("packageBytes=", bytes - 1)});
  BOOST_TEST(exited(over, 1));
  BOOST_TEST(contains(over.err, concat("over budget: packageBytes is ", bytes, ' ')));
  BOOST_TEST(contains(over.err, "Its largest parts:"));
}

BOOST_AUTO_TEST_CASE(a_budget_that_would_guard_nothing_is_refused) {
  const Budgeted game;
  for (const auto& [budget, message] : {std::pair("nodes", "is not NAME=MAX"),
                                        {"drawcalls=5", "did you mean \"drawCalls\""},
                                        {"nodes=", "takes a whole number"},
                                        {"nodes=-1", "takes a whole number"},
                                        {"nodes=1.5", "takes a whole number"},
                                        {"nodes=5MB", "takes a whole number"},
                                        {"heapBytes=nan", "takes a size"},
                                        {"heapBytes=5 apples", "takes a size"},
                                        {"packageBytes=5", "is for `jsb check`"}}) {
    const Outcome outcome = game.run(budget);
    BOOST_TEST(exited(outcome, 2));
    BOOST_TEST(contains(outcome.err, message));
  }
  BOOST_TEST(contains(game.jsb({"check", "game", "--budget", "nodes=5"}).err, "takes only packageBytes"));
}

BOOST_AUTO_TEST_SUITE_END()
