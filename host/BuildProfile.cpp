#include "host/BuildProfile.h"

#include <fnmatch.h>
#include <jsb/FileUtils.h>

#include <algorithm>

#include "host/BuildSettings.h"
#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/jsc/ScriptSource.h"
#include "runtime/update/Manifest.h"

namespace jsb {
namespace {

// Shell patterns, in which `*` also matches a slash. A hash may stand before any extension.
constexpr const char* kEngineBundle = "src/@(cocos2d-jsb*|cocos-js/cc?(.*)).js?(c)";
constexpr const char* kEngineScripts =
    "@(jsb-adapter/|assets/internal/|application.|"
    "src/@(cocos2d-jsb|physics.|settings.|anysdk/|cocos-js/|system.bundle.|polyfills.bundle.|application.))*";
constexpr const char* kGameScripts = "@(src/project|src/chunks/|assets/*/index)*.js?(c)";
/// Creator asks for these even if the build has left them out.
constexpr const char* kOptionalScripts =
    "@(src/anysdk/|jsb-adapter/engine/jsb-@(cocosanalytics|dragonbones|editbox|particle|spine|videoplayer|webview))*";
constexpr const char* kAssets =
    "@(res/@(import|raw-assets|raw-internal)/*|subpackages/*|assets/*/@(import/*|native/*|?(cc.)config*.json)|"
    "src/@(@(settings|import-map)*.json|effect*.bin|cocos-js/*))";
/// The builtin of Creator 3.6 and later.
constexpr const char* kWebAdapter = "jsb-adapter/web-adapter.js";
constexpr const char* kVersionsThatRun = "; jsb runs builds of Creator 2.x, and of 3.3 and later";

/// Each V8, behind the first version of Creator that has it.
constexpr std::pair<std::string_view, const char*> kPhoneV8s[] = {
    {"3.8.2", "11.6"}, {"3.4", "9.1"}, {"2.4", "8.0"}, {"2.1.4", "7.5"}};

std::string_view withoutPackageRoot(std::string_view path) {
  return paths::isInPackage(path) ? path.substr(paths::kPackageRoot.size()) : path;
}

bool matches(const char* pattern, std::string_view path) {
  const std::string name = paths::canonicalName(withoutPackageRoot(path)).value_or("");
  return ::fnmatch(pattern, name.c_str(), FNM_EXTMATCH) == 0;
}

bool isNeededScript(std::string_view name) {
  // A bundler passes on a relative name that it could not resolve, as it does for the adapter's optional modules.
  if (name.starts_with('.') && !matches("@(src|assets)/*", name)) return false;
  return (name.ends_with(".js") || name.ends_with(".jsc")) && !matches(kOptionalScripts, name);
}

std::string refusalOf(const BuildSettings& settings, NativeSide side) {
  const std::string version = settings.engineVersion();
  if (version.empty() ? side == NativeSide::Creator3Mirrors : compareVersions(version, "3.3") < 0) {
    return concat("is a Cocos Creator ", version.empty() ? "3.0" : version,
                  " build, and 3.0 to 3.2 have a native side of their own", kVersionsThatRun);
  }
  if (settings.physicsEngine() != "physics-physx") return "";
  return "uses PhysX, which is native code that jsb lacks; Bullet, cannon.js and Box2D run";
}

}  // namespace

BuildProfile BuildProfile::of(const std::shared_ptr<const Package>& package, std::string entry) {
  FileUtils files;
  files.setPackage(package);
  const auto hasScript = [&files](const char* name) { return !ScriptSource(files).locate(name).empty(); };
  FileUtils::Paths sources = files.listFiles("src");
  const auto findSource = [&sources](const char* pattern) {
    const auto found = std::ranges::find_if(sources, std::bind_front(matches, pattern));
    return found != sources.end() ? *found : "";
  };

  BuildProfile profile{.entry = std::move(entry), .hasOwnBuiltin = hasScript(kBuiltin)};
  const bool hasUsualEntry = plainScriptName(profile.entry) == kUsualEntry;
  const bool hasNativeNodes = hasScript(kWebAdapter) || hasScript("jsb-adapter/engine-adapter.js");
  const bool isCreator3 = hasNativeNodes || !findSource("src/@(system.bundle.*|cocos-js)").empty();
  if (isCreator3) std::ranges::copy(files.listFiles("src/cocos-js"), std::back_inserter(sources));
  profile.engineBundle = findSource(kEngineBundle);

  if (isCreator3 && hasUsualEntry) {
    profile.generation = Generation::Creator3;
    profile.nativeSide = hasNativeNodes ? NativeSide::Creator3Nodes : NativeSide::Creator3Mirrors;
    profile.builtin = hasNativeNodes ? kWebAdapter : kBuiltin;
    profile.hasOwnBuiltin = true;  // jsb's own could not stand in for it.
    if (const BuildSettings settings(files, ""); settings.isReadable()) {
      profile.statedVersion = settings.engineVersion();
      profile.isDebug = settings.isDebug();
      profile.refusal = refusalOf(settings, profile.nativeSide);
    }
    if (!files.isDirectoryExist("jsb-adapter")) {
      profile.refusal =
          "is a Cocos Creator 3 build with no jsb-adapter folder, so it is not one for a phone or a desktop";
    }
  } else if (!profile.hasOwnBuiltin && !findSource("src/jsb_polyfill.*").empty()) {
    profile.generation = Generation::Creator1;
    profile.refusal = concat("is a Cocos Creator 1.x build (it has src/jsb_polyfill.js)", kVersionsThatRun);
  } else if (hasUsualEntry && (hasScript("jsb-adapter/jsb-engine.js") || hasScript("jsb-adapter/engine/index.js") ||
                               (profile.hasOwnBuiltin && !profile.engineBundle.empty()))) {
    profile.generation = Generation::Creator2;
  }
  return profile;
}

bool BuildProfile::isModuleName(std::string_view path) {
  return ::fnmatch("*.@(ts|[cm][jt]s|[jt]sx)", std::string(path).c_str(), FNM_EXTMATCH) == 0;
}

bool BuildProfile::isEngineScript(std::string_view path) {
  return paths::isInPackage(path) && matches(kEngineScripts, path);
}

bool BuildProfile::isEngineBundle(std::string_view path) { return matches(kEngineBundle, path); }

bool BuildProfile::holdsGameClasses(std::string_view path) {
  return matches(kGameScripts, path) || matches("subpackages/*.js?(c)", path);
}

bool BuildProfile::isNeeded(const LoadFailure& failure) {
  if (failure.kind == LoadFailure::Kind::Refused) return true;
  const std::string& name = failure.name;
  if (name.empty() || name.starts_with('/') || name.find("://") != std::string::npos) return false;
  switch (failure.kind) {
    case LoadFailure::Kind::MissingScript:
      return isNeededScript(name);
    case LoadFailure::Kind::EmptyScript:
      // A plug-in script of the game's may well be empty.
      return isNeededScript(name) && (matches(kGameScripts, name) || matches(kEngineScripts, name));
    case LoadFailure::Kind::File:
      return matches(kAssets, name);
    case LoadFailure::Kind::Media:
    case LoadFailure::Kind::Refused:
      break;
  }
  return true;
}

std::string BuildProfile::plainScriptName(std::string_view path) {
  std::string name(withoutPackageRoot(path));
  if (name.ends_with(".jsc")) name.pop_back();
  const bool hasHash = matches("*.[0-9a-f][0-9a-f][0-9a-f][0-9a-f]+([0-9a-f]).js", name);
  return hasHash ? name.substr(0, name.rfind('.', name.rfind('.') - 1)) + ".js" : name;
}

std::string BuildProfile::bundleFolderOf(std::string_view name) {
  const std::size_t top = name.find('/');
  const bool isInBundle = matches("@(assets|subpackages|remote)/*/*", std::string(name));
  return std::string(top == name.npos ? "." : name.substr(0, isInBundle ? name.find('/', top + 1) : top));
}

std::string BuildProfile::declaredVersion(std::string_view script) {
  for (const std::string_view name : {"ENGINE_VERSION", "engineVersion"}) {
    for (std::size_t at = script.find(name); at != script.npos; at = script.find(name, at + 1)) {
      const std::string_view rest = script.substr(at + name.size(), 64);
      const std::size_t open = rest.find_first_not_of(" =:");
      const std::size_t close = rest.find_first_of("'\"", open + 1);
      const bool isQuoted = open != rest.npos && close != rest.npos && (rest[open] == '"' || rest[open] == '\'');
      const bool isAssigned = isQuoted && rest.substr(0, open).find("==") == rest.npos && open > 0;
      if (isAssigned && std::isdigit(static_cast<unsigned char>(rest[open + 1])) != 0) {
        return std::string(rest.substr(open + 1, close - open - 1));
      }
    }
  }
  return "";
}

std::string BuildProfile::phoneV8(std::string_view engineVersion) {
  for (const auto& [first, v8] : kPhoneV8s) {
    if (compareVersions(engineVersion, first) >= 0) return v8;
  }
  return "6.5";
}

}  // namespace jsb
