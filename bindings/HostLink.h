#pragma once

#include <functional>
#include <string>

#include "runtime/script/compile/FunctionSource.h"

namespace jsb {

/// A file that a script asked for and did not get. The host decides whether that matters.
struct LoadFailure {
  enum class Kind {
    MissingScript,
    EmptyScript,
    Media,  ///< An image, a font or a sound.
    File,   ///< Text or bytes that came back empty, or JSON that does not parse.
  };

  Kind kind;
  /// As the script gave it.
  std::string name;
  /// "NAME: cause", if the file was read and could not be decoded.
  std::string message = {};
};

/// How the modules that scripts see reach their host.
struct HostLink {
  /// What scripts have asked for. The host acts on it between frames.
  bool wantsRestart = false;
  bool wantsClose = false;

  /// The name of the `.json` file that a script read last, so that a failure to parse it can be traced.
  std::string latestJsonFile;
  std::function<void(const LoadFailure&)> onLoadFailure = [](const LoadFailure&) {};
  /// The names that the module at a full path has in scope, besides the globals.
  std::function<se::Names(const std::string&)> namesForModule = [](const std::string&) { return se::Names(); };
};

}  // namespace jsb
