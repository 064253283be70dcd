#pragma once

#include <functional>
#include <string>

#include "runtime/files/Path.h"
#include "runtime/script/compile/FunctionSource.h"
#include "runtime/update/Manifest.h"

namespace jsb {

/// A file that a script asked for and did not get. The host decides whether that matters.
struct LoadFailure {
  enum class Kind {
    MissingScript,
    EmptyScript,
    Media,    ///< An image, a font or a sound.
    File,     ///< Text or bytes that came back empty, or JSON that does not parse.
    Refused,  ///< An asset or a scene that the build does not list. It has a message, and no file.
  };

  Kind kind;
  /// As the script gave it.
  std::string name;
  /// "NAME: cause", if the file was read and could not be decoded.
  std::string message = {};
};

/// How the modules that scripts see reach their host.
struct HostLink {
  static constexpr std::string_view kNewestVersion = "999";

  /// What scripts have asked for. The host acts on it between frames.
  bool wantsRestart = false;
  bool wantsClose = false;
  /// Why the game cannot be played at all, once a module has found that. The host then gives up.
  std::string refusal;
  /// As the user gave it.
  std::string packagePath;

  /// Empty until the engine's script has been read.
  std::string creatorVersion;
  /// Stands for it until then. A package with no engine gets the newest phone.
  std::string_view assumedVersion = kNewestVersion;
  /// Whether the phone is that of this version of Creator, or of a later one.
  bool isCreatorFrom(std::string_view version) const {
    return compareVersions(creatorVersion.empty() ? assumedVersion : creatorVersion, version) >= 0;
  }
  bool hasCreator() const { return !isCreatorFrom(kNewestVersion); }
  /// Whether the script at a full path belongs to a test, though it lies in the package.
  std::function<bool(const std::string&)> isTestScript = [](const std::string&) { return false; };
  /// Only then are the game's native calls kept, for a test to read.
  bool isUnderTest = false;

  /// The name of the `.json` file that a script read last, so that a failure to parse it can be traced.
  std::string latestJsonFile;
  std::function<void(const LoadFailure&)> onLoadFailure = [](const LoadFailure&) {};
  /// Hears of something that the game asks for, and that a phone would refuse.
  std::function<void(const std::string&)> onRefusal = [](const std::string&) {};
  /// Given a class, a static method and its signature, says why the app has no such method, or gives "".
  std::function<std::string(const std::string&, const std::string&, const std::string&)> findJavaLack =
      [](const auto&...) { return ""; };
  /// Whether a path is that of the saves, on a phone that keeps them out of the scripts' reach.
  std::function<bool(const std::string&)> isGuardedSave = [](const std::string&) { return false; };
  /// The names that the module at a full path has in scope, besides the globals.
  std::function<se::Names(const std::string&)> namesForModule = [](const std::string&) { return se::Names(); };
};

/// Whether a script, named by its full path, is the game's. Preludes, tests and jsb's own modules are not.
inline bool isGameScript(const HostLink& link, std::string_view writablePath, const std::string& path) {
  return (paths::isInPackage(path) || path.starts_with(writablePath)) && !link.isTestScript(path);
}

}  // namespace jsb
