#pragma once

#include <sys/mman.h>

#include <atomic>
#include <memory>

#include "runtime/base/File.h"

namespace jsb {

/// A count from 0 that this process shares with those that it forks.
class SharedCounter {
 public:
  SharedCounter() {
    void* page = ::mmap(nullptr, sizeof(Count), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED) throwSystemError("map", "memory to share with other processes");
    _count.reset(new (page) Count(0));
  }

  /// Gives each number once.
  std::size_t take() { return (*_count)++; }
  /// Gives the count, and starts again.
  std::size_t reset() { return _count->exchange(0); }

 private:
  using Count = std::atomic<std::size_t>;
  static_assert(Count::is_always_lock_free, "a lock would belong to one process");
  struct Unmap {
    void operator()(Count* count) const { ::munmap(count, sizeof *count); }
  };

  std::unique_ptr<Count, Unmap> _count;
};

}  // namespace jsb
