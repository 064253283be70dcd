#pragma once

#include <jsb/FileUtils.h>
#include <jsb/se/ScriptEngine.h>

namespace jsb {

/// An embedder's additions to the jsb command.
struct Extensions {
  /// Run in every new VM, after jsb's own modules and before any script.
  std::vector<se::ScriptEngine::RegisterCallback> modules = {};
  /// Makes each FileUtils that the command uses, as `FileUtils::create<Mine>` does.
  std::function<std::unique_ptr<FileUtils>()> makeFileUtils = [] { return FileUtils::create(); };
};

/// The whole jsb command. Returns its exit status. Call it before starting any thread: `jsb test` forks.
int runCommand(int argc, const char* const* argv, const Extensions& extensions = {});

}  // namespace jsb
