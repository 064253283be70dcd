#include <jsb/sebind.h>

#include "bindings/Parts.h"
#include "bindings/TakenText.h"
#include "runtime/base/Text.h"
#include "runtime/storage/SaveStore.h"

void jsb::registerLocalStorage(EmbeddedModules& modules, se::Object* global, const Install& install) {
  const auto lifetime = install.isTemporary ? SaveStore::Lifetime::Temporary : SaveStore::Lifetime::Kept;
  const auto store = std::make_shared<SaveStore>(concat(install.savesFolder, SaveStore::kFileName), lifetime);
  SaveStore::share(store);
  modules.provide("storage", [store]() -> se::Value {
    return sebind::object_("localStorage")
        .function("getItem", &SaveStore::getItem, store)
        .function("setItem", [store](const std::string& key, const TakenText& value) { store->setItem(key, value); })
        .function("removeItem", &SaveStore::removeItem, store)
        .function("clear", &SaveStore::clear, store)
        .function("key", &SaveStore::key, store)
        .function("size", &SaveStore::size, store);
  });
  modules.expose(global, {"localStorage", "sys"}, "device/local-storage.js");
}
