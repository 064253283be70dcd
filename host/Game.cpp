#include "host/Game.h"

#include <jsb/jsb_global.h>

#include <filesystem>

#include "runtime/base/Text.h"
#include "runtime/jsc/ScriptSource.h"

namespace jsb {

Game Game::open(const std::string& path, const std::vector<std::string>& overlays, const std::string& key) {
  Game game = mount(path, overlays);
  game.phone = PhoneProfile(game.package, key);
  return game;
}

Game Game::mount(const std::string& path, const std::vector<std::string>& overlays) {
  namespace fs = std::filesystem;
  std::string entry = BuildProfile::kUsualEntry;
  std::string folder;
  std::error_code ignored;  // Package::open says what is wrong with a path.
  const bool isScript =
      FileUtils().getFileExtension(path) == ".js" || path.ends_with(".jsc") || BuildProfile::isModuleName(path);
  if (isScript && fs::is_regular_file(path, ignored)) {
    const fs::path script = fs::canonical(path);
    entry = script.filename();
    folder = script.parent_path();
  } else if (fs::is_directory(path, ignored)) {
    folder = path;
  }

  const auto package = path.empty() ? std::make_shared<Package>() : Package::open(folder.empty() ? path : folder);
  for (const std::string& overlay : overlays) package->addOverlay(overlay);
  const BuildProfile profile = BuildProfile::of(package, entry);
  if (!profile.hasOwnBuiltin) jsb_add_builtin(*package);
  return {path, package, folder, profile};
}

void Game::checkBootable() const {
  if (!profile.refusal.empty()) throw Error(concat(path, " ", profile.refusal));
  FileUtils files;
  files.setPackage(package);
  const ScriptSource scripts(files);
  if (!scripts.locate(profile.entry).empty()) return;

  std::string hint = describeNearMiss(files, profile.entry);
  if (hint.empty() && !scripts.locate("assets/" + profile.entry).empty()) {
    hint = "; its assets/ folder has one, so name that folder";
  }
  throw Error(concat(path, " has no ", profile.entry, hint));
}

std::string describeNearMiss(const FileUtils& files, const std::string& name) {
  for (const LookupCandidate& tried : files.explainLookup(name)) {
    if (!tried.nearMiss.empty()) return concat("; ", tried.nearMiss, " differs in letter case");
  }
  return "";
}

}  // namespace jsb
