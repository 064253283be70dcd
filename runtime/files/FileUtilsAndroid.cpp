#include <jsb/FileUtilsAndroid.h>

#include <algorithm>

#include "runtime/files/FileUtilsState.h"
#include "runtime/files/SharedFileUtils.h"

namespace jsb {
namespace {

constexpr std::string_view kOlderRoot = paths::kPackageRoot.substr(1);

std::string toOlderPath(const std::string& path) { return paths::isInPackage(path) ? path.substr(1) : path; }
std::string fromOlderPath(const std::string& path) { return path.starts_with(kOlderRoot) ? '@' + path : path; }

}  // namespace

FileUtilsAndroid::FileUtilsAndroid() {
  const auto phone = holdSharedFileUtils()->_state->settings();
  _state->change([&](State::Settings& settings) {
    settings.files = phone->files;
    settings.writablePath = phone->writablePath;
  });
}

/// It has the shared instance's settings for its own.
class CCFileUtils::View : public CCFileUtils {
 public:
  View() { _isView = true; }

  bool writeDataToFile(const Data& data, const std::string& path) override {
    return getInstance()->writeDataToFile(data, path);
  }
};

CCFileUtils* CCFileUtils::sharedFileUtils() {
  FileUtils* shared = getInstance();
  if (auto* own = dynamic_cast<CCFileUtils*>(shared)) return own;
  static auto* const view = new View;
  const std::lock_guard lock(view->_lentMutex);
  if (view->_state != shared->_state) view->_state = shared->_state;
  return view;
}

unsigned char* CCFileUtils::getFileData(const char* name, const char* /*mode*/, unsigned long* size) {
  if (size != nullptr) *size = 0;
  const std::string path = fromOlderPath(name != nullptr ? name : "");
  Data data;
  ResizableBufferAdapter<Data> buffer(&data);
  if ((_isView ? getInstance()->getContents(path, &buffer) : FileUtils::getContents(path, &buffer)) != Status::OK) {
    return nullptr;
  }
  ssize_t count = 0;
  return data.isNull() ? new unsigned char[1]{} : detail::moveToArray(data.takeBuffer(&count), count, size);
}

FileUtils::Status CCFileUtils::getContents(const std::string& name, ResizableBuffer* buffer) {
  // To Creator such a name is relative.
  const std::string path = name.starts_with(kOlderRoot) ? fullPathOrWarn(name) : name;
  if (path.empty()) return Status::NotExists;
  unsigned long size = 0;
  const std::unique_ptr<unsigned char[]> bytes(getFileData(toOlderPath(path).c_str(), "rb", &size));
  if (!bytes) return paths::isAbsolute(path) ? Status::OpenFailed : Status::NotExists;
  buffer->resize(size);
  std::copy_n(bytes.get(), size, static_cast<unsigned char*>(buffer->buffer()));
  return Status::OK;
}

std::string CCFileUtils::fullPathForFilename(const char* name) {
  const std::string given = fromOlderPath(name);
  const std::string path = _isView ? getInstance()->fullPathForFilename(given) : FileUtils::fullPathForFilename(given);
  return path.empty() ? name : toOlderPath(path);
}

std::string CCFileUtils::fullPathForFilename(const std::string& name) const {
  if (name.starts_with(kOlderRoot)) return FileUtils::fullPathForFilename(name);
  const std::string path = fromOlderPath(self().fullPathForFilename(toOlderPath(name).c_str()));
  return paths::isAbsolute(path) ? path : "";
}

const char* CCFileUtils::fullPathFromRelativeFile(const char* name, const char* other) {
  std::string path = FileUtils::fullPathFromRelativeFile(name, other);
  const std::lock_guard lock(_lentMutex);
  return _relativePaths.insert(std::move(path)).first->c_str();
}

bool CCFileUtils::isFileExist(const std::string& path) {
  const std::string given = fromOlderPath(path);
  const std::string fullPath = normalizePath(paths::isAbsolute(given) ? given : getDefaultResourceRootPath() + given);
  return _isView ? getInstance()->isFileExist(fullPath) : FileUtils::isFileExistInternal(fullPath);
}

bool CCFileUtils::isFileExistInternal(const std::string& fullPath) const {
  return self().isFileExist(toOlderPath(fullPath));
}

bool CCFileUtils::isAbsolutePath(const std::string& path) { return paths::isAbsolute(fromOlderPath(path)); }

std::string CCFileUtils::getWritablePath() {
  return _isView ? getInstance()->getWritablePath() : FileUtils::getWritablePath();
}

void CCFileUtils::setSearchPaths(const Paths& paths) {
  Paths given;
  for (const std::string& path : paths) given.push_back(fromOlderPath(path));
  FileUtils::setSearchPaths(given);
}

void CCFileUtils::addSearchPath(const std::string& path, bool front) {
  FileUtils::addSearchPath(fromOlderPath(path), front);
}

void CCFileUtils::removeSearchPath(const char* path) { FileUtils::removeSearchPath(fromOlderPath(path)); }

const FileUtils::Paths& CCFileUtils::getSearchPaths() {
  Paths older;
  for (const std::string& path : FileUtils::getSearchPaths()) older.push_back(toOlderPath(path));
  return lend(Lent::OlderSearchPaths, std::move(older));
}

}  // namespace jsb
