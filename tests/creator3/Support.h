#pragma once

#include "tests/device/Support.h"

namespace jsb::testing {

/// The small Creator 3 game, with more code at the end of its main bundle.
inline Tree smallCreator3Game(std::string_view extraCode = "") {
  Tree game = readTree(sourcePath("tests/creator3/game"));
  game["assets/main/index.js"] += extraCode;
  return game;
}

inline void replaceIn(std::string& text, std::string_view old, std::string_view wanted) {
  BOOST_REQUIRE(contains(text, old));
  text.replace(text.find(old), old.size(), wanted);
}

}  // namespace jsb::testing
