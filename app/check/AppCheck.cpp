#include "app/check/AppCheck.h"

#include <algorithm>
#include <set>

#include "runtime/android/NativeLibrary.h"
#include "runtime/android/Resources.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/files/Path.h"

namespace jsb {
namespace {

using AppFiles = std::vector<AndroidApp::File>;

constexpr std::uint64_t kLargePageBytes = 16 << 10;

void refuseApp(Verdict& verdict, std::string_view subject, const std::string& cause) {
  verdict.add({Problem::Kind::RefusedByPhone, concat(subject, cause), {}, std::string(subject)});
}

void checkNames(const Archive& archive, Verdict& verdict) {
  std::set<std::pair<std::string_view, bool>> seen;
  for (const Archive::Entry& entry : archive.entries()) {
    if (!seen.emplace(entry.name, entry.isDirectory).second)
      refuseApp(verdict, entry.name, concat(" is in ", archive.name(), " twice, so Android refuses to install it"));
  }
}

/// A phone takes all of its libraries from the one folder that suits it best.
void checkEngineLibrary(const AndroidApp& app, const AndroidManifest& manifest, const AppFiles& libraries,
                        Verdict& verdict) {
  const std::vector<std::string> names = app.resolve(manifest.engineLibrary);
  if (names.empty() || names.front().empty()) return;
  std::set<std::string_view> folders;
  for (const AndroidApp::File& library : libraries) folders.insert(paths::folderOf(library.name));
  if (folders.contains("lib/armeabi-v7a/")) folders.erase("lib/armeabi/");
  for (const std::string_view folder : folders) {
    const std::string wanted = concat(folder, "lib", names.front(), ".so");
    if (folder.starts_with("lib/mips") || std::ranges::count(libraries, wanted, &AndroidApp::File::name) > 0) continue;
    refuseApp(verdict, wanted,
              concat(" is absent, though the manifest names it and ", folder,
                     " has other libraries, so the app cannot start on such a phone"));
  }
}

/// A library that is not extracted is mapped from where it lies in the APK.
void checkAlignment(const AndroidApp::File& library, bool isMappedInPlace, Verdict& verdict) {
  const auto& [archive, entry, name] = library;
  const std::optional<std::uint64_t> place = archive->placeIfStored(*entry);
  if (isMappedInPlace && !place)
    refuseApp(verdict, name,
              " is compressed, though android:extractNativeLibs is false, so Android refuses to install it");
  const auto alignment = android::segmentAlignmentOf(archive->readStart(*entry, android::kLibraryHeadBytes));
  const char* const harm = ", so it does not load on a phone with pages of 16 KB, which Google Play requires";
  if (alignment.value_or(kLargePageBytes) < kLargePageBytes) {
    logWarning(concat(name, " has segments that are aligned to ", describeSize(*alignment), harm));
  } else if (alignment && isMappedInPlace && place.value_or(0) % kLargePageBytes != 0) {
    logWarning(concat(name, " is not aligned to 16 KB within the APK", harm));
  }
}

}  // namespace

void checkAndroidApp(const AndroidApp& app, Verdict& verdict) {
  for (const Archive* archive : app.archives()) checkNames(*archive, verdict);
  const AppFiles libraries = app.findFiles("lib/+([!/])/+([!/]).so");
  const std::optional<AndroidManifest>& manifest = app.manifest();
  if (manifest) checkEngineLibrary(app, *manifest, libraries, verdict);
  const bool areMappedInPlace = manifest && !app.isBundle() && !android::isTrue(manifest->extractNativeLibs);
  for (const AndroidApp::File& library : libraries) {
    if (const auto failure = failureOf([&] { checkAlignment(library, areMappedInPlace, verdict); }))
      refuseApp(verdict, library.name, " cannot be read: " + *failure);
  }
}

}  // namespace jsb
