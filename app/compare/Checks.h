#pragma once

#include "app/check/Sizes.h"
#include "app/explore/Search.h"

namespace jsb::compare {

/// What `jsb check` finds.
struct Check {
  std::vector<Problem> problems;
  std::vector<std::string> warnings;
  std::optional<Sizes> sizes;
};

/// Checks both packages, each in a process of its own. This process must have no other thread. Throws a jsb::Error if
/// one cannot be used.
std::array<Check, 2> checkBoth(const explore::SearchOptions& old, const explore::SearchOptions& fresh);

/// Bytes in the old build and in the new. Nothing where it is absent.
struct SizeChange {
  std::int64_t growth() const { return static_cast<std::int64_t>(after.value_or(0) - before.value_or(0)); }

  std::string name;
  std::string bundle = {};
  std::string type = {};
  std::optional<std::uint64_t> before = {};
  std::optional<std::uint64_t> after = {};
};

/// Each list has only what differs, with the largest change first.
struct SizeChanges {
  SizeChange package;
  SizeChange textures;
  std::vector<SizeChange> assets = {};
  std::vector<SizeChange> byBundle = {};
  std::vector<SizeChange> byType = {};
};

SizeChanges findSizeChanges(const Sizes& old, const Sizes& fresh);

}  // namespace jsb::compare
