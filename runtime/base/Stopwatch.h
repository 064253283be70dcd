#pragma once

#include <chrono>
#include <utility>

namespace jsb {

/// Real time, on a clock that every process shares and that never goes back.
inline double steadySeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class Stopwatch {
 public:
  double seconds() const { return steadySeconds() - _start; }
  /// Gives the seconds, and starts again.
  double lap() {
    const double start = std::exchange(_start, steadySeconds());
    return _start - start;
  }

 private:
  double _start = steadySeconds();
};

}  // namespace jsb
