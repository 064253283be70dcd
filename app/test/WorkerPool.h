#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/test/Worker.h"
#include "runtime/base/SharedCounter.h"

namespace jsb::test {

/// Runs test files in workers. The runner gives each worker its first file, and the worker takes the others itself, so
/// it never waits. One that dies, or stays silent long past a step's timeout, fails its file and is replaced.
class WorkerPool {
 public:
  /// In a worker: the file to run now, which marks the one before as done. Null once the worker is to end.
  using NextFile = std::function<const std::string*()>;

  struct Setup {
    std::size_t jobs = 1;
    /// After this many files a worker is replaced.
    std::size_t filesPerWorker = SIZE_MAX;
    /// Off under a debugger, where a script may stand still for any time.
    bool stopsStuckWorkers = true;
    std::function<void(Channel&, const NextFile&)> serve;
    std::function<void(FileResult)> onFileDone;
    std::function<void(const CoveredScript&)> onCoverage;
    /// Once it is true, the files under way are dropped, and no more are begun.
    std::function<bool()> hasEnough;
    /// Called a few times a second with the files under way.
    std::function<void(const std::vector<const FileResult*>&)> onProgress;
  };

  /// `files` must outlive the pool.
  WorkerPool(Setup setup, const std::vector<std::string>& files) : _setup(std::move(setup)), _files(files) {}

  /// Returns early on an interrupt. Throws a jsb::Error if a worker finds the command line unusable.
  void run();

 private:
  struct Slot {
    /// Null while the slot is free.
    std::unique_ptr<Worker> worker;
    FileResult file;
    StepBegun step;
    Clock::time_point fileStart;
    Clock::time_point stepStart;
  };

  std::optional<std::size_t> takeFile();
  void startWorker(Slot& slot, std::size_t firstFile);
  /// The worker's side.
  void work(Channel& channel, std::size_t firstFile);
  /// Waits for the busy slots and acts on what they say. False on an interrupt.
  bool attend(std::vector<Slot>& slots);
  void read(Slot& slot);
  void handle(Slot& slot, Message message);
  void begin(Slot& slot, std::size_t file, Clock::time_point time);
  void abandon(Slot& slot, Failure cause);
  void finish(Slot& slot, Clock::time_point time) const;

  Setup _setup;
  const std::vector<std::string>& _files;
  SharedCounter _taken;
  std::vector<bool> _hasBegun = std::vector<bool>(_files.size());
  Clock::time_point _nextProgress;
};

}  // namespace jsb::test
