#include "app/commands/PackageView.h"

#include <cstdio>

#include "app/Game.h"
#include "app/Options.h"
#include "runtime/base/File.h"

namespace jsb {

void PackageView::addTo(Subcommand& command) {
  command.argument("PACKAGE", _package, "A folder, or an APK, AAB, IPA or zip");
  addOverlayOption(command, _overlays);
  command.option("--search-path DIR", _searchPaths, "Look here before the root, in the order given");
  command.option("--resolution DIR", _resolutions, "Try this resolution folder first, in the order given");
  command.option("--aliases NAME", _aliasFile, "Load this alias file from the package");
  command.option("--allow-read DIR", _allowRead, "Let full paths and links lead into this folder");
}

std::unique_ptr<FileUtils> PackageView::open() const {
  auto files = FileUtils::create();
  files->setPackage(Game::open(_package, _overlays).package);
  AccessPolicy policy;
  for (const std::string& folder : _allowRead) policy.allowRead(folder);
  for (const std::string& folder : _searchPaths) {
    if (folder.starts_with('/')) policy.allowRead(folder);
  }
  files->setAccessPolicy(policy);
  files->setSearchPaths(_searchPaths);
  files->setSearchResolutionsOrder(_resolutions);
  if (!_aliasFile.empty()) files->loadFilenameLookupDictionaryFromFile(_aliasFile);
  return files;
}

void finishOutput() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throwSystemError("write to", "standard output");
}

}  // namespace jsb
