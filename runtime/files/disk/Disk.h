#pragma once

#include <jsb/ResizableBuffer.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/files/FileKind.h"

// The host's files, with no access policy. Failures throw a jsb::Error.
namespace jsb::disk {

struct Facts {
  FileKind kind = FileKind::Missing;
  uint64_t size = 0;
};

Facts inspect(const std::string& path);

/// The absolute path with no links, `.` or `..` that `path` leads to. Its last segments need not exist.
std::string realPath(std::string_view path);
/// Likewise, but a link in the last segment is the thing meant, as it is for removing and renaming.
std::string realLocation(std::string_view path);

void read(const std::string& path, ResizableBuffer& buffer);
/// Reads the file only if the kernel can open it without following a link, and says whether it did.
bool readIfLinkFree(const std::string& path, ResizableBuffer& buffer);
/// In no particular order.
std::vector<DirectoryEntry> list(const std::string& folder);

void write(const std::string& path, std::string_view bytes);
void createDirectories(const std::string& path);
void removeFile(const std::string& path);
void removeTree(const std::string& path);
void rename(const std::string& from, const std::string& to);

}  // namespace jsb::disk
