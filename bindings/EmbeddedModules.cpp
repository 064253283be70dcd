#include "bindings/EmbeddedModules.h"

#include <jsb/Error.h>
#include <jsb/sebind.h>

namespace jsb {

se::Value EmbeddedModules::require(const std::string& name) {
  if (!_require.isObject()) {
    const se::Value loader = sebind::makeObject();
    fetch("loader.js").toObject()->invoke({loader});
    const sebind::object_ host = sebind::object_().function("fetch", &EmbeddedModules::fetch, this);
    _require = loader.toObject()->get("createRequire").toObject()->invoke({host.get()->get("fetch")});
  }
  return _require.toObject()->invoke({se::Value(name)});
}

se::Value EmbeddedModules::fetch(const std::string& name) {
  if (const auto provider = _providers.find(name); provider != _providers.end()) return provider->second();
  const std::string_view source = embeddedScript(name);
  if (source.empty()) throw Error("there is no embedded module " + name);
  return _engine.compileFunction(source, "exports, require, module", "jsb:" + name);
}

void EmbeddedModules::provide(const std::string& name, std::function<se::Value()> make) {
  _providers["native:" + name] = std::move(make);
}

void EmbeddedModules::expose(se::Object* owner, std::string_view name, std::string module) {
  owner->defineLazyProperty(name, [this, name = std::string(name), module = std::move(module)] {
    return require(module).toObject()->get(name);
  });
}

void EmbeddedModules::expose(se::Object* owner, std::initializer_list<std::string_view> names,
                             const std::string& module) {
  for (const std::string_view name : names) expose(owner, name, module);
}

}  // namespace jsb
