#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace jsb::play {

/// What a person has done, as the statements of a test.
struct Recording {
  static constexpr std::size_t kMostLines = 10'000;

  struct Line {
    std::string code;
    /// The frames that are played before it.
    std::uint64_t idleFrames = 0;
    /// It sums up the line before and itself, as a tap does a finger that comes down and lifts.
    bool replacesLast = false;
    /// A check of the screen has the PNG that it expects, and no code.
    std::shared_ptr<const std::string> picture = {};
  };

  enum class Form { Test, StartModule };

  void add(Line line);
  /// The PNGs by their files' names.
  std::map<std::string, std::shared_ptr<const std::string>> pictures() const;
  /// In TypeScript. `start` is the module that it goes on from, or "". A start module leaves out checks of the screen.
  std::string write(Form form, const std::string& title, const std::string& start) const;

  std::vector<Line> lines;
  /// Those since the last line.
  std::uint64_t idleFrames = 0;
  /// All since the launch.
  std::uint64_t frames = 0;
  /// The game ended by itself, after the last line began.
  bool hasQuit = false;
};

}  // namespace jsb::play
