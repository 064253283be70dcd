#include "app/rehearse/UpdateReview.h"

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/net/Url.h"

namespace jsb {
namespace {

std::string hostOf(const std::string& url) { return Url::parse(url).value_or(Url()).host; }

bool isThisMachine(std::string_view host) {
  return host == "localhost" || host.starts_with("127.") || host == "[::1]" || host == "0.0.0.0";
}

}  // namespace

void judgeServers(const InstalledUpdate& update, Verdict& verdict) {
  const Manifest& from = *update.from;
  const Manifest& to = *update.to;
  const std::set<std::string> known{hostOf(from.remoteManifestUrl), hostOf(from.remoteVersionUrl),
                                    hostOf(from.packageUrl)};
  const auto isNew = [&known](const std::string& url) {
    return !url.empty() && (hostOf(url).empty() || !known.contains(hostOf(url)));
  };
  const auto describe = [&](const char* key, const std::string& url, const std::string& earlier) {
    return concat(update.manifestPath, ": its ", key, ", ", url, ", is on another host than the game's own, ", earlier);
  };

  const char* consequence = ", so players who take this update would look there for every later one";
  if (isNew(to.remoteManifestUrl)) {
    verdict.add({Problem::Kind::RedirectingUpdate,
                 describe("remoteManifestUrl", to.remoteManifestUrl, from.remoteManifestUrl) + consequence});
  } else if (isNew(to.remoteVersionUrl)) {
    verdict.add({Problem::Kind::RedirectingUpdate,
                 describe("remoteVersionUrl", to.remoteVersionUrl, from.remoteVersionUrl) + consequence});
  } else if (isNew(to.packageUrl)) {
    // Files often move to another CDN. The rehearsal answered the URL itself, so it cannot tell whether that one will.
    const std::string message = describe("packageUrl", to.packageUrl, from.packageUrl);
    isThisMachine(hostOf(to.packageUrl)) ? verdict.add({Problem::Kind::RedirectingUpdate, message})
                                         : logWarning(message);
  }
  if (to.remoteManifestUrl.empty() && !from.remoteManifestUrl.empty()) {
    logWarning(update.manifestPath + ": it has no remoteManifestUrl, so players who take it may find no later update");
  }
}

void warnOfNewEngine(const InstalledUpdate& update, Application& application) {
  const ScriptSource& scripts = application.scripts();
  for (const std::string& path : update.paths) {
    if (!isScriptName(path)) continue;
    const bool isBundle = BuildProfile::isEngineBundle(path);
    const std::string packagedPath =
        isBundle ? application.game().profile.engineBundle : scripts.locate(concat(paths::kPackageRoot, path));
    if (packagedPath.empty()) continue;
    try {
      const std::string script = scripts.readLocated(update.to->root + path);
      const std::string version = BuildProfile::declaredVersion(script);
      if (!isBundle && version.empty()) continue;
      const std::string packaged = scripts.readLocated(packagedPath);
      const std::string packagedVersion = BuildProfile::declaredVersion(packaged);
      if (!version.empty() && !packagedVersion.empty() && version != packagedVersion) {
        logWarning(concat(path, ": the update changes the engine's version from ", packagedVersion, " to ", version,
                          ", but a phone keeps the native code of ", packagedVersion, " and its V8 ",
                          BuildProfile::phoneV8(packagedVersion),
                          ", which can crash the game; ship a new app instead"));
      } else if (isBundle && (version.empty() || packagedVersion.empty()) && script != packaged) {
        logWarning(path +
                   ": the update replaces the engine; if its version is another, a phone's native code may not fit");
      }
    } catch (const Error&) {
      // A script that cannot be read is for the boot to report.
    }
  }
}

}  // namespace jsb
