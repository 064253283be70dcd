#include "app/rehearse/UpdateVisibilityCheck.h"

#include <algorithm>

#include "host/EarlierInstall.h"
#include "runtime/base/Text.h"
#include "runtime/files/Path.h"

namespace jsb {

void UpdateVisibilityCheck::onStage(Application::Stage stage) {
  // Straight after main.js: later, the game's own updater may put right what a cold start would get wrong.
  if (stage == Application::Stage::MainRan) checkLookups();
}

void UpdateVisibilityCheck::onScriptRead(const std::string& name, const std::string& /*source*/) {
  if (_application.progress().restarts > 0) return;
  const std::string path = _application.scripts().locate(name);
  _scriptsRun.insert((path.starts_with('/') ? "/" : "") + paths::canonicalName(path).value_or(""));
}

void UpdateVisibilityCheck::judge(Verdict& verdict) {
  checkLookups();
  for (const auto& [path, cause] : *_unseen) {
    verdict.add({Problem::Kind::BadUpdate, concat(path, ": the game does not see this updated file: ", cause)});
  }
  if (_unseen->empty()) checkScriptsRan(verdict);
}

void UpdateVisibilityCheck::checkLookups() {
  if (_unseen) return;
  _unseen.emplace();
  for (const std::string& path : _update.paths) {
    if (std::string cause = whyUnseen(path); !cause.empty()) _unseen->emplace(path, std::move(cause));
  }
}

std::string UpdateVisibilityCheck::whyUnseen(const std::string& path) const {
  if (path.ends_with(".js") && !std::ranges::binary_search(_update.paths, path + 'c')) {
    if (const std::string jsc = findOnSearchPaths(path + 'c'); !jsc.empty()) return jsc + " hides it";
  }
  if (const std::string found = findOnSearchPaths(path); differsFromUpdate(found, path)) {
    const std::vector<std::string> searchPaths = _application.files().getSearchPaths();
    return std::ranges::find(searchPaths, _update.to->root) != searchPaths.end()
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
bool UpdateVisibilityCheck::differsFromUpdate(const std::string& fullPath, const std::string& path) const {
  FileUtils& files = _application.files();
  const std::string updated = _update.to->root + path;
  if (fullPath == updated) return false;
  return fullPath.empty() || files.getStringFromFile(fullPath) != files.getStringFromFile(updated);
}

/// Aliases and resolution folders are left out: they pick another file on purpose.
std::string UpdateVisibilityCheck::findOnSearchPaths(const std::string& path) const {
  for (const std::string& folder : _application.files().getSearchPaths()) {
    if (_application.files().isFileExist(folder + path)) return folder + path;
  }
  return "";
}

void UpdateVisibilityCheck::checkScriptsRan(Verdict& verdict) const {
  const std::string& storage = _update.to->root;
  // By their plain names, the scripts that ran and that this update did not bring.
  std::map<std::string, std::string> oldScripts;
  std::set<std::string> newScripts;
  std::string removedScript;
  for (const std::string& fullPath : _scriptsRun) {
    const std::size_t root = fullPath.starts_with(storage)  ? storage.size()
                             : paths::isInPackage(fullPath) ? paths::kPackageRoot.size()
                                                            : 0;
    const std::string path = fullPath.substr(root);
    if (std::ranges::binary_search(_update.paths, path)) {
      if (fullPath.starts_with(storage)) newScripts.insert(BuildProfile::plainScriptName(path));
      continue;
    }
    oldScripts[BuildProfile::plainScriptName(path)] = path;
    if (_update.from->assets.contains(path) && !_update.to->assets.contains(path)) removedScript = path;
  }

  std::vector<std::string> idle;
  bool isReplaced = false;
  for (const std::string& path : _update.paths) {
    const std::string name = BuildProfile::plainScriptName(path);
    if (!isScriptName(path) || newScripts.contains(name) || _scriptsRun.contains(concat(paths::kPackageRoot, path)))
      continue;
    idle.push_back(path);
    if (const auto old = oldScripts.find(name); old != oldScripts.end() && old->second != path + 'c') {
      isReplaced = true;
      verdict.add(
          {Problem::Kind::BadUpdate,
           concat(path, ": this updated script never runs, because the game still runs ", old->second,
                  "; with MD5 Cache a changed file gets a new name, which the packaged main.js does not know")});
    }
  }
  if (idle.empty() || isReplaced || !newScripts.empty()) return;
  const std::string message = concat("none of the update's scripts ran, such as ", idle.front());
  if (removedScript.empty()) return logWarning(message + ", so the rehearsal says nothing about them");
  verdict.add({Problem::Kind::BadUpdate,
               concat(message, "; the game still ran ", removedScript, ", which the update removes")});
}

}  // namespace jsb
