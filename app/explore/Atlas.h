#pragma once

#include <optional>

#include "app/explore/Lore.h"

namespace jsb::explore {

/// One step of an outing, or the launch.
struct Finding {
  /// The index of the offer that was tried, in the view before.
  std::size_t offer = 0;
  Sighting sighting;
  Trail::Pointer trail;
  /// As the outing saw it.
  double worth = 0;
  /// Taken if the sighting had a new screen or new words, and a picture if it had a new screen or a new blemish.
  std::optional<Portrait> portrait = {};
  std::string picture = {};
  ComponentClasses classes = {};
};

struct Outset {
  Trail::Pointer trail;
  /// That of the offer to begin with, or "".
  std::string label = {};
};

/// All that the search knows of a game, and from that where it is best to go on.
class Atlas {
 public:
  /// The simplest moves that are known to take an exit.
  struct Way {
    /// That of its offer.
    std::string kind;
    Route moves;
  };
  struct Screen {
    View view;
    Portrait portrait;
    std::string picture;
    /// The shortest that is known.
    Trail::Pointer trail;
    /// An offer's label, and a screen that it has led to. With no screen, the game quit.
    std::map<std::pair<std::string, std::optional<std::size_t>>, Way> exits = {};
    int outings = 0;
  };
  struct Failure {
    Problem problem;
    /// Its last moves bring the problem.
    Trail::Pointer trail;
    /// The path of the node that it belongs to, or "".
    std::string node = {};
    /// That on which the last moves are made.
    std::optional<std::size_t> screen = {};
    /// That of the offer that was tried there, or "".
    std::string label = {};
    /// For a problem that a test must look for itself: `writeTest` in js/explorer.js says what it may hold.
    std::map<std::string, std::string> expected = {};
  };
  struct Blemish {
    /// As js/player/blemishes.js gives it.
    nlohmann::json facts;
    std::size_t screen;
    /// Empty if the screen's own shows it.
    std::string picture;
  };

  /// Takes in what an outing has found, which began with that view. The launch has none.
  void learn(const View* start, const std::vector<Finding>& findings);

  // Where the next outing should begin. There must be a screen.

  /// A state that has brought something new.
  Outset chooseStart(Lore::Manner manner, std::mt19937& random);
  /// An offer that has never been tried, so that a rich screen starves no other. It may have no trail.
  Outset chooseUntried(std::mt19937& random);
  /// Where some value, such as a score, has come furthest, and the offer that took it there. It may have no trail.
  Outset chooseLead(std::mt19937& random);

  /// Whether gameplay in another scene has far more to give.
  bool isPlayedOut(const std::string& scene) const;

  /// Takes in only the problems of a step.
  void addFailures(const Finding& finding, std::optional<std::size_t> screen, const std::string& label);
  std::optional<std::size_t> findScreen(const std::string& structure) const;
  bool lists(const std::string& scene) const { return _listedScenes.contains(scene); }

  /// "12 steps, 3 screens, 2 of 5 scenes, 0 failures".
  std::string describeReach() const;
  std::vector<std::string> unreachedScenes() const;

  Lore lore;
  Trail::Pointer launch;
  std::vector<Screen> screens;
  std::vector<Failure> failures;
  /// The problems that came only together with another, and so have no test of their own.
  std::vector<Failure> companions;
  /// For each set of keys that the game has saved, a long trail that has it.
  std::map<std::set<std::uint32_t>, Trail::Pointer> saves;
  std::vector<Blemish> blemishes;
  std::set<std::string> scenes;
  ComponentClasses classes;
  /// The game's own, by their text without its digits.
  std::map<std::string, std::string> warnings;
  /// Those that first ran in a step with input.
  FunctionsRun functionsAfterInput;
  std::uint64_t steps = 0;
  std::uint64_t moves = 0;
  /// The duration of the longest trail.
  std::uint64_t longestPlay = 0;

 private:
  /// A state that is worth going back to.
  struct Start {
    Trail::Pointer trail;
    std::size_t screen;
    double interest;
    int outings = 0;
  };

  /// The latest state to give a subject a new value.
  struct Lead {
    Outset outset;
    std::size_t screen;
    int outings = 0;
  };

  struct Effort {
    /// Those that were made or planned since one ran new code.
    int idleSteps = 0;
    /// Whether play has led from it to a new scene, as from a level that was won.
    bool isPassed = false;
  };

  /// From 1, for a scene in which steps have lately run new code, down to 0.
  double freshnessOf(const std::string& scene) const;
  void addEffort(const View& from, const Offer& offer, const Sighting& sighting, const Lore::News& news);
  std::size_t addScreen(const Finding& finding);
  void addPortrait(const Finding& finding, std::size_t screen);

  std::map<std::string, std::size_t> _byStructure;
  std::vector<Start> _starts;
  std::map<std::uint32_t, Lead> _leads;
  /// The scenes and labels that `chooseUntried` has given.
  std::set<std::pair<std::string, std::string>> _assigned;
  std::map<std::string, Effort> _effortsInScene;
  std::set<std::string> _listedScenes;
};

}  // namespace jsb::explore
