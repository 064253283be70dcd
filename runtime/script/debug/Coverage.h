#pragma once

#include <jsb/se/ScriptEngine.h>

#include <map>
#include <optional>

#include "runtime/script/debug/Inspector.h"

namespace se {

/// V8's precise block coverage of the scripts that are compiled while this object lives. It must go before its engine.
class Coverage {
 public:
  /// Offsets count UTF-16 code units from the start of `Script::source`.
  struct Range {
    int start;
    int end;
    std::uint64_t count;
  };
  struct Function {
    std::string name;
    /// The whole function, then the blocks within it whose count differs, outer ones first.
    std::vector<Range> ranges;
  };
  struct Script {
    std::string name;
    std::string source;
    /// The top level comes first. A function inside one that never ran is left out.
    std::vector<Function> functions;
  };

  struct Place {
    std::string script;
    int offset;
  };

  /// Throws jsb::Error if this V8 has no inspector. With `isWanted` it tells only which functions have run, each once,
  /// and only in the scripts with those names, which is much faster.
  explicit Coverage(ScriptEngine& engine, const std::function<bool(const std::string&)>& isWanted = nullptr);
  ~Coverage();

  /// The counts since the last call, which restart from zero. Call it before each cleanup.
  std::vector<Script> take();

  /// Where a function's parameters begin. Nothing unless it is in a script that is counted.
  std::optional<Place> placeOf(const Value& function);

 private:
  struct Source {
    std::string name;
    std::string text;
    int wrapper;
    int length;
    /// Found on first use.
    std::vector<int> lineStarts = {};
  };

  ScriptEngine& _engine;
  std::unique_ptr<Inspector::Session> _session;
  std::map<int, Source> _sources;
};

}  // namespace se
