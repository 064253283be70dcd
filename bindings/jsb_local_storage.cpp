#include "bindings/jsb_local_storage.h"

#include <jsb/sebind.h>

#include "runtime/base/Text.h"
#include "runtime/storage/SaveStore.h"

void jsb_register_local_storage(jsb::EmbeddedModules& modules, se::Object* global, const std::string& folder,
                                bool isTemporary) {
  using jsb::SaveStore;
  const auto store =
      std::make_shared<SaveStore>(jsb::concat(folder, SaveStore::kFileName),
                                  isTemporary ? SaveStore::Lifetime::Temporary : SaveStore::Lifetime::Kept);
  SaveStore::share(store);
  modules.provide("storage", [store]() -> se::Value {
    return sebind::object_("localStorage")
        .function("getItem", &SaveStore::getItem, store)
        .function("setItem", &SaveStore::setItem, store)
        .function("removeItem", &SaveStore::removeItem, store)
        .function("clear", &SaveStore::clear, store)
        .function("key", &SaveStore::key, store)
        .function("size", &SaveStore::size, store);
  });
  modules.expose(global, {"localStorage", "sys"}, "device/local-storage.js");
}
