#pragma once

#include <jsb/Error.h>

#include <optional>
#include <string>

// The two ways in which code carries on after a failure that it expects. Only a `Caught` counts as one.

namespace jsb {

/// Runs the action. Gives the failure's message, or nothing if it succeeded.
template <class Caught = Error, class Action>
std::optional<std::string> failureOf(const Action& action) {
  try {
    action();
    return std::nullopt;
  } catch (const Caught& failure) {
    return failure.what();
  }
}

/// The action's result, or the fallback if it failed. The cause is dropped, so say at the call why that is right.
template <class Caught = Error, class Result, class Action>
Result valueOr(Result fallback, const Action& action) {
  failureOf<Caught>([&] { fallback = action(); });
  return fallback;
}

}  // namespace jsb
