#pragma once

#include <jsb/FileUtils.h>
#include <libdeflate.h>

#include <optional>
#include <ostream>

#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"

namespace jsb {

inline std::ostream& operator<<(std::ostream& out, FileStatus status) { return out << static_cast<int>(status); }

}  // namespace jsb

namespace jsb::testing {

using Paths = FileUtils::Paths;
using Status = FileUtils::Status;

/// Paths on one line, so that a failed comparison shows them.
inline std::string joined(const Paths& paths) {
  std::string line;
  for (const std::string& path : paths) line += (line.empty() ? "" : " ") + path;
  return line;
}

inline std::string treeOf(const FileUtils& files, const std::string& folder) {
  Paths found;
  files.listFilesRecursively(folder, &found);
  return joined(found);
}

struct FilesFixture {
  /// Runs `check` with `tree` as the package, once from a folder and once from an APK.
  template <class Check>
  void onFolderAndApk(const Tree& tree, Check check) {
    for (const std::string& package : {scratch.writeFolder("game", tree), scratch.writeApk("game.apk", tree)}) {
      BOOST_TEST_INFO_SCOPE(package);
      FileUtils mounted;
      mounted.setPackage(Package::open(package));
      log.text.clear();
      check(mounted);
    }
  }

  void mountApk(const Tree& tree) { files.setPackage(Package::open(scratch.writeApk("game.apk", tree))); }

  Scratch scratch;
  LogCapture log;
  FileUtils files;
};

/// An entry as a zip tool, or a liar, might write it. What is left unset is true.
struct RawEntry {
  std::string name;
  std::string bytes = {};
  bool deflated = false;
  std::optional<uint32_t> declaredSize = {};
  std::optional<uint32_t> crc = {};
  uint16_t flags = 0;
  std::string extraFields = {};
};

inline std::string littleEndian(uint64_t number, int width) {
  std::string bytes;
  for (int i = 0; i < width; ++i) bytes += static_cast<char>(number >> (8 * i));
  return bytes;
}

inline std::string deflate(const std::string& bytes) {
  const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(libdeflate_alloc_compressor(1));
  std::string packed(libdeflate_deflate_compress_bound(compressor.get(), bytes.size()), '\0');
  packed.resize(
      libdeflate_deflate_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
  return packed;
}

/// What follows a central directory. It is Zip64 if the count needs that.
inline std::string zipEnd(uint64_t count, uint64_t directoryStart, uint64_t directorySize) {
  const std::string shortCount = littleEndian(std::min<uint64_t>(count, 0xFFFF), 2);
  std::string end = concat("PK\5\6", littleEndian(0, 4), shortCount, shortCount, littleEndian(directorySize, 4),
                           littleEndian(directoryStart, 4), littleEndian(0, 2));
  if (count < 0xFFFF) return end;
  return concat("PK\6\6", littleEndian(44, 8), littleEndian(45, 2), littleEndian(45, 2), littleEndian(0, 8),
                littleEndian(count, 8), littleEndian(count, 8), littleEndian(directorySize, 8),
                littleEndian(directoryStart, 8), "PK\6\7", littleEndian(0, 4),
                littleEndian(directoryStart + directorySize, 8), littleEndian(1, 4), end);
}

/// The bytes of a zip archive. Each local header has padding that the directory lacks, as zipalign leaves it.
inline std::string rawZip(const std::vector<RawEntry>& entries) {
  std::string body;
  std::string directory;
  for (const RawEntry& entry : entries) {
    const std::string packed = entry.deflated ? deflate(entry.bytes) : entry.bytes;
    const std::string header = concat(
        littleEndian(20, 2), littleEndian(entry.flags, 2), littleEndian(entry.deflated ? 8 : 0, 2), littleEndian(0, 4),
        littleEndian(entry.crc.value_or(libdeflate_crc32(0, entry.bytes.data(), entry.bytes.size())), 4),
        littleEndian(packed.size(), 4), littleEndian(entry.declaredSize.value_or(entry.bytes.size()), 4),
        littleEndian(entry.name.size(), 2));
    directory += concat("PK\1\2", littleEndian(20, 2), header, littleEndian(entry.extraFields.size(), 2),
                        std::string(10, '\0'), littleEndian(body.size(), 4), entry.name, entry.extraFields);
    body += concat("PK\3\4", header, littleEndian(3, 2), entry.name, littleEndian(0, 3), packed);
  }
  return concat(body, directory, zipEnd(entries.size(), body.size(), directory.size()));
}

}  // namespace jsb::testing
