#pragma once

#include <nlohmann/json.hpp>

namespace jsb::play {

/// What the page says. js/pages/play.js has the types, and which fields each uses.
struct Message {
  std::string type;
  std::string text = {};
  /// A pointer, a node, a frame or a speed.
  double id = 0;
  /// In the screen's pixels.
  double x = 0;
  double y = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Message, type, text, id, x, y)

}  // namespace jsb::play
