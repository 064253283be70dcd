// What a search says of things that grow as a loop of screens is walked.

#include "tests/app/explore/Exploration.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// The warnings of leaks in a game whose smith runs `code` whenever the dialog opens.
std::vector<std::string> leaksOf(std::string_view code, std::string_view elsewhere = "") {
  const Exploration found(tinyQuest(concat(kMendedSmith, "const hoard = [];", elsewhere, R"(
    cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => cc.find('Canvas/Smith')?.on('click', () => {)",
                                           code, "}));")));
  BOOST_TEST(found.outcome.status == 0, found.outcome.err);
  std::vector<std::string> leaks;
  for (const std::string warning : found.report["warnings"])
    if (warning.starts_with("a leak")) leaks.push_back(warning);
  return leaks;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(leaks)

BOOST_AUTO_TEST_CASE(it_names_what_grows_on_every_turn_and_the_loop) {
  const std::vector<std::string> leaks = leaksOf(
      "cc.find('Canvas/Forge').addChild(new cc.Node('Row')); setInterval(() => {}, 1e6); "
      "hoard.push(Array(1e5).fill(0.5));");
  BOOST_REQUIRE(leaks.size() == 1);
  for (const char* part : {"in the scene Village leaves behind 1 node (", "1 listener, over 512 KiB of heap",
                           "The loop is: tap Canvas/Smith, then tap Canvas/Forge/"})
    BOOST_TEST(contains(leaks[0], part), leaks[0]);
}

BOOST_AUTO_TEST_CASE(a_pool_that_fills_and_growth_that_time_brings_are_no_leaks_of_a_loop) {
  BOOST_TEST(leaksOf("if (hoard.push(0) < 7) cc.find('Canvas').addChild(new cc.Node('Row'));").empty());
  BOOST_TEST(leaksOf("", "setInterval(() => cc.find('Canvas')?.addChild(new cc.Node('Snow')), 1000);").empty());
}

BOOST_AUTO_TEST_SUITE_END()
