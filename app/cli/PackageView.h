#pragma once

#include <jsb/FileUtils.h>
#include <jsb/Log.h>

#include "app/cli/Subcommand.h"

namespace jsb {

/// What `which`, `ls` and `cat` share: a package, and the search settings that a game would make.
class PackageView {
 public:
  /// Adds the argument PACKAGE and the options. This object must outlive the parse.
  void addTo(Subcommand& command);
  /// Runs `command` on the files as a script would see them, and gives its exit status, or kUnusable if FileUtils has
  /// logged an error. Throws a jsb::Error if the package or the alias file is unusable.
  int inspect(const std::function<int(FileUtils&)>& command);
  /// Whether FileUtils has logged anything during `inspect`, which then is the reason for a failure.
  bool hasComplained() const { return _worstLogged != LogLevel::Debug; }

 private:
  std::unique_ptr<FileUtils> open() const;

  std::string _package;
  std::vector<std::string> _overlays;
  std::vector<std::string> _searchPaths;
  std::vector<std::string> _resolutions;
  std::string _aliasFile;
  std::vector<std::string> _allowRead;
  LogLevel _worstLogged = LogLevel::Debug;
};

}  // namespace jsb
