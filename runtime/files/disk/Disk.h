#pragma once

#include <jsb/ResizableBuffer.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/File.h"
#include "runtime/files/FileKind.h"

// The host's files, with no access policy. Failures throw a jsb::Error.
namespace jsb::disk {

struct Facts {
  FileKind kind = FileKind::Missing;
  uint64_t size = 0;
};

Facts inspect(const std::string& path);
bool isLink(const std::string& path);

/// Whether the path is absolute, and has no `.`, `..` or doubled `/`. With no link in it, it then leads where it says.
bool isDirect(std::string_view path);

// The calls "IfLinkFree" give nothing unless the kernel can answer without following a link. One system call then says
// what realpath(3) needs one for each segment to say.

std::optional<bool> isFolderIfLinkFree(const std::string& path);
/// Whether there was a file to read.
std::optional<bool> readIfLinkFree(const std::string& path, ResizableBuffer& buffer);
std::optional<std::vector<DirectoryEntry>> listIfLinkFree(const std::string& folder);

/// The absolute path with no links, `.` or `..` that `path` leads to. Its last segments need not exist.
std::string realPath(std::string_view path);
/// Likewise, but a link in the last segment is the thing meant, as it is for removing and renaming.
std::string realLocation(std::string_view path);

void read(const std::string& path, ResizableBuffer& buffer);
/// In no particular order. Sets `hasLinks` if it meets a link, even one that it leaves out for being broken.
std::vector<DirectoryEntry> list(const std::string& folder, bool* hasLinks = nullptr);

void write(const std::string& path, std::string_view bytes, Flush flush);
/// Writes in place and with no flush, so a reader or a kill may find part of it. False unless it could make a new file.
bool writeIfNew(const std::string& path, std::string_view bytes);
/// Waits until all that was written to the file system of this folder has reached the disk.
void flushAll(const std::string& folder);
/// False if it was there already.
bool createDirectories(const std::string& path);
void removeFile(const std::string& path);
void removeTree(const std::string& path);
void rename(const std::string& from, const std::string& to);

}  // namespace jsb::disk
