#include <jsb/Log.h>
#include <jsb/sebind.h>

#include "bindings/Parts.h"
#include "bindings/TakenText.h"
#include "runtime/base/Text.h"
#include "runtime/storage/SaveStore.h"

namespace jsb {
namespace {

/// Android reads a row through a window of 2 MiB, which also holds its own index. Cocos swallows the error.
constexpr std::size_t kLongestAndroidSave = (2 << 20) - 512;

/// There the saves are Java's, which keeps them outside the writable folder.
bool isAndroidBuild(const Services& services) {
  return services.device.platform.os == "Android" && services.link.hasCreator();
}

/// SQLite's journal and log have the file's name, with a suffix.
bool isSavesFile(const std::string& savesFolder, const std::string& path) {
  const std::optional<std::string> name = paths::canonicalName(path);
  const std::string saves = paths::canonicalName(concat(savesFolder, SaveStore::kFileName)).value_or("");
  return path.starts_with('/') && name && (name == saves || name->starts_with(saves + '-'));
}

/// Whether the phone could read the value back. If not, the game fails.
bool checkReadable(const Services& services, const std::string& key, const std::string& value) {
  if (value.size() <= kLongestAndroidSave || !isAndroidBuild(services)) return true;
  logError(
      concat("localStorage: the save \"", key,
             "\" is too large for Android, which reads back null for a value of 2 MiB; split it, or write a file"));
  return false;
}

}  // namespace

void registerLocalStorage(EmbeddedModules& modules, se::Object* global, const Services& services) {
  const Install& install = services.install;
  const auto lifetime = install.isTemporary ? SaveStore::Lifetime::Temporary : SaveStore::Lifetime::Kept;
  const auto store = std::make_shared<SaveStore>(concat(install.savesFolder, SaveStore::kFileName), lifetime);
  SaveStore::share(store);
  services.link.isGuardedSave = [&services](const std::string& path) {
    return isAndroidBuild(services) && isSavesFile(services.install.savesFolder, path);
  };
  modules.provide("storage", [store, &services]() -> se::Value {
    const auto getItem = [store, &services](const std::string& key) {
      std::optional<std::string> value = store->getItem(key);
      if (value && !checkReadable(services, key, *value)) value.reset();
      return value;
    };
    const auto setItem = [store, &services](const std::string& key, const TakenText& value) {
      checkReadable(services, key, value);
      store->setItem(key, value);
    };
    return sebind::object_("localStorage")
        .function("getItem", getItem)
        .function("setItem", setItem)
        .function("removeItem", &SaveStore::removeItem, store)
        .function("clear", &SaveStore::clear, store)
        .function("key", &SaveStore::key, store)
        .function("size", &SaveStore::size, store);
  });
  modules.expose(global, {"localStorage", "sys"}, "device/local-storage.js");
}

}  // namespace jsb
