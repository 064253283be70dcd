#pragma once

#include <string>

namespace jsb {

/// What is at a path, once links are followed. Pipes, devices and broken links count as missing.
enum class FileKind { Missing, File, Directory };

/// One name in a folder.
struct DirectoryEntry {
  std::string name;
  FileKind kind;
  bool isLink = false;
};

}  // namespace jsb
