#pragma once

#include <random>
#include <unordered_map>
#include <unordered_set>

#include "app/explore/Sighting.h"

namespace jsb::explore {

/// From 0 to below 1, and the same with every C++ library.
inline double shareFrom(std::mt19937& random) { return static_cast<double>(random()) / 4294967296.0; }

/// What a search has seen and tried, and from that what is new and what is worth a try. An outing takes a copy along.
class Lore {
 public:
  /// A persistent player stays where there is gameplay, and leaves any other screen.
  enum class Manner { Curious, Persistent };

  /// How a sighting differs from all before it.
  struct News {
    /// From 0 for nothing to about 1 for new code.
    double worth = 0;
    bool hasCode = false;
    bool hasScreen = false;
    bool hasWords = false;
    /// The subjects that keep changing and have a new value, such as a score.
    std::vector<std::uint32_t> advances = {};
  };

  /// `offer` is that of the view `from` which led to the sighting. Both are null for the launch.
  News learn(const View* from, const Offer* offer, const Sighting& sighting);
  /// Whether any is new.
  bool addFunctions(const FunctionsRun& seen);
  /// Whether it is the first of its kind on that node.
  bool learnBlemish(const nlohmann::json& blemish);

  /// By chance, but mostly one that is untried, or that has lately brought something new.
  std::size_t choose(const View& view, Manner manner, std::mt19937& random) const;
  /// The label of a button that leaves the screen, mostly one that has led to several others, or "".
  std::string chooseWayOut(const View& view, std::mt19937& random) const;
  /// How much there is to be had from the view's best offers. An untried button counts as 1.
  double promiseOf(const View& view) const;
  /// Whether it has a board, a joystick or the like.
  bool hasGameplay(const View& view) const;
  int triesOf(const View& view, const Offer& offer) const { return recordOf(view, offer).tries; }
  bool hasTriedOn(const View& view, const Offer& offer) const;

  FunctionsRun functions;

 private:
  /// Of one offer in one scene.
  struct Record {
    double boredom() const { return 1 + idleTries / 6.0; }

    int tries = 0;
    /// Those since one ran new code or showed a new screen. An advance halves them.
    int idleTries = 0;
    /// The worth of its tries, in which the latest count most.
    double gain = 0;
    /// How many of them led to another screen.
    int departures = 0;
    /// How many of them led to a screen that it had not led to before.
    int destinations = 0;
  };

  Record recordOf(const View& view, const Offer& offer) const;
  double weightOf(const View& view, const Offer& offer) const;
  bool isGameplay(const View& view, const Offer& offer) const;

  std::unordered_map<std::size_t, Record> _records;
  std::unordered_set<std::size_t> _screens;
  std::unordered_set<std::size_t> _triedOnScreen;
  std::unordered_set<std::size_t> _ways;
  std::unordered_set<std::size_t> _blemishes;
  std::unordered_set<std::uint32_t> _facts;
  std::unordered_set<std::uint32_t> _words;
  std::unordered_map<std::uint32_t, int> _valuesOfSubject;
};

}  // namespace jsb::explore
