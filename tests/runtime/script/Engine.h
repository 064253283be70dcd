#pragma once

#include <jsb/SeApi.h>

#include "tests/support/Checks.h"

namespace jsb::testing {

/// A started engine that keeps its uncaught errors.
struct Engine {
  Engine() {
    engine.setErrorCallback([this](const se::ScriptError& error) { errors.push_back(error); });
    engine.start();
  }

  se::Object* global() const { return engine.getGlobalObject(); }

  se::Value value(const std::string& script) {
    se::Value result;
    engine.evalString(script.c_str(), -1, &result, "test.js");
    return result;
  }

  /// The script's result as text, or the text of what it threw.
  std::string eval(const std::string& script) {
    const std::size_t before = errors.size();
    const se::Value result = value(script);
    return errors.size() > before ? errors.back().message : result.toStringForce();
  }

  se::ScriptEngine engine;
  std::vector<se::ScriptError> errors;
};

}  // namespace jsb::testing
