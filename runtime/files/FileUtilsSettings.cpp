// FileUtils: its lifetime, its set-up and its search settings.
#include <algorithm>
#include <cerrno>

#include "runtime/base/Environment.h"
#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"
#include "runtime/files/FileUtilsState.h"
#include "runtime/files/disk/Disk.h"

namespace jsb {
namespace {

std::string defaultWritablePath() {
  const std::string config = environmentValue("XDG_CONFIG_HOME");
  const std::string base = config.starts_with('/') ? config : environmentValue("HOME") + "/.config";
  return concat(paths::asFolder(base), program_invocation_short_name, '/');
}

const Value& memberOf(const Value& map, std::string_view key) {
  if (map.getType() != Value::Type::MAP) return Value::Null;
  const auto found = map.asValueMap().find(key);
  return found != map.asValueMap().end() ? found->second : Value::Null;
}

}  // namespace

FileUtils::FileUtils() : _state(std::make_shared<State>()) {}

FileUtils::~FileUtils() { waitForAsyncWork(); }

bool FileUtils::init() {
  _state->change([](State::Settings& settings) {
    settings.rules.setSearchPaths({});
    settings.rules.setResolutions({});
  });
  return true;
}

void FileUtils::setPackage(std::shared_ptr<const Package> package) {
  _state->change([&](State::Settings& settings) { settings.files.setPackage(std::move(package)); });
}

void FileUtils::setAccessPolicy(AccessPolicy policy) {
  _state->change([&](State::Settings& settings) { settings.files.setPolicy(std::move(policy)); });
}

AccessPolicy FileUtils::getAccessPolicy() const { return _state->settings()->files.policy(); }

std::string FileUtils::getWritablePath() const {
  const auto settings = _state->settings();
  if (settings->writablePath) return *settings->writablePath;
  std::string path = defaultWritablePath();
  if (settings->files.policy().canWrite(path)) {
    orElse(false, [&] { return disk::createDirectories(path), true; });
  }
  return path;
}

void FileUtils::setWritablePath(const std::string& path) {
  _state->change([&](State::Settings& settings) { settings.writablePath = path; });
}

void FileUtils::setPopupNotify(bool notify) { _state->logsMisses = notify; }

bool FileUtils::isPopupNotify() const { return _state->logsMisses; }

void FileUtils::setSearchPaths(const Paths& paths) {
  std::deque<SearchRules::Given> given;
  for (const std::string& path : paths) given.push_back({path, isAbsolutePath(path)});
  _state->change([&](State::Settings& settings) { settings.rules.setSearchPaths(std::move(given)); });
}

void FileUtils::addSearchPath(const std::string& path, bool front) {
  const SearchRules::Given given{path, isAbsolutePath(path)};
  _state->change([&](State::Settings& settings) { settings.rules.addSearchPath(given, front); });
}

void FileUtils::removeSearchPath(const std::string& path) {
  const SearchRules::Given given{path, isAbsolutePath(path)};
  _state->change([&](State::Settings& settings) { settings.rules.removeSearchPath(given); });
}

void FileUtils::removeAllPaths() {
  _state->change([](State::Settings& settings) { settings.rules.removeAllSearchPaths(); });
}

const FileUtils::Paths& FileUtils::getSearchPaths() const {
  return lend(Lent::SearchPaths, SearchRules::pathsOf(_state->settings()->rules.searchPaths()));
}

const FileUtils::Paths& FileUtils::getOriginalSearchPaths() const {
  return lend(Lent::OriginalSearchPaths, _state->settings()->rules.givenSearchPaths());
}

void FileUtils::setSearchResolutionsOrder(const Paths& folders) {
  _state->change([&](State::Settings& settings) { settings.rules.setResolutions(folders); });
}

void FileUtils::addSearchResolutionsOrder(const std::string& folder, bool front) {
  _state->change([&](State::Settings& settings) { settings.rules.addResolution(folder, front); });
}

const FileUtils::Paths& FileUtils::getSearchResolutionsOrder() const {
  return lend(Lent::Resolutions, SearchRules::pathsOf(_state->settings()->rules.resolutions()));
}

void FileUtils::setDefaultResourceRootPath(const std::string& path) {
  _state->change([&](State::Settings& settings) { settings.rules.setRoot(path); });
}

std::string FileUtils::getDefaultResourceRootPath() const { return _state->settings()->rules.root(); }

void FileUtils::setFilenameLookupDictionary(const ValueMap& aliases) {
  _state->change([&](State::Settings& settings) { settings.rules.setAliases(aliases); });
}

void FileUtils::loadFilenameLookupDictionaryFromFile(const std::string& name) {
  const Value file = readPlist(name, Value::Type::MAP);
  if (file.isNull()) return;
  const Value& aliases = memberOf(file, "filenames");
  if (memberOf(memberOf(file, "metadata"), "version").asInt() != 1) {
    logWarning(describeFailure("load aliases from", name, "its metadata.version is not 1"));
  } else if (aliases.getType() != Value::Type::MAP) {
    logWarning(describeFailure("load aliases from", name, "it has no dictionary named filenames"));
  } else {
    setFilenameLookupDictionary(aliases.asValueMap());
  }
}

void FileUtils::purgeCachedEntries() {
  _state->settings()->files.forget("/");
  _state->cache->clear();
}

std::unordered_map<std::string, std::string> FileUtils::getFullPathCache() const { return _state->cache->contents(); }

}  // namespace jsb
