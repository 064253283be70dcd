#pragma once

// The native code that every contender binds, and the clock that times them.

#include <algorithm>
#include <chrono>
#include <fstream>
#include <sstream>
#include <string>

namespace work {

inline double add(double a, double b) { return a + b; }

inline std::string greet(const std::string& name) { return "Hi, " + name; }

struct Counter {
  double step(double amount, bool isUp) { return total += isUp ? amount : -amount; }
  double total = 0;
};

struct Named {
  std::string name;
};

/// Its Counter is not its first base, so a cast has to move the pointer.
struct NamedCounter : Named, Counter {};

inline double nanoseconds() {
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// The time of one `call(i)`, in the quickest of several batches.
template <class Call>
double timeEach(const Call& call) {
  constexpr int kBatches = 10;
  constexpr int kCalls = 20'000;
  double least = 1e18;
  for (int batch = 0; batch < kBatches; ++batch) {
    const double start = nanoseconds();
    for (int i = 0; i < kCalls; ++i) call(i);
    least = std::min(least, (nanoseconds() - start) / kCalls);
  }
  return least;
}

inline std::string readFile(const char* path) { return (std::ostringstream() << std::ifstream(path).rdbuf()).str(); }

}  // namespace work
