#pragma once

#include <map>
#include <string>

namespace jsb::test {

/// Has esbuild turn TypeScript and `import` into CommonJS with a source map, and caches the result.
class Transpiler {
 public:
  /// With an empty folder, results last only as long as this object.
  explicit Transpiler(std::string cacheFolder) : _cacheFolder(std::move(cacheFolder)) {}

  /// It errs towards yes, which costs only time.
  static bool isNeeded(std::string_view path, std::string_view source);
  /// Throws a jsb::Error with esbuild's message, which names the file and the line.
  const std::string& transpile(const std::string& path, const std::string& source);

 private:
  std::string runEsbuild(const std::string& path, const std::string& source) const;

  std::string _cacheFolder;
  std::string _program;
  /// What tells this esbuild from another.
  std::string _programStamp;
  /// By the key of each.
  std::map<std::string, std::string> _results;
};

}  // namespace jsb::test
