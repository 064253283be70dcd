#include "app/test/Watcher.h"

#include <jsb/Error.h>
#include <sys/stat.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "app/test/Discovery.h"
#include "host/Interrupts.h"

namespace jsb::test {
namespace {

constexpr std::chrono::milliseconds kWatchInterval{200};

std::string resolvedPath(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path), ignored);
}

}  // namespace

Watcher::Watcher(std::vector<std::string> paths, const std::vector<std::string>& outputs)
    : _paths(std::move(paths)), _outputs{resolvedPath("/dev/stdout") + '/', resolvedPath("/dev/stderr") + '/'} {
  for (const std::string& output : outputs) _outputs.push_back(std::filesystem::path(resolvedPath(output)) / "");
  timespec_get(&_seenAt, TIME_UTC);
  _seen = take();
}

void Watcher::follow(const std::set<std::string>& files) {
  _followed.insert(files.begin(), files.end());
  for (const auto& [path, stamp] : take()) {
    if (std::pair(get<2>(stamp), get<3>(stamp)) < std::pair(_seenAt.tv_sec, _seenAt.tv_nsec))
      _seen.try_emplace(path, stamp);
  }
}

Watcher::Snapshot Watcher::take() const {
  Snapshot snapshot;
  const auto note = [&](const std::filesystem::path& file) {
    const std::string inside = file.native() + '/';
    struct stat status {};
    if (std::ranges::any_of(_outputs, [&](const std::string& output) { return inside.starts_with(output); })) return;
    if (stat(file.c_str(), &status) != 0 || S_ISDIR(status.st_mode)) return;
    snapshot[file] = {status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
  };
  for (const std::string& path : _paths) {
    try {
      forEachFile(resolvedPath(path), note);
    } catch (const Error&) {
      snapshot[path] = {};  // A build may be replacing it: that is a change like any other.
    }
  }
  std::ranges::for_each(_followed, note);
  return snapshot;
}

bool Watcher::waitForChange() {
  for (bool hasChanged = false; pendingInterrupt() == 0;) {
    std::this_thread::sleep_for(kWatchInterval);
    timespec_get(&_seenAt, TIME_UTC);
    const Snapshot earlier = std::exchange(_seen, take());
    const bool isSame = earlier == _seen;
    if (isSame && hasChanged) return true;
    hasChanged = !isSame;
  }
  return false;
}

}  // namespace jsb::test
