#pragma once

#include <jsb/FileUtils.h>

#include "app/Subcommand.h"

namespace jsb {

/// What `which`, `ls` and `cat` share: a package, and the search settings that a game would make.
class PackageView {
 public:
  /// Adds the argument PACKAGE and the options. This object must outlive the parse.
  void addTo(Subcommand& command);
  /// The files as a script would see them. Throws jsb::Error.
  std::unique_ptr<FileUtils> open() const;

 private:
  std::string _package;
  std::vector<std::string> _overlays;
  std::vector<std::string> _searchPaths;
  std::vector<std::string> _resolutions;
  std::string _aliasFile;
  std::vector<std::string> _allowRead;
};

/// Throws a jsb::Error if anything written to standard output was lost.
void finishOutput();

}  // namespace jsb
