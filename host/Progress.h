#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

namespace jsb {

/// How far a game has come, over all its boots.
struct Progress {
  /// What holds for one boot alone.
  struct Boot {
    bool hasEngine = false;
    bool hasHadScene = false;
    bool hasHadActiveNode = false;
    /// The engine's own count of frames.
    double engineFrames = 0;
    bool hasAdvanced = false;
    /// For how many ticks that count has stood still under a scene.
    std::uint64_t stalledTicks = 0;
  };

  std::uint64_t ticks = 0;
  std::uint64_t restarts = 0;
  std::optional<std::string> engineVersion;
  /// The first scene, the latest, and all that have run.
  std::optional<std::string> launchScene;
  std::optional<std::string> scene;
  std::set<std::string> scenes;
  Boot boot;
};

}  // namespace jsb
