#pragma once

#include <jsb/Package.h>

#include <string_view>

#include "bindings/HostLink.h"
#include "bindings/NativeSide.h"

namespace jsb {

/// What kind of build a package is, and what the names of Creator's files mean.
struct BuildProfile {
  enum class Generation { Plain, Creator1, Creator2, Creator3 };

  static constexpr const char* kBuiltin = "jsb-adapter/jsb-builtin.js";
  /// The newest version of Creator that jsb has been held against.
  static constexpr const char* kNewestKnownVersion = "3.8.8";
  static constexpr const char* kUsualEntry = "main.js";
  /// The global that an engine defines. While there is none, it is pointless to ask js/creator for an engine.
  static constexpr const char* kEngineGlobal = "cc";
  /// The file in the writable folder in which the engine lists its downloads, by their full paths.
  static constexpr const char* kDownloadList = "gamecaches/cacheList.json";

  /// Goes by the package's files alone. A lone script is plain, whatever lies beside it.
  static BuildProfile of(const std::shared_ptr<const Package>& package, std::string entry);

  /// Whether a lone script is one that only the tests' loader can run, such as TypeScript.
  static bool isModuleName(std::string_view path);
  /// Whether a script is Creator's own, and not the game's.
  static bool isEngineScript(std::string_view path);
  /// Whether it is the one that holds the engine proper.
  static bool isEngineBundle(std::string_view path);
  /// Whether it is one of those into which Creator packs the game's own classes.
  static bool holdsGameClasses(std::string_view path);
  /// Whether a sound Creator build always has the file that failed to load. It need not have the adapter's optional
  /// modules, the Node modules that libraries probe for, or a file outside the package.
  static bool isNeeded(const LoadFailure& failure);
  /// The name that a script has in a build without the option MD5 Cache or encryption.
  static std::string plainScriptName(std::string_view path);
  /// The folder of the bundle or subpackage that has this file of the package, or else its topmost folder, or ".".
  static std::string bundleFolderOf(std::string_view name);
  /// The version in `ENGINE_VERSION = "2.4.6"` or the like; "" if the script declares none.
  static std::string declaredVersion(std::string_view script);
  /// The V8 in the native code of that version of Creator, such as "8.0".
  static std::string phoneV8(std::string_view engineVersion);

  Generation generation = Generation::Plain;
  NativeSide nativeSide = NativeSide::Creator2;
  /// The script that runs first, and the one that follows it.
  std::string builtin = kBuiltin;
  std::string entry = kUsualEntry;
  bool hasOwnBuiltin = false;
  /// The full path of the engine's bundle, or "".
  std::string engineBundle = {};
  /// The version of Creator that the build's settings state, or "".
  std::string statedVersion = {};
  /// Whether those of Creator 3 say that it is a debug build.
  bool isDebug = false;
  /// Why jsb cannot run the build, as in "is a Cocos Creator 1.x build"; or "".
  std::string refusal = {};
};

}  // namespace jsb
