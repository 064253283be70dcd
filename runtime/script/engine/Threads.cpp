#include "runtime/script/engine/Threads.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include "runtime/script/engine/V8Runtime.h"

namespace se::threads {
namespace {

struct Listing {
  V8Runtime* runtime;
  bool hasThreadEnded = false;
};

struct Register {
  std::mutex mutex;
  std::vector<Listing> latestFirst;
};

/// Never destroyed, since engines may outlive the static destructors.
Register& theRegister() {
  static auto* const shared = new Register;
  return *shared;
}

template <class Predicate>
V8Runtime* findFirst(const Predicate& matches) {
  Register& all = theRegister();
  const std::lock_guard lock(all.mutex);
  const auto found = std::ranges::find_if(all.latestFirst, matches);
  return found != all.latestFirst.end() ? found->runtime : nullptr;
}

struct ThreadEnd {
  ~ThreadEnd() {
    Register& all = theRegister();
    const std::lock_guard lock(all.mutex);
    for (Listing& listing : all.latestFirst) listing.hasThreadEnded |= listing.runtime->isOnOwnThread();
  }
};

}  // namespace

Id makeId() {
  static std::atomic<Id> last = 0;
  return ++last;
}

void remember(V8Runtime& runtime) {
  static thread_local const ThreadEnd marksItsRuntimes;
  Register& all = theRegister();
  const std::lock_guard lock(all.mutex);
  std::erase_if(all.latestFirst, [&](const Listing& listing) { return listing.runtime == &runtime; });
  all.latestFirst.insert(all.latestFirst.begin(), {&runtime});
}

void forget(V8Runtime& runtime) {
  Register& all = theRegister();
  const std::lock_guard lock(all.mutex);
  std::erase_if(all.latestFirst, [&](const Listing& listing) { return listing.runtime == &runtime; });
}

bool isListed(const V8Runtime* runtime) {
  return findFirst([runtime](const Listing& listing) { return listing.runtime == runtime; }) != nullptr;
}

V8Runtime* findOwn() {
  return findFirst([](const Listing& listing) { return listing.runtime->isOnOwnThread(); });
}

V8Runtime* findAny() {
  return findFirst([](const Listing& listing) { return !listing.hasThreadEnded; });
}

}  // namespace se::threads
