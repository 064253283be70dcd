#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "host/Problem.h"

namespace jsb {

/// The most that a game may cost, by the names of the figures of Stats.
struct Budgets {
  /// The one figure that is not measured in play.
  static constexpr const char* kPackageBytes = "packageBytes";

  /// From "NAME=MAX". Of two for one figure, the lower holds. Throws jsb::Error.
  void add(const std::string& text);
  std::vector<std::string> asTexts() const;

  std::optional<std::uint64_t> of(const std::string& name) const;
  bool isPassed(const std::string& name, std::uint64_t amount) const { return amount > of(name).value_or(amount); }

  /// A largest part of a figure, and its share of it.
  using Part = std::pair<std::string, std::uint64_t>;
  /// For a figure that has passed its budget. `place` is such as `the scene "Menu"`.
  Problem describe(const std::string& name, std::uint64_t amount, const std::string& place,
                   std::vector<Part> parts) const;

  std::map<std::string, std::uint64_t> most;
};

}  // namespace jsb
