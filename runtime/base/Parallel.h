#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace jsb {

/// Calls `work(next)` on each of several cores, and waits for them. `next()` gives each number below `count` to one of
/// them, and then numbers from `count` up.
template <class Work>
void shareAmongCores(std::size_t count, const Work& work) {
  constexpr std::size_t kMostThreads = 8;
  static const std::size_t cores = std::thread::hardware_concurrency();
  std::atomic<std::size_t> taken = 0;
  const auto run = [&] { work([&taken] { return taken++; }); };
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < std::min({count, cores, kMostThreads})) helpers.push_back(std::async(run));
  run();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace jsb
