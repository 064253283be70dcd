#include <jsb/Events.h>

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace jsb::detail {

class Channel {
 public:
  std::mutex mutex;
  std::uint64_t latest = 0;
  std::map<std::uint64_t, std::shared_ptr<const Hear>> listeners;
};

Channel& channelOf(const std::type_info& event) {
  static std::mutex mutex;
  static auto* const channels = new std::map<std::type_index, Channel>;  // Static listeners leave at exit.
  const std::lock_guard lock(mutex);
  return (*channels)[event];
}

std::uint64_t subscribe(Channel& channel, Hear hear) {
  const std::lock_guard lock(channel.mutex);
  channel.listeners.emplace(++channel.latest, std::make_shared<const Hear>(std::move(hear)));
  return channel.latest;
}

void unsubscribe(Channel& channel, std::uint64_t subscription) {
  std::unique_lock lock(channel.mutex);
  // What it captured goes after the lock does, since that may hold listeners too.
  const auto removed = channel.listeners.extract(subscription);
  lock.unlock();
}

bool hasListeners(Channel& channel) {
  const std::lock_guard lock(channel.mutex);
  return !channel.listeners.empty();
}

void broadcast(Channel& channel, const void* arguments) {
  std::unique_lock lock(channel.mutex);
  const std::uint64_t last = channel.latest;
  // A listener may add and remove listeners, itself included.
  for (auto next = channel.listeners.begin(); next != channel.listeners.end() && next->first <= last;) {
    auto [subscription, hear] = std::pair(next->first, next->second);
    lock.unlock();
    (*std::exchange(hear, nullptr))(arguments);
    lock.lock();
    next = channel.listeners.upper_bound(subscription);
  }
}

}  // namespace jsb::detail
