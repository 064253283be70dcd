#include "bindings/EmbeddedModules.h"

#include <jsb/Error.h>
#include <jsb/sebind.h>

#include "runtime/base/Text.h"
#include "runtime/script/compile/FunctionSource.h"
#include "runtime/script/compile/Snapshot.h"

namespace jsb {
namespace {

constexpr std::string_view kModuleParameters = "exports, require, module";
constexpr std::string_view kPreload =
    "const loader = {}; bodies['jsb:loader.js'](loader); return loader.preload(bodies);";

std::vector<std::string_view> scriptsIn(std::string_view folder) {
  std::vector<std::string_view> names = splitLines(embeddedScriptNames());
  std::erase_if(names, [folder](std::string_view name) { return !name.starts_with(folder); });
  return names;
}

}  // namespace

void EmbeddedModules::preload(se::ScriptEngine& engine, std::string_view entry) {
  const auto functionOf = [](std::string_view name) {
    return se::SnapshotRecipe::Function{concat("jsb:", name), {"exports", "require", "module"}, embeddedScript(name)};
  };
  se::SnapshotRecipe recipe{{"jsb:preload", {"bodies"}, kPreload}, {functionOf(entry), functionOf("loader.js")}};
  for (const std::string_view name : scriptsIn(entry.substr(0, entry.rfind('/') + 1))) {
    if (name != entry) recipe.others.push_back(functionOf(name));
  }
  se::startFromSnapshot(engine, std::move(recipe));
}

void EmbeddedModules::keepLoadable(std::string_view folder) {
  sebind::object_ bodies;
  for (const std::string_view name : scriptsIn(folder)) bodies.value(concat("jsb:", name), fetch(std::string(name)));
  _loader.toObject()->get("keepOnly").toObject()->invoke({bodies});
}

void EmbeddedModules::compileAhead(std::string_view start) {
  for (const std::string_view name : scriptsIn(start))
    se::compileFunction(_engine, {embeddedScript(name), kModuleParameters, concat("jsb:", name), {}, true});
}

se::Value EmbeddedModules::require(const std::string& name) {
  if (!_require.isObject()) {
    _loader = se::snapshotResult(_engine);
    if (!_loader.isObject()) {
      _loader = sebind::makeObject();
      fetch("loader.js").toObject()->invoke({_loader});
    }
    sebind::object_(_loader.toObject()).function("fetch", &EmbeddedModules::fetch, this);
    _require = _loader.toObject()->get("load");
  }
  return _require.toObject()->invoke({se::Value(name)});
}

se::Value EmbeddedModules::call(const std::string& module, const char* function, const se::ValueArray& arguments) {
  return require(module).toObject()->get(function).toObject()->invoke(arguments);
}

se::Value EmbeddedModules::fetch(const std::string& name) {
  if (const auto provider = _providers.find(name); provider != _providers.end()) return provider->second();
  const std::string_view source = embeddedScript(name);
  if (source.empty()) throw Error("there is no embedded module " + name);
  return _engine.compileFunction(source, kModuleParameters, "jsb:" + name);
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
