#pragma once

#include <map>
#include <string>
#include <string_view>

#include "runtime/base/TemporaryFolder.h"

namespace jsb::testing {

/// File names and their bytes. A name that ends in `/` is a folder.
using Tree = std::map<std::string, std::string>;

/// A path in the checkout, and in the build folder.
std::string sourcePath(std::string_view name);
std::string buildPath(std::string_view name);

/// Every file under `folder`, by relative name.
Tree readTree(const std::string& folder);

/// A temporary folder to put a test's files in. Each writer creates missing folders and returns the full path.
class Scratch : public TemporaryFolder {
 public:
  std::string operator/(std::string_view name) const { return path() + std::string(name); }

  std::string write(std::string_view name, std::string_view bytes) const;
  std::string writeFolder(std::string_view name, const Tree& files) const;
  /// Deflated entries, each named `prefix` + its name.
  std::string writeZip(std::string_view name, const Tree& files, std::string_view prefix = "") const;
  std::string writeApk(std::string_view name, const Tree& files) const { return writeZip(name, files, "assets/"); }

  std::string read(std::string_view name) const;
  bool has(std::string_view name) const;
};

}  // namespace jsb::testing
