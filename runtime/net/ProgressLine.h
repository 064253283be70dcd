#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <mutex>

namespace jsb {

/// One line that counts the bytes of a long download, on a terminal only. Scripts cannot show it
/// themselves, since their clock stands still meanwhile. Any thread may call it.
class ProgressLine {
 public:
  explicit ProgressLine(std::FILE* stream = stderr);

  void transferBegan();
  void received(std::uint64_t bytes);
  /// The line is erased when the last transfer ends, so that it never mixes with other output.
  void transferEnded();

 private:
  using Clock = std::chrono::steady_clock;

  std::FILE* _terminal;  ///< Null if the stream is not one
  std::mutex _mutex;
  int _running = 0;
  std::uint64_t _bytes = 0;
  std::uint64_t _finished = 0;
  bool _visible = false;
  Clock::time_point _nextDraw;
  Clock::time_point _lastEnd;
};

}  // namespace jsb
