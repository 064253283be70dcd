#include "host/BuildProfile.h"

#include <fnmatch.h>
#include <jsb/FileUtils.h>

#include <algorithm>

#include "runtime/files/Path.h"
#include "runtime/jsc/ScriptSource.h"
#include "runtime/update/Manifest.h"

namespace jsb {
namespace {

// Shell patterns, in which `*` also matches a slash. A hash may stand before any extension.
constexpr const char* kEngineBundle = "src/cocos2d-jsb*.js?(c)";
constexpr const char* kEngineScripts =
    "@(jsb-adapter/|src/@(cocos2d-jsb|physics.|settings.|anysdk/)|assets/internal/)*";
constexpr const char* kGameScripts = "@(src/project|assets/*/index)*.js?(c)";
/// Creator asks for these even if the build has left them out.
constexpr const char* kOptionalScripts =
    "@(src/anysdk/|jsb-adapter/engine/jsb-@(cocosanalytics|dragonbones|editbox|particle|spine|videoplayer|webview))*";
constexpr const char* kAssets =
    "@(res/@(import|raw-assets|raw-internal)/*|subpackages/*|assets/*/@(import/*|native/*|config*.json))";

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

}  // namespace

BuildProfile BuildProfile::of(const std::shared_ptr<const Package>& package, std::string entry) {
  FileUtils files;
  files.setPackage(package);
  const auto hasScript = [&files](const char* name) { return !ScriptSource(files).locate(name).empty(); };
  const FileUtils::Paths sources = files.listFiles("src");
  const auto findSource = [&sources](const char* pattern) {
    const auto found = std::ranges::find_if(sources, std::bind_front(matches, pattern));
    return found != sources.end() ? *found : "";
  };

  BuildProfile profile{
      .entry = std::move(entry), .hasOwnBuiltin = hasScript(kBuiltin), .engineBundle = findSource(kEngineBundle)};
  if (!findSource("src/system.bundle.*").empty()) {
    profile.generation = Generation::Creator3;
  } else if (!profile.hasOwnBuiltin && !findSource("src/jsb_polyfill.*").empty()) {
    profile.generation = Generation::Creator1;
  } else if (plainScriptName(profile.entry) == kUsualEntry &&
             (hasScript("jsb-adapter/jsb-engine.js") || hasScript("jsb-adapter/engine/index.js") ||
              (profile.hasOwnBuiltin && !profile.engineBundle.empty()))) {
    profile.generation = Generation::Creator2;
  }
  return profile;
}

bool BuildProfile::isEngineScript(std::string_view path) {
  return paths::isInPackage(path) && matches(kEngineScripts, path);
}

bool BuildProfile::isEngineBundle(std::string_view path) { return matches(kEngineBundle, path); }

bool BuildProfile::isNeeded(const LoadFailure& failure) {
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

std::string BuildProfile::phoneV8(std::string_view engineVersion) {
  for (const auto& [first, v8] : kPhoneV8s) {
    if (compareVersions(engineVersion, first) >= 0) return v8;
  }
  return "6";
}

}  // namespace jsb
