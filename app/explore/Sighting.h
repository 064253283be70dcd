#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

// What a player tells the search. Each travels between processes as JSON.
namespace jsb::explore {

/// js/player/moves.js says what the fields mean.
struct Move {  // NOLINT(bugprone-exception-escape): an empty json value cannot throw.
  std::string label;
  std::string code;
  int cost = 1;
  int frames = 0;
  nlohmann::json input;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Move, label, code, cost, frames, input)

/// The moves from a fresh install.
using Route = std::vector<Move>;

struct View {
  std::string scene;
  /// The same for two views of one screen. Empty if the game has quit, or has no scene.
  std::string structure;
  std::vector<Move> moves;
  std::set<std::string> listedScenes;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(View, scene, structure, moves, listedScenes)

/// What is left of a message is the same whenever its cause comes.
inline std::string withoutDigits(std::string text) {
  std::erase_if(text, [](char character) { return character >= '0' && character <= '9'; });
  return text;
}

struct Fault {
  /// The same whenever this fault comes, whatever numbers its message has.
  std::string identity;
  std::string message;
  std::string stack;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fault, identity, message, stack)

/// By script, then by where each function starts: whether it has run.
using FunctionsRun = std::map<std::string, std::map<int, bool>>;

/// What came of one move, or of the way to where an outing starts.
struct Sighting {
  /// None for the start.
  std::vector<Move> move;
  View view;
  /// A JPEG in Base64, if the screen is new.
  std::string picture;
  std::vector<Fault> faults;
  std::set<std::string> scenes;
  FunctionsRun functions;
  std::vector<std::string> warnings;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sighting, move, view, picture, faults, scenes, functions, warnings)

}  // namespace jsb::explore
