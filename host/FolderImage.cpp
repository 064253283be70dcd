#include "host/FolderImage.h"

#include <fcntl.h>
#include <jsb/Error.h>

#include <vector>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

namespace fs = std::filesystem;

/// A game may have removed the folder itself.
std::vector<fs::directory_entry> listDeeply(const fs::path& folder) {
  if (!fs::exists(folder)) return {};
  std::vector<fs::directory_entry> entries{fs::directory_entry(folder)};
  entries.insert(entries.end(), fs::recursive_directory_iterator(folder), {});
  return entries;
}

std::string contentOf(const fs::path& path, fs::file_type type) {
  if (type == fs::file_type::symlink) return fs::read_symlink(path);
  return type == fs::file_type::regular ? readFile(path) : "";
}

}  // namespace

FolderImage::FolderImage(fs::path folder, std::uint64_t mostBytes) try : _folder(std::move(folder)) {
  std::uint64_t bytes = 0;
  for (const fs::directory_entry& entry : listDeeply(_folder)) {
    const fs::file_type type = entry.symlink_status().type();
    if (type == fs::file_type::regular && (bytes += entry.file_size()) > mostBytes)
      throw Error(concat("the writable folder holds more than ", describeSize(mostBytes)));
    _entries[entry.path()] = {type, contentOf(entry.path(), type)};
  }
} catch (const fs::filesystem_error& error) {
  throw Error(error.what());
}

void FolderImage::restore() const try {
  for (const fs::directory_entry& entry : listDeeply(_folder)) {
    const fs::file_type type = fs::symlink_status(entry.path()).type();
    const auto kept = _entries.find(entry.path());
    if (kept == _entries.end() || kept->second.type != type || kept->second.content != contentOf(entry.path(), type))
      fs::remove_all(entry.path());
  }
  for (const auto& [path, entry] : _entries) {
    if (fs::exists(fs::symlink_status(path))) continue;
    if (entry.type == fs::file_type::directory) fs::create_directory(path);
    if (entry.type == fs::file_type::symlink) fs::create_symlink(entry.content, path);
    if (entry.type == fs::file_type::regular)
      writeAll(openFile(path, O_WRONLY | O_CREAT | O_EXCL).get(), entry.content, path.native());
  }
} catch (const fs::filesystem_error& error) {
  throw Error(error.what());
}

}  // namespace jsb
