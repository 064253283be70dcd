#include "app/cli/PackageView.h"

#include <algorithm>
#include <cstdio>

#include "app/cli/Options.h"
#include "host/Game.h"
#include "runtime/base/File.h"
#include "runtime/base/Terminal.h"

namespace jsb {
namespace {

/// A game carries on without a faulty alias file, but an answer that left it out would mislead.
void loadAliases(FileUtils& files, const std::string& name) {
  std::string failure;
  const ScopedLogSink sink([&](LogLevel, std::string_view message) { failure = message; });
  files.loadFilenameLookupDictionaryFromFile(name);
  if (!failure.empty()) throw Error("--aliases: " + failure);
}

/// Takes the empty name too, which has a place in these lists.
Subcommand::Parser appendTo(std::vector<std::string>& folders) {
  return [&folders](const std::string& folder) { folders.push_back(folder); };
}

}  // namespace

void PackageView::addTo(Subcommand& command) {
  addPackageArgument(command, _package);
  addOverlayOption(command, _overlays);
  command.option("--search-path DIR", appendTo(_searchPaths),
                 "Look here before the root, in the order given (repeatable)");
  command.option("--resolution DIR", appendTo(_resolutions),
                 "Try this resolution folder first, in the order given (repeatable)");
  command.option("--aliases NAME", _aliasFile, "Load this alias file from the package");
  command.option("--allow-read DIR", _allowRead, "Let full paths and links lead into this folder");
}

std::unique_ptr<FileUtils> PackageView::open() const {
  auto files = FileUtils::create();
  files->setPackage(Game::mount(_package, _overlays).package);
  AccessPolicy policy;
  for (const std::string& folder : _allowRead) policy.allowRead(folder);
  for (const std::string& folder : _searchPaths) {
    if (folder.starts_with('/')) policy.allowRead(folder);
  }
  files->setAccessPolicy(policy);
  files->setSearchPaths(_searchPaths);
  files->setSearchResolutionsOrder(_resolutions);
  if (!_aliasFile.empty()) loadAliases(*files, _aliasFile);
  return files;
}

int PackageView::inspect(const std::function<int(FileUtils&)>& command) {
  const std::unique_ptr<FileUtils> files = open();
  const ScopedLogSink sink([&](LogLevel level, std::string_view message) {
    _worstLogged = std::max(_worstLogged, level);
    printLog(level, message);
  });
  const int status = command(*files);
  return _worstLogged == LogLevel::Error ? kUnusable : status;
}

}  // namespace jsb
