#pragma once

#include <boost/algorithm/string/erase.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "tests/creator3/Support.h"

namespace jsb::testing {

inline constexpr const char* kMendedSmith = "player.weapon = {damage: 1};";

/// The example game, with more code at the end of its project script.
inline Tree tinyQuest(std::string_view extraCode = "") {
  const Scratch scratch;
  BOOST_REQUIRE(run({sourcePath("examples/tiny-quest/build"), scratch / "game"}).status == 0);
  Tree game = readTree(scratch / "game");
  game["src/project.js"] += extraCode;
  return game;
}

/// The forest's button does this in place of its own work, and the smith is sound.
inline Tree gatheringDoes(std::string_view code) {
  return tinyQuest(concat(kMendedSmith, "cc.components.Choice.prototype.gather = function () {", code, "};"));
}

struct Exploration {
  explicit Exploration(const Tree& game, Arguments options = {}, const Tree& files = {}) {
    scratch.writeApk("game.apk", game);
    for (const auto& [name, text] : files) scratch.write(name, text);
    options.insert(options.begin(), {"explore", "game.apk", "--report", "report.json", "--steps", "100"});
    outcome = inFolder(options);
    report = nlohmann::json::parse(scratch.read("report.json"));
  }

  Outcome inFolder(const Arguments& arguments) const { return runJsb(arguments, {.folder = scratch.path()}); }
  std::string test(int number) const { return scratch.read(concat("jsb-explore/failure-", number, ".test.js")); }

  std::set<std::string> messages() const {
    std::set<std::string> all;
    for (const auto& error : report["errors"]) all.insert(error["message"]);
    return all;
  }

  void checkThatTestsRepeatTheErrors() const {
    BOOST_TEST(outcome.status == 1, outcome.err);
    for (const auto& error : report["errors"]) {
      const Outcome replay = inFolder({"test", "jsb-explore/" + error["test"].get<std::string>()});
      BOOST_TEST(replay.status == 1);
      // The test's title has the message too.
      BOOST_TEST(contains(boost::erase_all_copy(replay.out, "come back: " + error["message"].get<std::string>()),
                          error["message"].get<std::string>()));
    }
  }

  Scratch scratch;
  Outcome outcome;
  nlohmann::json report;
};

}  // namespace jsb::testing
