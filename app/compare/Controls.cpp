#include "app/compare/Controls.h"

#include "runtime/base/Text.h"

namespace jsb::compare {
namespace {

/// A control may act by chance, so it is tried after so many of the game's random numbers are drawn.
constexpr std::array kShakes{0, 1, 7};
constexpr int kFramesToAwaitAnEffect = 600;

const explore::View& viewOf(const Stand& stand) { return stand.sighting.view; }

bool leavesItsScene(const Leg& leg) { return viewOf(leg.own).scene != viewOf(leg.from->own).scene; }

/// That fault is then the cause, and is told by itself.
bool hasMetAFault(const Leg& leg) {
  return leg.other.trail && leg.other.trail->problems.size() > leg.own.trail->problems.size();
}

bool isSuspect(const Leg& leg, const Build& fresh) {
  if (leg.way == nullptr || leg.way->kind != "button" || !leg.from->isComparable() || !leg.other.isThere() ||
      hasMetAFault(leg))
    return false;
  const std::string& scene = viewOf(leg.own).scene;
  if (leavesItsScene(leg)) return viewOf(leg.other).scene != scene && fresh.atlas.lists(scene);
  return viewOf(leg.other).structure == viewOf(leg.from->other).structure;
}

Stand tryControl(Lane& lane, const Trail::Pointer& from, const Route& moves, int shake) {
  Stand stand{from};
  if (!lane.goTo(from)) return stand;
  lane.shake(shake);
  stand.sighting = lane.makeAndLook(moves);
  stand.portrait = lane.portray();
  return stand;
}

Route waitAsLongAs(const Route& moves) { return {{{}, static_cast<int>(durationOf(moves))}}; }

std::set<std::string> callsBeyond(const Stand& tried, const Stand& idle) {
  std::set<std::string> calls;
  for (const auto& [name, count] : tried.portrait.calls)
    if (!idle.portrait.calls.contains(name) || idle.portrait.calls.at(name) < count) calls.insert(name);
  return calls;
}

struct Fault {
  /// What the control does in the new build, such as "does nothing", or "" if it may be sound.
  std::string effect;
  /// What it calls outside the game. Once the old build is tried, only what it did not call there.
  std::set<std::string> calls;
};

Fault findFault(Lane& lane, const Leg& leg) {
  const Stand& before = leg.from->other;
  Fault fault;
  for (const int shake : kShakes) {
    const Stand idle = tryControl(lane, before.trail, waitAsLongAs(leg.way->moves), shake);
    const Stand tried = tryControl(lane, before.trail, leg.way->moves, shake);
    const explore::Sighting later = lane.makeAndLook({{{}, kFramesToAwaitAnEffect}});
    const bool hasArrived = leavesItsScene(leg) ? later.view.scene == viewOf(leg.own).scene
                                                : later.view.structure == viewOf(leg.own).structure;
    if (hasArrived || !tried.isThere() || later.view.structure.empty()) return {};
    if (leavesItsScene(leg) && later.view.scene != viewOf(before).scene) {
      fault = {concat("leads to the scene \"", later.view.scene, '"'), {}};
    } else if (viewOf(tried).structure == viewOf(idle).structure && tried.portrait.texts == idle.portrait.texts &&
               tried.portrait.nodes == idle.portrait.nodes) {
      fault = {"does nothing", callsBeyond(tried, idle)};
    } else {
      return {};
    }
  }
  return fault;
}

/// It is no fault unless it is the control that leads there in the old build, and not time or chance.
void tryInOld(Lane& lane, const Leg& leg, Fault& fault) {
  const auto isThere = [&](const Stand& stand) {
    return leavesItsScene(leg) ? viewOf(stand).scene == viewOf(leg.own).scene
                               : viewOf(stand).structure == viewOf(leg.own).structure;
  };
  const Stand idle = tryControl(lane, leg.from->own.trail, waitAsLongAs(leg.way->moves), 0);
  for (const int shake : kShakes) {
    const Stand tried = tryControl(lane, leg.from->own.trail, leg.way->moves, shake);
    if (isThere(idle) || !isThere(tried)) return void(fault = {});
    for (const std::string& call : callsBeyond(tried, idle)) fault.calls.erase(call);
  }
}

std::string firstNodeBeyond(const Stand& stand, const Stand& other) {
  const auto isNew = [&](const std::string& name) { return std::ranges::count(other.portrait.nodes, name) == 0; };
  const auto found = std::ranges::find_if(stand.portrait.nodes, isNew);
  return found != stand.portrait.nodes.end() ? *found : "";
}

std::string describeMove(const Leg& leg) {
  return concat('"', leg.label, "\" in the scene \"", viewOf(leg.from->own).scene, "\" ");
}

/// What became of the first move on the way that the new build did not follow.
std::string describeBreak(const Leg& last) {
  const Leg* leg = &last;
  while (!leg->from->other.isThere() && leg->from->from != nullptr) leg = leg->from;
  return describeMove(*leg) +
         (leg->other.isThere() ? concat("ends in the scene \"", viewOf(leg->other).scene, '"') : "cannot be done");
}

Atlas::Failure failureAt(const Leg& leg, const std::string& move) {
  const std::string& scene = viewOf(leg.own).scene;
  // Where the new build could not follow, the old one's moves show how far it comes.
  const Trail::Pointer trail = leg.other.isThere() ? leg.other.trail : leg.own.trail;
  Atlas::Failure failure{{Problem::Kind::DeadControl, move + ", where it used to lead to another screen"}, trail};
  if (leavesItsScene(leg)) {
    failure.problem = {
        Problem::Kind::MissedScene,
        concat("the scene \"", scene, "\" is still shipped, but its controls no longer lead to it: ", move),
        {},
        scene};
    failure.expected["scene"] = scene;
  } else if (const std::string name = firstNodeBeyond(leg.own, leg.from->own); !name.empty()) {
    failure.expected["shown"] = name;
  } else {
    failure.expected["gone"] = firstNodeBeyond(leg.from->own, leg.own);
  }
  return failure;
}

}  // namespace

std::vector<Atlas::Failure> findBrokenControls(const std::list<Leg>& legs, Build& old, Build& fresh,
                                               std::vector<std::string>& warnings) {
  std::vector<const Leg*> suspects;
  for (const Leg& leg : legs)
    if (isSuspect(leg, fresh)) suspects.push_back(&leg);
  const auto startsOn = [&](Stand Leg::*side) {
    std::vector<Trail::Pointer> trails;
    std::ranges::transform(suspects, std::back_inserter(trails),
                           [&](const Leg* leg) { return (leg->from->*side).trail; });
    return trails;
  };
  std::vector<Fault> faults(suspects.size());
  shareAmong(fresh.lanes, startsOn(&Leg::other),
             [&](Lane& lane, std::size_t at) { faults[at] = findFault(lane, *suspects[at]); });
  shareAmong(old.lanes, startsOn(&Leg::own), [&](Lane& lane, std::size_t at) {
    if (!faults[at].effect.empty()) tryInOld(lane, *suspects[at], faults[at]);
  });

  std::vector<Atlas::Failure> broken;
  const auto add = [&](Atlas::Failure failure) {
    const auto isIt = [&](const Atlas::Failure& known) { return known.problem.message == failure.problem.message; };
    if (std::ranges::none_of(broken, isIt)) broken.push_back(std::move(failure));
  };
  for (std::size_t at = 0; at < suspects.size(); ++at) {
    const std::string move = describeMove(*suspects[at]);
    if (!faults[at].calls.empty()) {
      const std::string warning =
          concat(move, "now waits for ", *faults[at].calls.begin(), ", which nothing answers here");
      if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
    } else if (!faults[at].effect.empty()) {
      add(failureAt(*suspects[at], move + faults[at].effect));
    }
  }
  for (const Leg& leg : legs) {
    if (leg.way == nullptr || !leg.isByControls || hasMetAFault(leg)) continue;
    const std::string& scene = viewOf(leg.own).scene;
    const bool isTold =
        std::ranges::any_of(broken, [&](const Atlas::Failure& each) { return each.problem.subject == scene; });
    if (!isTold && fresh.atlas.lists(scene) && !fresh.atlas.scenes.contains(scene) &&
        fresh.atlas.scenes.contains(viewOf(leg.from->own).scene))
      add(failureAt(leg, describeBreak(leg) + ", and the search found no other way"));
  }
  return broken;
}

}  // namespace jsb::compare
