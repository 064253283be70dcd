#pragma once

#include <string>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "tests/support/Checks.h"
#include "tests/support/Process.h"

namespace jsb::testing {

/// The small game, with more code at the end of its project script.
inline Tree smallGame(std::string_view extraCode = "") {
  Tree game = readTree(sourcePath("tests/device/game"));
  game["src/project.js"] += extraCode;
  return game;
}

/// The same with a loader of assets, which `jsb check` needs.
inline Tree checkableGame(std::string_view extraCode = "") {
  Tree game = smallGame(extraCode);
  game["src/settings.js"] += "window._CCSettings.rawAssets = {assets: {}};";
  game["src/engine.js"] += readFile(sourcePath("tests/app/check/loaders.js"));
  return game;
}

/// What a plain script prints, less the last line end. The run must pass.
inline std::string printedBy(const std::string& script, const Arguments& options = {}, Tree files = {}) {
  const Outcome outcome = runScript(script, options, std::move(files));
  BOOST_TEST(outcome.status == 0, outcome.err);
  return outcome.out.substr(0, outcome.out.size() - (outcome.out.empty() ? 0 : 1));
}

/// The same for a script that prints with `show(a, b, ...)`, which writes a line of JSON values.
inline std::string shownBy(const std::string& script, const Arguments& options = {}, Tree files = {}) {
  const std::string show =
      "const show = (...values) => console.log(values.map((v) => `${JSON.stringify(v)}`).join(' '));";
  return printedBy(show + script, options, std::move(files));
}

}  // namespace jsb::testing
