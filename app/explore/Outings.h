#pragma once

#include "app/GameOptions.h"
#include "app/explore/Player.h"

namespace jsb::explore {

/// Plays outings side by side. Each has a fresh install in a process of its own, so that it depends on no other, and a
/// crash ends no more than itself.
struct Outings {
  using Outing = std::function<void(Player&)>;
  enum class Counting { Functions, Nothing };

  /// What each has told, in the outings' order. After an interrupt there is nothing. Throws a jsb::Error if an option
  /// cannot be used.
  std::vector<std::vector<Sighting>> play(const std::vector<Outing>& outings, Counting counting) const;

  const GameOptions& options;
  const Game& game;
  std::size_t atOnce;
};

}  // namespace jsb::explore
