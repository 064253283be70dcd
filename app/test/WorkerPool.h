#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/test/Worker.h"

namespace jsb::test {

/// Hands test files to workers. A worker that dies, or stays silent long past a step's timeout, fails its file and
/// is replaced.
class WorkerPool {
 public:
  struct Setup {
    std::size_t jobs = 1;
    /// After this many files a worker is replaced.
    std::size_t filesPerWorker = SIZE_MAX;
    /// Off under a debugger, where a script may stand still for any time.
    bool stopsStuckWorkers = true;
    Worker::Main serve;
    std::function<void(FileResult)> onFileDone;
    std::function<void(const CoveredScript&)> onCoverage;
    /// Called a few times a second with the files under way.
    std::function<void(const std::vector<const FileResult*>&)> onProgress;
  };

  explicit WorkerPool(Setup setup) : _setup(std::move(setup)) {}

  /// Returns early on an interrupt. Throws a jsb::Error if a worker finds the command line unusable.
  void run(const std::vector<std::string>& files);

 private:
  using Clock = std::chrono::steady_clock;

  struct Slot {
    std::unique_ptr<Worker> worker;
    std::size_t filesLeft = 0;
    bool isBusy = false;
    FileResult file;
    StepBegun step;
    Clock::time_point fileStart;
    Clock::time_point stepStart;
  };

  void assign(Slot& slot, const std::string& path) const;
  /// Waits for the busy slots and acts on what they say. False if none is busy, or on an interrupt.
  bool attend(std::vector<Slot>& slots);
  void read(Slot& slot);
  void handle(Slot& slot, Message message);
  void abandon(Slot& slot, Failure cause);
  void finish(Slot& slot) const;

  Setup _setup;
  Clock::time_point _nextProgress;
};

}  // namespace jsb::test
