#pragma once

#include <functional>

#include "app/explore/Player.h"

namespace jsb::explore {

/// Plays outings side by side. Each has a fresh install in a process of its own, so that it depends on no other, and a
/// crash ends no more than itself. This process must not have started V8.
class Crew {
 public:
  using Tell = std::function<void(const Sighting&)>;
  using Outing = std::function<void(Player&, const Tell&)>;
  enum class Counting { Functions, Nothing };

  Crew(const RunCall& call, Game game, std::size_t jobs) : _call(call), _game(std::move(game)), _jobs(jobs) {}

  /// What each has told, in the outings' order. After an interrupt there is nothing. Throws a jsb::Error if an option
  /// cannot be used.
  std::vector<std::vector<Sighting>> run(const std::vector<Outing>& outings, Counting counting) const;

 private:
  [[noreturn]] void play(const Outing& outing, Counting counting, const std::string& folder) const noexcept;

  const RunCall& _call;
  const Game _game;
  const std::size_t _jobs;
};

}  // namespace jsb::explore
