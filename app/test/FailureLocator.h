#pragma once

#include <jsb/se/ScriptEngine.h>

#include <string>
#include <string_view>

#include "host/Playthrough.h"
#include "runtime/jsc/ScriptSource.h"

namespace jsb::test {

/// jsb's own scripts have names that are no paths.
inline bool isUsersScript(std::string_view name) { return name.starts_with('/') || name.starts_with("@assets/"); }

/// The frames of an Error that lie in the user's scripts. `text` is its `stack`, which is the only source for the
/// callers that are waiting at an `await`, and for an object that merely looks like an Error.
Stack usersFramesOf(se::ScriptEngine& engine, const se::Value& error, std::string_view text);

/// Text past `limit` bytes is cut, with a note that names the limit.
std::string clipped(std::string_view text, std::size_t limit);

/// Makes a problem point at the user's own code.
class FailureLocator {
 public:
  FailureLocator(const Playthrough& playthrough, const std::string& key, bool revealsSource)
      : _scripts(playthrough.application.files(), key),
        _mapper(playthrough.application.files(), _scripts, &playthrough.transformedScripts),
        _revealsSource(revealsSource) {}

  /// Whether a script's text, and that of its sources, must stay out of every report.
  bool isSecret(const std::string& script) const { return !_revealsSource && _scripts.isEncrypted(script); }

  StackFrame inSource(const StackFrame& built) { return _mapper.map(built); }
  Problem locate(Problem problem);

 private:
  /// `position` is `built`, or what a source map makes of it.
  std::string excerptAt(const StackFrame& built, const StackFrame& position);

  ScriptSource _scripts;
  StackMapper _mapper;
  const bool _revealsSource;
};

}  // namespace jsb::test
