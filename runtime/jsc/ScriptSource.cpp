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

std::string ScriptSource::read(const std::string& path) const {
  const std::string fullPath = locate(path);
  if (fullPath.empty()) throw Error(concat(path, ": no such script"));
  if (isJsc(fullPath)) {
    if (const auto hidden = findHidden(path)) logWarning(hidden->describe());
  } else if (isJsc(path)) {
    logWarning(concat(path, " is missing, so ", fullPath, " runs in its place; a phone would not load it"));
  }
  return readLocated(fullPath);
}

std::string ScriptSource::readLocated(const std::string& fullPath) const {
  std::string bytes;
  if (_files.getContents(fullPath, &bytes) != FileUtils::Status::OK) {
    throw Error(concat(fullPath, ": the script cannot be read"));
  }
  if (isJsc(fullPath)) return decodeJsc(fullPath, bytes, _key);
  return bytes;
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
