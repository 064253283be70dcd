#pragma once

#include "app/compare/Walk.h"

namespace jsb::compare {

/// From a walk of the old build: the controls that no longer do anything, and the scenes that are still shipped and
/// that the same controls no longer lead to. Each trail is one of the new build. A problem's subject is the scene.
std::vector<Atlas::Failure> findBrokenControls(const std::list<Leg>& legs, Build& old, Build& fresh);

}  // namespace jsb::compare
