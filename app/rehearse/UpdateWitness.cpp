#include "app/rehearse/UpdateWitness.h"

#include <algorithm>

#include "app/rehearse/EarlierInstall.h"
#include "runtime/base/Text.h"
#include "runtime/files/Path.h"

namespace jsb {

UpdateWitness::UpdateWitness(Application& application, std::string storagePath, std::vector<std::string> paths)
    : _application(application), _storagePath(std::move(storagePath)), _paths(std::move(paths)) {
  auto delegate = _delegate;
  delegate.onGetStringFromFile = [this](const std::string& path) {
    if (!_hasLooked) _scriptsRun.insert(paths::canonicalName(_application.scripts().locate(path)).value_or(""));
    return _delegate.onGetStringFromFile(path);
  };
  application.engine().setFileOperationDelegate(delegate);
  // Straight after main.js: later, the game's own updater may put right what a cold start would get wrong.
  application.loop().tasks()->post([this] { look(); });
}

std::vector<std::string> UpdateWitness::problems() {
  look();
  return _problems;
}

void UpdateWitness::look() {
  if (std::exchange(_hasLooked, true)) return;
  for (const std::string& path : _paths) {
    const std::string cause = whyUnseen(path);
    if (!cause.empty()) _problems.push_back(concat(path, ": the game does not see this updated file: ", cause));
  }
}

std::string UpdateWitness::whyUnseen(const std::string& path) const {
  if (path.ends_with(".js") && !std::ranges::binary_search(_paths, path + 'c')) {
    if (const std::string jsc = findOnSearchPaths(path + 'c'); !jsc.empty()) return jsc + " hides it";
  }
  if (const std::string found = findOnSearchPaths(path); differsFromUpdate(found, path)) {
    const std::vector<std::string> searchPaths = _application.files().getSearchPaths();
    return std::ranges::find(searchPaths, _storagePath) != searchPaths.end()
               ? found + " comes first on the search paths"
               : "main.js never restores the search paths that are saved as " + kSearchPathsKey;
  }
  std::string packaged = concat(paths::kPackageRoot, path);
  if (path.ends_with(".jsc") && !_scriptsRun.contains(packaged)) packaged.pop_back();  // It may replace a .js.
  if (_scriptsRun.contains(packaged) && differsFromUpdate(packaged, path)) {
    return packaged + " runs before main.js has restored the search paths";
  }
  return "";
}

/// An update often repeats a file of the package, such as main.js; then it is no matter which is used.
bool UpdateWitness::differsFromUpdate(const std::string& fullPath, const std::string& path) const {
  FileUtils& files = _application.files();
  if (fullPath == _storagePath + path) return false;
  return fullPath.empty() || files.getStringFromFile(fullPath) != files.getStringFromFile(_storagePath + path);
}

/// Aliases and resolution folders are left out: they pick another file on purpose.
std::string UpdateWitness::findOnSearchPaths(const std::string& path) const {
  for (const std::string& folder : _application.files().getSearchPaths()) {
    if (_application.files().isFileExist(folder + path)) return folder + path;
  }
  return "";
}

}  // namespace jsb
