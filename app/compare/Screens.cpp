#include "app/compare/Screens.h"

namespace jsb::compare {
namespace {

ScreenChange::Look lookOf(const Stand& stand, const std::vector<std::string>& textsOfOther) {
  ScreenChange::Look look{stand.picture, stand.stats, stand.portrait.texts};
  std::erase_if(look.texts, [&](const std::string& text) { return std::ranges::count(textsOfOther, text) > 0; });
  return look;
}

bool costsTheSame(const ScreenChange::Look& first, const ScreenChange::Look& second) {
  return !first.stats || !second.stats || std::ranges::all_of(Stats::kFigures, [&](const Stats::Figure& figure) {
    return (*first.stats).*figure.value == (*second.stats).*figure.value;
  });
}

/// The move that led to this screen left the other build where it was.
bool hasStayedBehind(const Leg& leg) {
  return leg.from != nullptr && leg.other.sighting.view.structure == leg.from->other.sighting.view.structure;
}

std::vector<std::string> blemishesBeyond(const Stand& stand, const Stand& other) {
  std::vector<std::string> messages;
  for (const nlohmann::json& blemish : stand.portrait.blemishes) {
    const auto isIt = [&](const nlohmann::json& each) {
      return each.at("kind") == blemish.at("kind") && each.at("path") == blemish.at("path");
    };
    if (std::ranges::none_of(other.portrait.blemishes, isIt)) messages.push_back(blemish.at("message"));
  }
  return messages;
}

/// `before` is the walked build's.
std::optional<ScreenChange> findChange(const Leg& leg, const Atlas& other, const std::set<std::string>& seenInOther) {
  const explore::View& view = leg.own.sighting.view;
  ScreenChange change{view.scene, labelsTo(leg), !leg.isByControls};
  const bool isElsewhere = other.findScreen(view.structure) || seenInOther.contains(view.structure);
  const bool isSameScreen = leg.other.sighting.view.structure == view.structure;
  const bool isRedesigned = !isSameScreen && !isElsewhere && !hasStayedBehind(leg) && !leg.other.picture.empty() &&
                            leg.other.sighting.view.scene == view.scene && leg.isByControls;
  if (isRedesigned || (isSameScreen && leg.isInStep && leg.isComparable())) {
    change.before = lookOf(leg.own, leg.other.portrait.texts);
    change.after = lookOf(leg.other, leg.own.portrait.texts);
    const bool isSame = leg.own.picture == leg.other.picture && costsTheSame(*change.before, *change.after);
    return isSame ? std::nullopt : std::optional(change);
  }
  // The other search may just have missed a screen that takes play.
  const bool isShipped = other.lists(view.scene) || other.scenes.contains(view.scene);
  if (isElsewhere || (isShipped && !leg.isByControls) || other.screens.empty()) return std::nullopt;
  change.before = ScreenChange::Look{leg.own.picture, leg.own.stats, {}};
  return change;
}

std::set<std::string> structuresOf(const std::list<Leg>& legs) {
  std::set<std::string> structures;
  for (const Leg& leg : legs) structures.insert(leg.other.sighting.view.structure);
  return structures;
}

}  // namespace

const char* ScreenChange::kind() const {
  if (!before || !after) return before ? "went" : "came";
  return before->picture == after->picture ? "alike" : "changed";
}

std::vector<ScreenChange> findScreenChanges(const std::list<Leg>& ofOld, const std::list<Leg>& ofFresh,
                                            const Atlas& old, const Atlas& fresh) {
  std::vector<ScreenChange> changes;
  for (const bool isOld : {true, false}) {
    const std::list<Leg>& legs = isOld ? ofOld : ofFresh;
    const std::set<std::string> seenInOther = structuresOf(legs);
    for (const Leg& leg : legs) {
      std::optional<ScreenChange> change =
          leg.isFirst ? findChange(leg, isOld ? fresh : old, seenInOther) : std::nullopt;
      if (!change) continue;
      if (!isOld) std::swap(change->before, change->after);
      if (change->after)
        change->warnings = isOld ? blemishesBeyond(leg.other, leg.own) : blemishesBeyond(leg.own, leg.other);
      changes.push_back(std::move(*change));
    }
  }
  return changes;
}

}  // namespace jsb::compare
