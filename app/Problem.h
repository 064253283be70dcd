#pragma once

#include <jsb/se/ScriptEngine.h>

namespace jsb {

/// An error of a script, as a run or a test reports it.
struct Problem {
  std::string message;
  std::string stack = {};
  /// How often it came.
  std::uint64_t count = 1;
};

/// What a call of console.error says. The stack is the one in its text, else that of an Error among its arguments,
/// else the caller's.
Problem describeLogged(se::ScriptEngine& engine, const std::string& text, const se::ValueArray& arguments);

}  // namespace jsb
