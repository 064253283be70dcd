#pragma once

#include "app/compare/Walk.h"

namespace jsb::compare {

/// From a walk of the old build: the controls that no longer do anything, and the scenes that are still shipped and
/// that the same controls no longer lead to. Each trail is one of the new build. A problem's subject is the scene.
/// A control that now asks an SDK or a server may be sound on a phone, so it only adds a warning.
std::vector<Atlas::Failure> findBrokenControls(const std::list<Leg>& legs, Build& old, Build& fresh,
                                               std::vector<std::string>& warnings);

}  // namespace jsb::compare
