#include "app/compare/Walk.h"

namespace jsb::compare {
namespace {

/// A longer wait counts as play, and longer play is not played again in the other build.
constexpr std::uint64_t kMostFramesOfAControl = 1000;
constexpr std::uint64_t kMostFramesToFollow = 12'000;

std::string digitsOf(const explore::Portrait& portrait) {
  std::string digits;
  for (const std::string& text : portrait.texts)
    std::ranges::copy_if(text, std::back_inserter(digits), [](char each) { return each >= '0' && each <= '9'; });
  return digits;
}

void lookCloser(Lane& lane, Stand& stand, bool takesPicture) {
  if (!stand.isThere()) return;
  stand.portrait = lane.portray();
  if (!takesPicture) return;
  stand.picture = lane.takePicture().first;
  lane.keepAndGoOn(stand.trail);
  stand.stats = lane.measure({.heap = false, .listeners = false});
}

class Walker {
 public:
  Walker(Build& own, Build& other) : _own(own), _other(other) {}

  std::list<Leg> run(const std::list<Leg>& earlier) {
    for (const Leg& leg : earlier) {
      const auto screen = leg.isFirst ? _own.atlas.findScreen(leg.other.sighting.view.structure) : std::nullopt;
      if (!screen || _reached.contains(*screen)) continue;
      const bool isInStep = leg.isByControls && leg.isInStep;
      arrive(_done.emplace_back(
          Leg{nullptr, *screen, leg.label, nullptr, isInStep, leg.isInStep, false, leg.other, leg.own, &leg}));
    }
    _takesEveryExit = earlier.empty();
    if (!_own.atlas.screens.empty() && !_reached.contains(0)) take({{.isByControls = true, .isFirst = true}});
    takeWaitingLegs();
    std::list<Leg> played;
    for (std::size_t screen = 0; screen < _own.atlas.screens.size(); ++screen)
      if (!_reached.contains(screen)) played.push_back({.screen = screen, .isFirst = true});
    take(std::move(played));
    takeWaitingLegs();
    return std::move(_done);
  }

 private:
  const std::string& structureOf(const Leg& leg) const { return _own.atlas.screens[leg.screen].view.structure; }

  void arrive(const Leg& leg) {
    _reached.insert(leg.screen);
    for (const auto& [exit, way] : _own.atlas.screens[leg.screen].exits) {
      const bool isControl =
          (way.kind == "button" || way.kind == "wait") && durationOf(way.moves) <= kMostFramesOfAControl;
      if (isControl && exit.second) _waiting.push_back({&leg, *exit.second, exit.first, &way, leg.isByControls});
    }
  }

  bool isKnownToOther(const Leg& leg) const {
    const auto from = _other.atlas.findScreen(structureOf(*leg.from));
    const auto target = _other.atlas.findScreen(structureOf(leg));
    return from && target && _other.atlas.screens[*from].exits.contains({leg.label, target});
  }

  void takeWaitingLegs() {
    while (!_waiting.empty()) {
      std::list<Leg> round;
      std::set<std::size_t> claimed;
      for (Leg& leg : std::exchange(_waiting, {})) {
        if (_reached.contains(leg.screen)) {
          if (_takesEveryExit && leg.from->other.isThere() && !isKnownToOther(leg)) round.push_back(std::move(leg));
        } else {
          leg.isFirst = claimed.insert(leg.screen).second;
          (leg.isFirst ? round : _waiting).push_back(std::move(leg));
        }
      }
      take(std::move(round));
    }
  }

  /// Does `work` for each leg that `startOf` gives a trail.
  static void share(Build& build, std::list<Leg>& legs, const std::function<Trail::Pointer(const Leg&)>& startOf,
                    const std::function<void(Lane&, Leg&, const Trail::Pointer&)>& work) {
    std::vector<Trail::Pointer> starts;
    std::vector<Leg*> chosen;
    for (Leg& leg : legs) {
      if (Trail::Pointer start = startOf(leg)) {
        starts.push_back(std::move(start));
        chosen.push_back(&leg);
      }
    }
    shareAmong(build.lanes, starts, [&](Lane& lane, std::size_t at) { work(lane, *chosen[at], starts[at]); });
  }

  /// Where the other build's own search has found that screen, or null.
  Trail::Pointer findInOther(const Leg& leg) const {
    const auto screen = _other.atlas.findScreen(structureOf(leg));
    return screen ? _other.atlas.screens[*screen].trail : nullptr;
  }

  /// The same, or else where that search came into the scene, if the leg does and the other build did not.
  Trail::Pointer findLikeInOther(const Leg& leg) const {
    const std::string& scene = leg.own.sighting.view.scene;
    Trail::Pointer found = findInOther(leg);
    if (found || leg.from == nullptr || leg.from->own.sighting.view.scene == scene ||
        leg.other.sighting.view.scene == scene)
      return found;
    for (const Atlas::Screen& screen : _other.atlas.screens)
      if (screen.view.scene == scene && (!found || screen.trail->duration < found->duration)) found = screen.trail;
    return found;
  }

  Trail::Pointer startInOther(const Leg& leg) const {
    if (leg.own.sighting.view.structure != structureOf(leg) || _other.atlas.screens.empty()) return nullptr;
    if (leg.from != nullptr) return leg.from->other.isThere() ? leg.from->other.trail : nullptr;
    Trail::Pointer found = findInOther(leg);
    if (found && found->route() == leg.own.trail->route()) return found;
    return leg.own.trail->duration <= kMostFramesToFollow ? _other.atlas.launch : nullptr;
  }

  void take(std::list<Leg> legs) {
    share(
        _own, legs,
        [&](const Leg& leg) {
          return leg.from != nullptr ? leg.from->own.trail : _own.atlas.screens[leg.screen].trail;
        },
        [&](Lane& lane, Leg& leg, const Trail::Pointer& start) {
          leg.own = Build::visit(lane, start, leg.way != nullptr ? leg.way->moves : Route());
          lookCloser(lane, leg.own, leg.isFirst && leg.own.sighting.view.structure == structureOf(leg));
        });
    share(_other, legs, std::bind_front(&Walker::startInOther, this),
          [&](Lane& lane, Leg& leg, const Trail::Pointer& start) {
            const bool follows = leg.from == nullptr && start == _other.atlas.launch;
            leg.other = follows ? _other.follow(lane, leg.own.trail)
                                : Build::visit(lane, start, leg.way != nullptr ? leg.way->moves : Route());
            leg.isInStep = leg.from == nullptr || leg.from->isInStep;
            lookCloser(lane, leg.other, leg.isFirst);
          });
    for (const Leg& leg : legs) {
      const auto before = [&](const Build& build, const Stand& stand) {
        return build.atlas.findScreen(stand.sighting.view.structure);
      };
      _own.record(leg.own, leg.from != nullptr ? before(_own, leg.from->own) : std::nullopt, leg.label);
      if (leg.other.trail)
        _other.record(leg.other, leg.from != nullptr ? before(_other, leg.from->other) : std::nullopt, leg.label);
    }
    // The same moves may lead elsewhere from another state of the same screen.
    legs.remove_if([&](const Leg& leg) { return leg.own.sighting.view.structure != structureOf(leg); });
    _done.splice(_done.end(), rejoin(legs));
    _done.splice(_done.end(), legs);
  }

  /// Where the other build has gone elsewhere, the walk goes on from its own way to that screen.
  std::list<Leg> rejoin(std::list<Leg>& legs) {
    std::list<Leg> rejoined;
    for (Leg& leg : legs) {
      if (!leg.isFirst) continue;
      if (leg.other.sighting.view.structure == structureOf(leg) || !findLikeInOther(leg)) {
        arrive(leg);
      } else {
        rejoined.push_back({leg.from, leg.screen, leg.label, nullptr, leg.isByControls, false, true, leg.own});
        leg.isFirst = false;
      }
    }
    share(_other, rejoined, std::bind_front(&Walker::findLikeInOther, this),
          [&](Lane& lane, Leg& leg, const Trail::Pointer& start) {
            leg.other = Build::visit(lane, start, {});
            lookCloser(lane, leg.other, !findInOther(leg));
          });
    for (const Leg& leg : rejoined) arrive(leg);
    return rejoined;
  }

  Build& _own;
  Build& _other;
  bool _takesEveryExit = true;
  std::set<std::size_t> _reached;
  std::list<Leg> _waiting;
  std::list<Leg> _done;
};

}  // namespace

bool Leg::isComparable() const {
  if (!other.isThere() || other.sighting.view.scene != own.sighting.view.scene) return false;
  return (isByControls && isInStep) || (other.sighting.view.structure == own.sighting.view.structure &&
                                        digitsOf(own.portrait) == digitsOf(other.portrait));
}

std::list<Leg> walk(Build& own, Build& other, const std::list<Leg>& earlier) { return Walker(own, other).run(earlier); }

std::vector<std::string> labelsTo(const Leg& leg) {
  std::vector<std::string> labels;
  for (const Leg* part = &leg; part != nullptr; part = (part->twin != nullptr ? part->twin : part)->from)
    if (!part->label.empty()) labels.insert(labels.begin(), part->label);
  return labels;
}

}  // namespace jsb::compare
