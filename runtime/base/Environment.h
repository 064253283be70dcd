#pragma once

#include <cstdlib>
#include <string>

namespace jsb {

/// Empty if the variable is not set. CI systems set a variable that has no value to the empty text, so the two mean the
/// same.
inline std::string environmentValue(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace jsb
