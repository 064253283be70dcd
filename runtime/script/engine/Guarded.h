#pragma once

#include <jsb/Log.h>

#include "runtime/base/Text.h"

namespace se {

/// For an embedder's code whose failure must not leave a teardown half done. `who` is "a finalizer".
template <class Action>
void logIfThrows(const char* who, const Action& action) {
  try {
    action();
  } catch (const std::exception& error) {
    jsb::logError(jsb::concat(who, " threw: ", error.what()));
  } catch (...) {
    jsb::logError(jsb::concat(who, " threw something that is no std::exception"));
  }
}

}  // namespace se
