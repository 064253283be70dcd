#pragma once

#include <jsb/FileUtils.h>

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>

#include "runtime/files/FileSystem.h"
#include "runtime/files/lookup/PathCache.h"
#include "runtime/files/lookup/SearchRules.h"

namespace jsb {

struct FileUtils::State {
  struct Settings {
    SearchRules rules;
    FileSystem files;
    std::optional<std::string> writablePath;
  };

  /// A snapshot: it never changes, so a call sees the old settings or the new ones, whole, and holds no lock.
  std::shared_ptr<const Settings> settings() const {
    const std::lock_guard lock(_mutex);
    return _settings;
  }

  /// Publishes the settings that `edit` has changed. They are copied first only if someone holds a snapshot.
  template <class Edit>
  void change(Edit edit) {
    const std::lock_guard lock(_mutex);
    // Taking a reference, as `use_count` does not, orders the edit after the last holder's reads.
    auto edited = _settings.use_count() == 1 ? _settings : std::make_shared<Settings>(*_settings);
    edit(*edited);
    _settings = std::move(edited);
    cache->clear();
  }

  void setTaskQueue(std::shared_ptr<TaskQueue> queue);
  /// Runs `work` on the task queue and hands its result to `done`.
  template <class Result, class Work>
  void runAsync(Work work, Callback<Result> done);
  /// Likewise for `read(path)`. An empty path, which is a failed lookup, gives the empty Result.
  template <class Result, class Read>
  void readAsync(std::string path, Read read, Callback<Result> done);
  void waitForAsyncWork();

  const std::shared_ptr<PathCache> cache = std::make_shared<PathCache>();
  std::atomic<bool> logsMisses = false;

 private:
  std::mutex _asyncMutex;
  std::condition_variable _asyncFinished;
  size_t _asyncRunning = 0;
  std::shared_ptr<TaskQueue> _tasks;

  mutable std::mutex _mutex;
  std::shared_ptr<Settings> _settings = std::make_shared<Settings>();
};

}  // namespace jsb
