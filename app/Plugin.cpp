#include "app/Plugin.h"

#include <dlfcn.h>
#include <jsb/Events.h>
#include <jsb/Plugin.h>

#include <boost/core/demangle.hpp>
#include <filesystem>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// Loading a library runs its static constructors, which may crash if they were compiled against other headers.
void checkPluginStamp(const std::string& path) {
  constexpr std::string_view kPrefix = JSB_PLUGIN_STAMP_PREFIX;
  const std::string bytes = readFile(path);
  const std::size_t stamp = bytes.find(kPrefix);
  if (!bytes.starts_with("\x7F"
                         "ELF"))
    throw Error(concat(path, " is not a Linux shared library; build it with jsb_add_plugin"));
  if (stamp == std::string::npos) {
    throw Error(concat(path,
                       " lacks the symbol jsb_plugin_register; name its function with JSB_PLUGIN, from <jsb/Plugin.h>, "
                       "or with CC_PLUGIN_ENTRY"));
  }
  const std::string_view version = bytes.c_str() + stamp + kPrefix.size();
  if (version == JSB_BUILD_VERSION) return;
  throw Error(
      concat(path, " was built for jsb version ", version, ", and this is ", JSB_BUILD_VERSION, "; build it again"));
}

std::string describeLoadFailure(const std::string& path, const std::string& cause) {
  constexpr std::string_view kUndefined = "undefined symbol: ";
  const std::size_t mark = cause.find(kUndefined);
  if (mark == std::string::npos) return concat("cannot load ", path, ": ", cause);
  return concat(path, " needs the symbol ", boost::core::demangle(cause.c_str() + mark + kUndefined.size()),
                ", which neither it nor jsb defines");
}

template <class Function>
Function* findSymbol(void* library, const char* name) {
  return reinterpret_cast<Function*>(::dlsym(library, name));
}

}  // namespace

void loadPlugin(const std::string& path, Extensions& extensions) {
  checkPluginStamp(path);
  void* library = ::dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW);
  if (library == nullptr) throw Error(describeLoadFailure(path, ::dlerror()));
  auto* registerAll = findSymbol<bool(se::Object*)>(library, "jsb_plugin_register");
  if (registerAll != nullptr) {
    extensions.modules.emplace_back([registerAll, path](se::Object* global) {
      if (!registerAll(global)) throw Error(concat("the plug-in ", path, " failed to register"));
      return true;
    });
  } else if (!events::LoadPlugins::isHeard()) {  // Each CC_PLUGIN_ENTRY began to listen as the library was loaded.
    throw Error(concat(path, " does not export the symbol jsb_plugin_register"));
  }
  if (auto* make = findSymbol<FileUtils*()>(library, "jsb_plugin_make_file_utils")) {
    extensions.makeFileUtils = [make] { return std::unique_ptr<FileUtils>(make()); };
  }
}

}  // namespace jsb
