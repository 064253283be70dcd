#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "app/explore/Methods.h"
#include "app/explore/Trail.h"

// What a player tells the search.
namespace jsb::explore {

/// One thing to try. js/player/moves.js says what the fields mean.
struct Offer {
  bool isInput() const { return kind == "button" || kind == "play"; }

  std::string label;
  double cost = 1;
  std::string kind;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Offer, label, cost, kind)

struct View {
  /// `offers.size()` if there is none.
  std::size_t indexOf(const std::string& label) const {
    return std::ranges::find(offers, label, &Offer::label) - offers.begin();
  }
  bool has(const std::string& label) const { return indexOf(label) < offers.size(); }

  std::string scene;
  /// The same for two views of one screen. Empty if the game has quit, or cannot be played on.
  std::string structure;
  std::vector<Offer> offers;
  /// From js/player/survey.js. Those that were so earlier on the route may be left out.
  std::vector<std::uint32_t> facts;
  std::vector<std::uint32_t> words;
  /// One number for each key of `localStorage`.
  std::set<std::uint32_t> saves;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(View, scene, structure, offers, facts, words, saves)

/// By script, then by where each function starts: whether it has run.
using FunctionsRun = std::map<std::string, std::map<int, bool>>;

/// A closer look, for the report. js/pages/search.js says what the fields mean.
struct Portrait {
  std::vector<std::string> texts;
  std::vector<std::string> nodes;
  std::vector<nlohmann::json> blemishes;
  std::set<std::string> listedScenes;
  /// The servers, SDKs and the like that the game may be waiting for, each as a clause.
  std::vector<std::string> awaited;
  /// How often the game has called each native method or unanswered URL.
  std::map<std::string, std::uint64_t> calls;
  /// The look itself may run the game's getters. V8 tells of a function once, and a replay would tell of it later.
  FunctionsRun functions;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Portrait, texts, nodes, blemishes, listedScenes, awaited, calls,
                                                functions)

/// What came of a step, or of the launch.
struct Sighting {
  /// Those that were made, with all the frames that they took.
  Route moves;
  /// The last move could not be made, and a wait stands for it. No route leads to just where the game is now.
  bool isAstray = false;
  bool hasQuit = false;
  View view;
  /// Those that came earlier on the route may be left out.
  std::vector<Problem> problems;
  /// For each problem, the path of the node that it belongs to, or "".
  std::vector<std::string> nodes;
  std::set<std::string> scenes;
  FunctionsRun functions;
  std::vector<std::string> warnings;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sighting, moves, isAstray, hasQuit, view, problems, nodes, scenes, functions,
                                   warnings)

}  // namespace jsb::explore
