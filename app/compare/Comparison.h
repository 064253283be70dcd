#pragma once

#include "app/compare/Checks.h"
#include "app/compare/Screens.h"
#include "app/compare/Upgrade.h"

namespace jsb::compare {

/// Its `package` is the new build.
struct ComparisonOptions : explore::SearchOptions {
  std::string oldPackage;
};

/// A problem that only the new build has.
struct Regression {
  Problem problem;
  /// "check", "play" or "upgrade".
  std::string foundBy;
  /// The path of the node that it belongs to, or "".
  std::string node = {};
  std::optional<explore::WrittenTest> test = {};
  /// What its test must begin with, for an upgrade.
  const Save* save = nullptr;
};

/// Its problems begin with those of the regressions. The rest are about the comparison as a whole.
struct Comparison : Result {
  std::vector<Regression> regressions;
  /// Those that both builds have, and those that only the old one has.
  std::vector<Problem> kept;
  std::vector<Problem> mended;
  std::vector<ScreenChange> screens;
  /// Nothing unless both builds could be checked.
  std::optional<SizeChanges> sizes;
  std::list<Save> saves;
  /// How far each search came, the old build's first.
  std::array<std::string, 2> reach;
};

/// `show` gets each stage as it begins, and then details of its progress. This process must not have started V8, and
/// may have done so afterwards. Throws a jsb::Error if a package or an option cannot be used.
Comparison compareBuilds(ComparisonOptions& options,
                         const std::function<void(const std::string& stage, const std::string& detail)>& show);

}  // namespace jsb::compare
