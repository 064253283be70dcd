#pragma once

#include <jsb/Package.h>

#include <array>
#include <map>

#include "runtime/android/AndroidManifest.h"
#include "runtime/android/JavaCode.h"
#include "runtime/files/archive/Archive.h"
#include "runtime/net/Http.h"

namespace jsb {

/// What lies beside the game in an APK, an AAB or a set of split APKs. What the package lacks, or has in a form that
/// cannot be read, refuses nothing. All but the manifest is read on first use, on the script's thread.
class AndroidApp {
 public:
  /// A file of one of the app's archives.
  struct File {
    const Archive* archive;
    const Archive::Entry* entry;
    /// As an APK would have it, without the folder of an AAB's module.
    std::string_view name;
  };

  /// `archives` are those of `package`, the base first.
  AndroidApp(std::shared_ptr<const Package> package, std::vector<const Archive*> archives,
             std::optional<AndroidManifest> manifest);

  /// Why a phone would not find the static method, as a clause; or "".
  std::string findJavaLack(const std::string& className, const std::string& method, const std::string& signature);
  /// Tells which URLs the manifest keeps from the app. Only some of a phone's HTTP clients ask whether plain HTTP is
  /// permitted.
  Request::Gate gateFor(bool asksOfCleartext);

  const std::vector<const Archive*>& archives() const { return _archives; }
  const std::optional<AndroidManifest>& manifest() const { return _manifest; }
  bool isBundle() const;
  /// Those outside `assets/`. `pattern` is a shell's, in which `*` also matches a slash.
  std::vector<File> findFiles(const char* pattern) const;
  /// What a value of the manifest comes to, in each configuration of the resources. Nothing if that is not known.
  std::vector<std::string> resolve(const std::string& value) const;

 private:
  android::JavaCode readJavaCode() const;
  Request::Gate readCleartextGate(const AndroidManifest& manifest) const;

  std::shared_ptr<const Package> _package;
  std::vector<const Archive*> _archives;
  std::optional<AndroidManifest> _manifest;
  std::optional<android::JavaCode> _java;
  /// By the call, since a game may make one in every frame.
  std::map<std::array<std::string, 3>, std::string> _javaLacks;
  std::optional<Request::Gate> _cleartextGate;
};

}  // namespace jsb
