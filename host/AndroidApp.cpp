#include "host/AndroidApp.h"

#include <fnmatch.h>
#include <jsb/Log.h>

#include <algorithm>

#include "runtime/android/NetworkSecurityConfig.h"
#include "runtime/android/Resources.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/net/Url.h"

namespace jsb {
namespace {

constexpr int kFirstSdkWithoutCleartext = 28;
constexpr std::uint64_t kMostDexBytes = 256 << 20;

/// Gives the file's name to what `read` throws.
template <class Read>
void readAppFile(const AndroidApp::File& file, const Read& read) {
  std::string bytes = file.archive->read(*file.entry);
  if (const auto failure = failureOf([&] { read(std::move(bytes)); })) throw Error(concat(file.name, ": ", *failure));
}

}  // namespace

AndroidApp::AndroidApp(std::shared_ptr<const Package> package, std::vector<const Archive*> archives,
                       std::optional<AndroidManifest> manifest)
    : _package(std::move(package)), _archives(std::move(archives)), _manifest(std::move(manifest)) {}

bool AndroidApp::isBundle() const { return _archives.front()->find(AndroidManifest::kNameInBundle) != nullptr; }

std::vector<AndroidApp::File> AndroidApp::findFiles(const char* pattern) const {
  const bool hasModules = isBundle();
  std::vector<File> found;
  for (const Archive* archive : _archives) {
    for (const Archive::Entry& entry : archive->entries()) {
      const std::string_view name = entry.name.substr(hasModules ? entry.name.find('/') + 1 : 0);
      if (!entry.isDirectory && !name.starts_with("assets/") &&
          ::fnmatch(pattern, std::string(name).c_str(), FNM_EXTMATCH) == 0)
        found.push_back({archive, &entry, name});
    }
  }
  return found;
}

std::vector<std::string> AndroidApp::resolve(const std::string& value) const {
  if (!value.starts_with('@')) return {value};
  std::vector<std::string> values;
  for (const File& table : findFiles("resources.@(arsc|pb)")) {
    const auto failure = failureOf(
        [&] { readAppFile(table, [&](const std::string& bytes) { values = android::resolve(bytes, value); }); });
    if (failure) logWarning("a value of the manifest is not checked: " + *failure);
    if (!values.empty()) break;
  }
  return values;
}

/// A packer puts its own Application in the dex files, which decrypts the others when the app starts.
android::JavaCode AndroidApp::readJavaCode() const {
  android::JavaCode code;
  std::uint64_t total = 0;
  for (const File& file : findFiles(isBundle() ? "dex/classes*([0-9]).dex" : "classes*([0-9]).dex")) {
    total += std::min(file.archive->size(*file.entry), kMostDexBytes + 1);
    if (total > kMostDexBytes) throw Error("the dex files are over the limit of " + describeSize(kMostDexBytes));
    readAppFile(file, [&](std::string bytes) { code.files.emplace_back(std::move(bytes)); });
  }
  if (_manifest && !_manifest->activity.empty() && code.hasClass(_manifest->application) &&
      !code.hasClass(_manifest->activity)) {
    throw Error(concat("the dex files lack ", _manifest->activity, ", so the app seems to be packed"));
  }
  return code;
}

std::string AndroidApp::findJavaLack(const std::string& className, const std::string& method,
                                     const std::string& signature) {
  const auto [known, isNew] = _javaLacks.try_emplace({className, method, signature});
  std::string& lack = known->second;
  if (!isNew) return lack;
  const auto failure = failureOf([&] {
    if (!_java) _java = readJavaCode();
    if (!_java->files.empty()) lack = _java->findLack(className, method, signature);
  });
  if (failure) {
    _java.emplace();
    logWarning("calls of Java are not checked: " + *failure);
  }
  return lack;
}

/// A configuration overrides `usesCleartextTraffic`. Where resources differ between phones, one that permits will do.
Request::Gate AndroidApp::readCleartextGate(const AndroidManifest& manifest) const {
  const bool byDefault = manifest.targetSdk < kFirstSdkWithoutCleartext;
  std::vector<android::NetworkSecurityConfig> configs;
  std::string cause;
  if (!manifest.networkSecurityConfig.empty()) {
    const std::vector<std::string> names = resolve(manifest.networkSecurityConfig);
    for (const File& file : findFiles("*.xml")) {
      if (std::ranges::count(names, file.name) == 0) continue;
      readAppFile(file, [&](const std::string& bytes) { configs.emplace_back(bytes, byDefault); });
      cause = concat("the network security configuration, ", file.name, ", forbids plain HTTP to that host");
    }
  } else if (!manifest.usesCleartextTraffic.empty()) {
    for (const std::string& value : resolve(manifest.usesCleartextTraffic))
      configs.emplace_back(android::isTrue(value));
    cause = "the manifest's android:usesCleartextTraffic forbids plain HTTP";
  } else {
    configs.emplace_back(byDefault);
    cause = concat("an app that targets API level ", manifest.targetSdk,
                   " may use plain HTTP only if its manifest sets android:usesCleartextTraffic");
  }
  return [configs, cause](const Url& url) {
    const auto permits = [&url](const auto& config) { return config.permitsCleartext(url.host); };
    return url.scheme != "http" || configs.empty() || std::ranges::any_of(configs, permits) ? "" : cause;
  };
}

Request::Gate AndroidApp::gateFor(bool asksOfCleartext) {
  if (!_manifest) return nullptr;
  if (!_manifest->mayUseNetwork)
    return [](const Url&) { return "the manifest does not ask for the permission android.permission.INTERNET"; };
  if (!asksOfCleartext) return nullptr;
  if (!_cleartextGate) {
    Request::Gate& gate = _cleartextGate.emplace();
    if (const auto failure = failureOf([&] { gate = readCleartextGate(*_manifest); }))
      logWarning("plain HTTP is not checked: " + *failure);
  }
  return *_cleartextGate;
}

}  // namespace jsb
