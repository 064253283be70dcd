#include "runtime/jsc/ScriptSource.h"

#include <jsb/Error.h>
#include <jsb/FileUtils.h>
#include <jsb/Log.h>

#include "runtime/base/Text.h"
#include "runtime/jsc/Jsc.h"

namespace jsb {
namespace {

bool isJsc(const std::string& path) { return path.ends_with(".jsc"); }

/// Only a dot in the last segment starts an extension.
std::string withExtension(const std::string& path, std::string_view extension) {
  const std::size_t mark = path.find_last_of("./");
  const bool hasExtension = mark != std::string::npos && path[mark] == '.';
  return concat(hasExtension ? path.substr(0, mark) : path, extension);
}

}  // namespace

std::string ScriptSource::Hidden::describe() const {
  return concat(jsc, " hides ", script, ": a .jsc wins over a .js on any search path, so that script never runs");
}

std::string ScriptSource::locate(const std::string& path) const {
  for (const std::string& name : {withExtension(path, ".jsc"), isJsc(path) ? withExtension(path, ".js") : path}) {
    if (_files.isFileExist(name)) return _files.fullPathForFilename(name);
  }
  return "";
}

std::string ScriptSource::read(const std::string& path, Via via) const {
  const std::string fullPath = locate(path);
  if (fullPath.empty()) throw Error(concat(path, ": no such script"));
  if (isJsc(fullPath)) {
    if (const auto hidden = findHidden(path)) logWarning(hidden->describe());
  } else if (isJsc(path)) {
    logError(concat(path, " is missing, and a phone would not load ", fullPath, " in its place"));
  }
  return readLocated(fullPath, via);
}

std::string ScriptSource::readLocated(const std::string& fullPath, Via via) const {
  const bool readsData = isJsc(fullPath) || via == Via::Data;
  const Data data = readsData ? _files.getDataFromFile(fullPath) : Data();
  std::string text = readsData ? "" : _files.getStringFromFile(fullPath);
  if (text.empty() && data.view().empty() && !isEmpty(fullPath))
    throw Error(concat(fullPath, ": the script cannot be read"));
  if (isJsc(fullPath)) return decodeJsc(fullPath, data.view(), _key);
  return readsData ? std::string(data.view()) : std::move(text);
}

/// Cocos' reads give nothing both for an empty file and for a failure.
bool ScriptSource::isEmpty(const std::string& fullPath) const {
  if (_files.getFileSize(fullPath) == 0) return true;
  if (typeid(_files) == typeid(FileUtils)) return false;
  std::string decrypted;
  return _files.getContents(fullPath, &decrypted) == FileUtils::Status::OK && decrypted.empty();
}

bool ScriptSource::isEncrypted(const std::string& fullPath) const {
  if (isJsc(fullPath)) return true;
  if (typeid(_files) == typeid(FileUtils) || !_files.isFileExist(fullPath)) return false;
  std::string stored;
  ResizableBufferAdapter<std::string> buffer(&stored);
  _files.FileUtils::getContents(fullPath, &buffer);
  return stored != _files.getStringFromFile(fullPath);
}

std::optional<ScriptSource::Hidden> ScriptSource::findHidden(const std::string& path) const {
  const std::string jsc = withExtension(path, ".jsc");
  const std::string script = isJsc(path) ? withExtension(path, ".js") : path;
  if (_files.isAbsolutePath(path) || !_files.isFileExist(jsc) || !_files.isFileExist(script)) return std::nullopt;
  for (const std::string& folder : _files.getSearchPaths()) {
    if (_files.isFileExist(folder + jsc)) break;
    if (_files.isFileExist(folder + script)) return Hidden{folder + script, _files.fullPathForFilename(jsc)};
  }
  return std::nullopt;
}

}  // namespace jsb
