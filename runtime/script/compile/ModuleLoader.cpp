#include "runtime/script/compile/ModuleLoader.h"

#include <jsb/Error.h>
#include <jsb/sebind.h>

#include "runtime/base/Text.h"

namespace se {

std::optional<ModuleLoader::Location> ModuleLoader::probe(const std::string& path) const {
  const auto& files = _engine.getFileOperationDelegate();
  const bool hasExtension = path.ends_with(".js") || path.ends_with(".jsc");
  for (const std::string& candidate : {hasExtension ? path : path + ".js", path + "/index.js"}) {
    const std::string fullPath = files.onGetFullPath(candidate);
    if (!fullPath.empty() && files.onCheckFileExist(fullPath)) return Location{candidate, fullPath};
  }
  return std::nullopt;
}

ModuleLoader::Location ModuleLoader::locate(const std::string& name, const std::optional<std::string>& folder) const {
  if (const auto found = probe(name)) return *found;
  std::string beside = folder.value_or("");
  if (!folder) {
    const std::string caller = _engine.describeCaller().file;
    beside = caller.substr(0, caller.rfind('/') + 1);
  }
  if (!beside.empty() && !beside.ends_with('/')) beside += '/';
  if (const auto found = probe(beside + name)) return *found;
  throw jsb::Error(
      jsb::concat("cannot find the module ", name, " on the search paths", beside.empty() ? "" : " or in ", beside));
}

Value ModuleLoader::require(const std::string& name, const std::optional<std::string>& folder) {
  const Location location = locate(name, folder);
  // Entering it before it runs ends a cycle with the exports so far.
  const auto [entry, isNew] = _modules.try_emplace(location.fullPath);
  if (isNew) entry->second = sebind::makeObject({{"exports", sebind::makeObject()}});
  const Value module = entry->second;
  try {
    if (isNew) run(location, module);
  } catch (...) {
    _modules.erase(location.fullPath);
    throw;
  }
  return module.toObject()->get("exports");
}

void ModuleLoader::run(const Location& location, const Value& module) {
  const std::optional<std::string> source = _engine.readScript(location.path);
  if (!source) throw jsb::Error("cannot read the module " + location.fullPath);
  const Value exports = module.toObject()->get("exports");
  const Value body =
      compileFunction(_engine, {*source, "exports, module", location.fullPath, _scope(location.fullPath)});
  body.toObject()->invoke({exports, module}, exports.toObject());
}

}  // namespace se
