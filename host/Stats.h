#pragma once

#include <array>
#include <cstdint>
#include <nlohmann/json.hpp>

namespace jsb {

/// What a game costs at one moment. js/creator/engine.d.ts says what each figure counts.
struct Stats {
  /// Which of the dearer figures to work out. The others of them are 0.
  struct Choice {
    /// Draw calls and triangles.
    bool draws = true;
    /// It takes a full collection of garbage, which is tens of milliseconds.
    bool heap = true;
    bool listeners = true;
  };

  struct Figure {
    const char* name;
    std::uint64_t Stats::*value;
  };

  std::uint64_t nodes = 0;
  std::uint64_t drawCalls = 0;
  std::uint64_t triangles = 0;
  std::uint64_t textureBytes = 0;
  std::uint64_t heapBytes = 0;
  std::uint64_t listeners = 0;

  /// Those that users see, and may set a budget for.
  static constexpr std::array<Figure, 5> kFigures{{{"nodes", &Stats::nodes},
                                                   {"drawCalls", &Stats::drawCalls},
                                                   {"triangles", &Stats::triangles},
                                                   {"textureBytes", &Stats::textureBytes},
                                                   {"heapBytes", &Stats::heapBytes}}};
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stats, nodes, drawCalls, triangles, textureBytes, heapBytes, listeners)

}  // namespace jsb
