#include "app/rehearse/UpdateWitness.h"

#include <algorithm>

#include "app/rehearse/EarlierInstall.h"
#include "runtime/base/Text.h"
#include "runtime/files/Path.h"

namespace jsb {

UpdateWitness::UpdateWitness(Application& application, std::string storagePath, std::vector<std::string> paths)
    : _application(application), _storagePath(std::move(storagePath)), _paths(std::move(paths)) {
  auto delegate = application.engine().getFileOperationDelegate();
  delegate.onGetStringFromFile = [this, read = delegate.onGetStringFromFile](const std::string& path) {
    if (!_hasLooked) _scriptsRun.insert(paths::canonicalName(_application.scripts().locate(path)).value_or(""));
    return read(path);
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
  const std::vector<std::string> searchPaths = _application.files().getSearchPaths();
  const bool isRestored = std::ranges::find(searchPaths, _storagePath) != searchPaths.end();
  for (const std::string& path : _paths) {
    const auto report = [&](const auto&... cause) {
      _problems.push_back(concat(path, ": the game does not see this updated file: ", cause...));
    };
    const std::string found = findOnSearchPaths(path);
    const std::string packaged = concat(paths::kPackageRoot, path);
    const std::string packagedSource = path.ends_with(".jsc") ? packaged.substr(0, packaged.size() - 1) : packaged;
    const std::string ran = _scriptsRun.contains(packagedSource) ? packagedSource : packaged;
    if (const std::string jsc = findOnSearchPaths(path + 'c');
        path.ends_with(".js") && !jsc.empty() && !std::ranges::binary_search(_paths, path + 'c')) {
      report(jsc, " hides it");
    } else if (differsFromUpdate(found, path)) {
      isRestored ? report(found, " comes first on the search paths")
                 : report("main.js never restores the search paths that are saved as ", kSearchPathsKey);
    } else if (_scriptsRun.contains(ran) && differsFromUpdate(ran, path)) {
      report(ran, " runs before main.js has restored the search paths");
    }
  }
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
