#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "app/explore/Methods.h"
#include "host/Problem.h"
#include "runtime/base/Stack.h"

// What a player tells the search.
namespace jsb::explore {

/// js/player/moves.js says what the fields mean.
struct Move {
  std::string label;
  int cost = 1;
  std::vector<nlohmann::json> actions;
  int frames = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Move, label, cost, actions, frames)

/// The moves from a fresh install.
using Route = std::vector<Move>;

struct View {
  std::string scene;
  /// The same for two views of one screen. Empty if the game has quit, or has no scene.
  std::string structure;
  std::vector<Move> moves;
  std::set<std::string> listedScenes;
  std::vector<std::string> texts;
  std::vector<std::string> nodes;
  std::vector<nlohmann::json> blemishes;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(View, scene, structure, moves, listedScenes, texts, nodes, blemishes)

/// What is left of a message is the same whenever its cause comes.
inline std::string withoutDigits(std::string text) {
  std::erase_if(text, [](char character) { return character >= '0' && character <= '9'; });
  return text;
}

/// The same whenever a problem comes, whatever numbers its message has.
inline auto identityOf(const Problem& problem) {
  // A hang is stopped at no certain place.
  const bool hasPlace = problem.subject.empty() && problem.kind != Problem::Kind::Stopped && !problem.frames.empty();
  const std::string cause = withoutDigits(problem.message.substr(0, problem.message.find('\n')));
  return std::tuple(problem.kind, problem.subject.empty() ? cause : problem.subject,
                    hasPlace ? describePlace(problem.frames.front()) : "");
}

/// By script, then by where each function starts: whether it has run.
using FunctionsRun = std::map<std::string, std::map<int, bool>>;

/// What came of one move, or of the way to where an outing starts.
struct Sighting {
  /// None for the start.
  std::vector<Move> move;
  View view;
  /// A JPEG, if the screen is new.
  std::string picture;
  std::vector<Problem> problems;
  std::set<std::string> scenes;
  FunctionsRun functions;
  ComponentClasses classes;
  std::vector<std::string> warnings;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sighting, move, view, picture, problems, scenes, functions, classes, warnings)

}  // namespace jsb::explore
