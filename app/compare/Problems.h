#pragma once

#include "app/compare/Build.h"

namespace jsb::compare {

/// It is the same in two builds for one fault, though a build moves its code, shortens its names anew, and puts other
/// hashes in its files' names.
std::string signatureOf(const Problem& problem);

/// The like of another build's failure, if this one has it on the same route or close by. `theirs` is that build's
/// atlas.
std::optional<Problem> findLike(const Atlas::Failure& failure, const Atlas& theirs, Build& build, Lane& lane);

struct SortedFailures {
  /// With their routes shortened.
  std::vector<Atlas::Failure> added;
  /// As the new build has them.
  std::vector<Problem> kept;
  std::vector<Problem> mended;
};

/// Plays what each build is known to fail with on the other.
SortedFailures sortFailures(Build& old, Build& fresh);

}  // namespace jsb::compare
