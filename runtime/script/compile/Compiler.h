#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "runtime/script/V8.h"
#include "runtime/script/compile/CodeCache.h"

namespace se {

class V8Runtime;

/// Compiles a script once: later contexts of the isolate share it, and later processes read it from the code cache.
class Compiler {
 public:
  /// Sees the user's text of each script that is compiled, and how many characters of wrapper stand ahead of it.
  using Observer = std::function<void(int scriptId, const std::string& name, std::string_view source, int wrapper)>;

  explicit Compiler(V8Runtime& runtime) : _runtime(runtime) {}

  /// Empty after a syntax error, which is then thrown. Needs a V8Runtime::Scope.
  v8::MaybeLocal<v8::Script> compile(std::string source, const std::string& name, int wrapper = 0);

  /// Stores what was compiled from source. Doing so late includes the functions that have run. Needs a
  /// V8Runtime::Scope.
  void saveCodeCaches();

  std::optional<CodeCache> codeCache;
  /// An entry holds its script's name, so no later run could use that of a script in this folder. It may be empty.
  std::string temporaryFolder;
  /// For a script that is not in the cache.
  v8::ScriptCompiler::CompileOptions sourceOptions = v8::ScriptCompiler::kNoCompileOptions;
  /// Works only with an inspector, under which every script is compiled afresh, as counters and breakpoints need.
  Observer observer;
  /// If it is set, the scripts that it refuses are compiled as they are without an inspector.
  std::function<bool(const std::string& name)> isObserved;

 private:
  struct Compiled {
    std::string key;
    v8::Global<v8::UnboundScript> script;
    bool isShort = false;
  };

  v8::MaybeLocal<v8::UnboundScript> build(std::string source, const std::string& name, int wrapper,
                                          const std::optional<std::string>& cached, bool& usedCache);

  V8Runtime& _runtime;
  /// Their keys are the digests of their sources.
  std::unordered_map<std::string, Compiled> _byName;
  /// Their keys are the code cache's.
  std::vector<Compiled> _unsaved;
  bool _hasUsedCache = false;
};

}  // namespace se
