#pragma once

#include <boost/algorithm/string/replace.hpp>

#include "tests/device/Support.h"

namespace jsb::testing {

/// The small game as a build of that version of Creator. `script` is the game's own, and prints with `show(a, b, ...)`.
inline Tree buildOf(const std::string& version, const std::string& script, Tree files = {}) {
  Tree game = smallGame();
  game["src/cocos2d-jsb.js"] = boost::replace_first_copy(game["src/engine.js"], "2.4.0-tiny", version);
  game["src/project.js"] = script;
  game["main.js"] = R"(
    window.show = (...values) => console.log(values.map((v) => `${JSON.stringify(v)}`).join(' '));
    for (const name of ['src/settings.js', 'src/cocos2d-jsb.js', 'jsb-adapter/jsb-engine.js', 'src/project.js']) require(name);
    cc.game.run(() => cc.director.loadScene('Level1'));)";
  game["res/scenes/Level1.json"] = R"({"name": "Level1", "children": [{"name": "Canvas"}]})";
  game.erase("src/engine.js");
  files.merge(game);
  return files;
}

inline Outcome runBuild(const Tree& build, Arguments options = {}) {
  const Scratch scratch;
  options.insert(options.begin(), {"run", scratch.writeFolder("game", build)});
  return runJsb(options);
}

/// What such a build prints, with " | " between the lines. The run must pass.
inline std::string shownOn(const std::string& version, const std::string& script, const Arguments& options = {},
                           const Tree& files = {}) {
  const Outcome outcome = runBuild(buildOf(version, script, files), options);
  BOOST_TEST(outcome.status == 0, outcome.err);
  return boost::replace_all_copy(outcome.out.substr(0, outcome.out.rfind('\n')), "\n", " | ");
}

}  // namespace jsb::testing
