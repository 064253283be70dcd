#include "runtime/script/compile/CodeCache.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <filesystem>
#include <vector>

#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/script/Limits.h"

namespace se {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kDigestSize = 32;
constexpr const char* kEntryExtension = ".v8cache";
/// A trim reads the whole folder. It comes with a process's first write, and then only once in this many bytes.
constexpr std::size_t kBytesBetweenTrims = kCodeCacheLimit / 16;

std::atomic<std::size_t> bytesSinceTrim = kBytesBetweenTrims;

}  // namespace

std::string digestOf(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  std::array<char, kDigestSize + 1> digits{};
  std::snprintf(digits.data(), digits.size(), "%016lx%016lx", hash.high64, hash.low64);
  return digits.data();
}

std::string CodeCache::pathOf(const std::string& key) const { return _folder + '/' + key + kEntryExtension; }

std::optional<std::string> CodeCache::load(const std::string& key) const {
  const std::string path = pathOf(key);
  struct stat status {};
  // V8 trusts the bytecode, so a file that another user could have written is not read.
  if (::lstat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_uid != ::geteuid()) return {};
  try {
    std::string entry = jsb::readFile(path, kCodeCacheLimit);
    if (entry.size() < kDigestSize || !entry.starts_with(digestOf(std::string_view(entry).substr(kDigestSize))))
      return {};
    ::utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
    return std::move(entry.erase(0, kDigestSize));
  } catch (const std::runtime_error&) {
    return {};
  }
}

void CodeCache::store(const std::string& key, std::string_view payload) const {
  // It is no matter if the folder is unwritable or full, or another run is trimming it.
  jsb::failureOf<std::runtime_error>([&] {
    if (fs::create_directories(_folder)) fs::permissions(_folder, fs::perms::owner_all);
    fs::remove(pathOf(key));  // A replaced file would pass its mode on.
    jsb::writeFileAtomically(pathOf(key), digestOf(payload).append(payload), S_IRUSR | S_IWUSR, jsb::Flush::No);
    if ((bytesSinceTrim += payload.size()) >= kBytesBetweenTrims) trim();
  });
}

void CodeCache::trim() const {
  bytesSinceTrim = 0;
  std::vector<std::pair<fs::file_time_type, fs::directory_entry>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(_folder)) {
    if (entry.path().extension() == kEntryExtension) entries.emplace_back(entry.last_write_time(), entry);
  }
  std::sort(entries.rbegin(), entries.rend());
  std::uintmax_t total = 0;
  for (const auto& [used, entry] : entries) {
    total += entry.file_size();
    if (total > kCodeCacheLimit) fs::remove(entry);
  }
}

}  // namespace se
