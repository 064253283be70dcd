#pragma once

#include <map>
#include <optional>
#include <set>

#include "app/modules/Esbuild.h"
#include "host/BuildProfile.h"
#include "runtime/script/values/CrossContextValue.h"

namespace jsb::modules {

/// Finds a project's modules, and turns them into code that runs. It lives as long as its engine, and remembers its
/// answers. The work is done by js/project, in a context that no user's script can reach. Calls throw jsb::Error.
class ProjectTools {
 public:
  /// With an empty folder, code is kept only in memory.
  ProjectTools(se::ScriptEngine& engine, std::string cacheFolder)
      : _engine(engine), _cacheFolder(std::move(cacheFolder)) {}

  /// The real path of the file that an import names, or "".
  std::string resolve(const std::string& name, const std::string& importer);
  /// The same for its twin in a `__mocks__` folder.
  std::string resolveMock(const std::string& name, const std::string& importer);

  /// Whether it is TypeScript, JSX or an ES module. It errs towards yes, which costs only time.
  bool isModule(const std::string& path, std::string_view source);
  /// CommonJS with a source map. Classes are compiled as that generation of Creator compiles them.
  const std::string& transform(const std::string& path, const std::string& source, BuildProfile::Generation generation);

  /// Reads a file of the project, without its byte-order mark.
  std::string read(const std::string& path);

  /// Hears once of each path that an answer rests on, whether or not there is a file.
  std::function<void(const std::string& path)> onLookedAt = [](const std::string&) {};
  /// Hears when the work that a warm cache would spare begins, and when it ends.
  std::function<void(bool isCold)> onCold = [](bool) {};

 private:
  std::string call(const char* function, const se::ValueArray& arguments);
  /// Keeps any answer but "", since a test may yet write the file.
  const std::string& callOnce(const char* function, const std::string& name, const std::string& path);
  se::Value makeNative();
  void lookAt(const std::string& path);

  se::ScriptEngine& _engine;
  const std::string _cacheFolder;
  std::optional<se::CrossContextValue> _tools;
  std::optional<Esbuild> _esbuild;
  std::map<std::string, std::string> _answers;
  std::set<std::string> _lookedAt;
};

}  // namespace jsb::modules
