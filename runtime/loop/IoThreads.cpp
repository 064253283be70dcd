#include "runtime/loop/IoThreads.h"

#include <map>
#include <mutex>

namespace jsb {
namespace {

struct IoThreadList {
  std::mutex mutex;
  std::map<const void*, std::function<void()>> endings;
};

/// It is never destroyed, since a static queue may go later.
IoThreadList& ioThreadList() {
  static auto* const list = new IoThreadList;
  return *list;
}

}  // namespace

void listIoThread(const void* queue, std::function<void()> end) {
  const std::lock_guard lock(ioThreadList().mutex);
  end ? void(ioThreadList().endings[queue] = std::move(end)) : void(ioThreadList().endings.erase(queue));
}

void restIoThreads() {
  const std::lock_guard lock(ioThreadList().mutex);
  for (const auto& [queue, end] : ioThreadList().endings) end();
}

}  // namespace jsb
