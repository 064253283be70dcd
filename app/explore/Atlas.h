#pragma once

#include <optional>
#include <random>

#include "app/explore/Sighting.h"

namespace jsb::explore {

/// All that the search knows of a game, and from that what is best tried next.
class Atlas {
 public:
  struct Screen {
    View view;
    std::string picture;
    /// The shortest that is known, and the screen on which its last move is made.
    Route route;
    std::optional<std::size_t> parent;
    /// By a move's label. An exit with no screen is one by which the game quits.
    std::map<std::string, int> tries = {};
    std::map<std::string, std::optional<std::size_t>> exits = {};
    int outings = 0;
  };
  struct Failure {
    Problem problem;
    Route route;
  };

  /// Where an outing is: the screen, if it is on one, and how it came there.
  struct Position {
    std::optional<std::size_t> screen;
    Route route;
  };

  /// Moves the position on. False if the outing should end there.
  bool learn(const Sighting& sighting, Position& position);
  bool knows(const View& view) const { return _byStructure.contains(view.structure); }

  /// The screen with the most left to try, for the number of outings that it has had. There must be one.
  std::size_t chooseStart();
  /// `view` is how the screen looks now.
  const Move& chooseMove(std::size_t screen, const View& view, std::mt19937& random) const;

  /// Whether move after move has run into a known fault, as when one comes shortly after the launch.
  bool isWalledIn() const;

  /// "12 steps, 3 screens, 2 scenes, 0 failures".
  std::string describeReach() const;
  std::vector<std::string> warnings() const;
  std::vector<std::string> unreachedScenes() const;

  std::vector<Screen> screens;
  std::vector<Failure> failures;
  std::set<std::string> scenes;
  FunctionsRun functions;
  ComponentClasses classes;
  std::uint64_t steps = 0;

 private:
  /// Lower is better.
  int staleness(const Screen& screen, const Move& move) const;
  bool addFunctions(const FunctionsRun& seen);
  void addFailure(const Problem& problem, const Route& route);
  std::size_t addScreen(const Sighting& sighting, const Position& position);

  std::map<std::string, std::size_t> _byStructure;
  /// By scene and label: the tries that ran no new function.
  std::map<std::pair<std::string, std::string>, int> _fruitlessTries;
  std::map<std::string, int> _outingsInScene;
  std::set<std::string> _listedScenes;
  /// By their text without its digits.
  std::map<std::string, std::string> _warnings;
  int _fatalMovesInARow = 0;
};

}  // namespace jsb::explore
