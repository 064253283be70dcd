#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "host/Application.h"
#include "runtime/script/debug/Coverage.h"

namespace jsb::explore {

/// Where a method is written. It is the same in every process, so V8's coverage tells whether the method has run, and
/// the game's own functions are left as they are.
struct MethodPlace {
  std::string script;
  int offset = 0;

  /// `functions` is by script, then by where each function starts: whether it has run.
  bool hasRun(const std::map<std::string, std::map<int, bool>>& functions) const;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MethodPlace, script, offset)

/// By the class's name, then by the method's.
using ComponentClasses = std::map<std::string, std::map<std::string, MethodPlace>>;

/// Those that the running game has defined so far, in the scripts that `coverage` counts.
ComponentClasses findComponentClasses(Application& application, se::Coverage& coverage);

}  // namespace jsb::explore
