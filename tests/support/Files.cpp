#include "tests/support/Files.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <zip.h>

#include <filesystem>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"

namespace jsb::testing {

namespace fs = std::filesystem;

std::string sourcePath(std::string_view name) { return concat(JSB_SOURCE_DIR "/", name); }

std::string buildPath(std::string_view name) { return concat(JSB_BINARY_DIR "/", name); }

Tree readTree(const std::string& folder) {
  Tree tree;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) tree[entry.path().lexically_relative(folder)] = readFile(entry.path());
  }
  return tree;
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
  std::string file = *this / name;
  fs::create_directories(fs::path(file).parent_path());
  if (!file.ends_with('/')) writeAll(openFile(file, O_WRONLY | O_CREAT | O_TRUNC).get(), bytes, file);
  return file;
}

std::string Scratch::writeFolder(std::string_view name, const Tree& files) const {
  fs::create_directories(*this / name);
  for (const auto& [file, bytes] : files) write(concat(name, '/', file), bytes);
  return *this / name;
}

std::string Scratch::writeZip(std::string_view name, const Tree& files, std::string_view prefix) const {
  std::string file = write(name, "");
  zip_t* archive = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  if (archive == nullptr) throw Error("cannot create " + file);
  for (const auto& [entry, bytes] : files) {
    zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
    if (zip_file_add(archive, concat(prefix, entry).c_str(), source, 0) < 0) throw Error(zip_strerror(archive));
  }
  if (zip_close(archive) != 0) throw Error(zip_strerror(archive));
  return file;
}

std::string Scratch::read(std::string_view name) const { return readFile(*this / name); }

bool Scratch::has(std::string_view name) const { return fs::exists(*this / name); }

}  // namespace jsb::testing
