#include "app/Game.h"

#include <jsb/FileUtils.h>
#include <jsb/jsb_global.h>

#include <algorithm>
#include <filesystem>

#include "bindings/Modules.h"
#include "runtime/base/Text.h"
#include "runtime/jsc/ScriptSource.h"

namespace jsb {
namespace {

bool holdsScript(const std::shared_ptr<const Package>& package, const std::string& name) {
  FileUtils files;
  files.setPackage(package);
  return !ScriptSource(files).locate(name).empty();
}

}  // namespace

Game Game::open(const std::string& path, const std::vector<std::string>& overlays) {
  namespace fs = std::filesystem;
  Game game{.path = path, .package = nullptr};
  std::error_code ignored;  // Package::open says what is wrong with a path.
  if ((FileUtils().getFileExtension(path) == ".js" || path.ends_with(".jsc")) && fs::is_regular_file(path, ignored)) {
    const fs::path script = fs::canonical(path);
    game.entry = script.filename();
    game.folder = script.parent_path();
  } else if (fs::is_directory(path, ignored)) {
    game.folder = path;
  }

  const auto package =
      path.empty() ? std::make_shared<Package>() : Package::open(game.folder.empty() ? path : game.folder);
  for (const std::string& overlay : overlays) package->addOverlay(overlay);
  game.hasOwnBuiltin = holdsScript(package, kBuiltinScript);
  if (!game.hasOwnBuiltin) jsb_add_builtin(*package);
  game.package = package;
  return game;
}

void Game::checkBootable() const {
  FileUtils files;
  files.setPackage(package);
  const FileUtils::Paths sources = files.isDirectoryExist("src") ? files.listFiles("src") : FileUtils::Paths();
  // A hash may stand before the extension.
  const auto hasSource = [&](const char* stem) {
    const std::string prefix = concat("@assets/src/", stem, '.');
    return std::any_of(sources.begin(), sources.end(),
                       [&](const std::string& file) { return file.starts_with(prefix); });
  };
  if (hasSource("system.bundle")) {
    throw Error(path + " is a Cocos Creator 3.x build (it has src/system.bundle.js); jsb runs Creator 2.x builds");
  }
  if (hasSource("jsb_polyfill") && !hasOwnBuiltin) {
    throw Error(path + " is a Cocos Creator 1.x build (it has src/jsb_polyfill.js); jsb runs Creator 2.x builds");
  }
  if (holdsScript(package, entry)) return;

  const std::vector<LookupCandidate> tried = files.explainLookup(entry);
  std::string hint;
  if (holdsScript(package, "assets/" + entry)) hint = "; its assets/ folder has one, so name that folder";
  if (!tried.empty() && !tried[0].nearMiss.empty()) hint = "; " + tried[0].nearMiss + " differs in letter case";
  throw Error(concat(path, " has no ", entry, hint));
}

}  // namespace jsb
