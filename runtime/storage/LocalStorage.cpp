#include <jsb/LocalStorage.h>
#include <jsb/Log.h>

#include "runtime/base/Attempt.h"
#include "runtime/storage/SaveStore.h"

namespace jsb {
namespace {

/// The store behind the free functions: a running game's, or one that localStorageInit made and `owned` keeps.
struct SharedStore {
  std::mutex mutex;
  std::weak_ptr<SaveStore> current;
  std::shared_ptr<SaveStore> owned;
};

SharedStore& sharedStore() {
  static SharedStore shared;
  return shared;
}

void ownStore(std::shared_ptr<SaveStore> store) {
  const std::lock_guard lock(sharedStore().mutex);
  sharedStore().current = sharedStore().owned = std::move(store);
}

std::shared_ptr<SaveStore> currentStore() {
  const std::lock_guard lock(sharedStore().mutex);
  if (auto store = sharedStore().current.lock()) return store;
  if (sharedStore().owned) return sharedStore().owned;
  throw Error("localStorage is not open: call localStorageInit first");
}

template <class Action>
bool withStore(Action action) {
  const auto failure = failureOf([&] { action(*currentStore()); });
  if (failure) logError(*failure);
  return !failure;
}

}  // namespace

void SaveStore::share(const std::shared_ptr<SaveStore>& store) {
  const std::lock_guard lock(sharedStore().mutex);
  sharedStore().current = store;
}

void localStorageInit(const std::string& path) { ownStore(std::make_shared<SaveStore>(path)); }

void localStorageFree() { ownStore(nullptr); }

bool localStorageSetItem(const std::string& key, const std::string& value) {
  return withStore([&](SaveStore& store) { store.setItem(key, value); });
}

bool localStorageGetItem(const std::string& key, std::string* value) {
  std::optional<std::string> found;
  withStore([&](SaveStore& store) { found = store.getItem(key); });
  if (found) *value = *found;
  return found.has_value();
}

bool localStorageRemoveItem(const std::string& key) {
  return withStore([&](SaveStore& store) { store.removeItem(key); });
}

bool localStorageClear() {
  return withStore([](SaveStore& store) { store.clear(); });
}

bool localStorageGetKey(int index, std::string* key) {
  return withStore([&](SaveStore& store) { *key = store.key(static_cast<std::uint32_t>(index)); });
}

bool localStorageGetLength(int& length) {
  return withStore([&](SaveStore& store) { length = static_cast<int>(store.size()); });
}

}  // namespace jsb
