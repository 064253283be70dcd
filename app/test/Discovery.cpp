#include "app/test/Discovery.h"

#include <jsb/Error.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "runtime/base/Text.h"

namespace jsb::test {
namespace fs = std::filesystem;

void forEachFile(const std::string& path, const std::function<void(const fs::path&)>& visit) {
  std::error_code error;
  if (fs::is_regular_file(path, error)) return visit(path);
  for (fs::directory_iterator entry(path, error); !error && entry != fs::directory_iterator(); entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "node_modules") continue;
    std::error_code dangling;
    if (!entry->is_directory(dangling)) {
      visit(entry->path());
    } else if (!entry->is_symlink(dangling)) {
      forEachFile(entry->path(), visit);
    }
  }
  if (error) throw Error(concat("cannot read ", path, ": ", error.message()));
}

bool isTestFileName(std::string_view name) {
  const std::string_view stem = name.substr(0, name.rfind('.'));
  const std::array<std::string_view, 6> extensions{".js", ".ts", ".mjs", ".mts", ".cjs", ".cts"};
  return (stem.ends_with(".test") || stem.ends_with(".spec")) &&
         std::ranges::count(extensions, name.substr(stem.size())) > 0;
}

std::vector<std::string> findTestFiles(const std::vector<std::string>& paths) {
  std::set<std::string> files;
  for (const std::string& path : paths) {
    std::error_code ignored;
    const std::string root = fs::weakly_canonical(path, ignored);
    forEachFile(fs::exists(root, ignored) ? root : path, [&](const fs::path& file) {
      if (file == root || isTestFileName(file.native())) files.insert(displayPath(file));
    });
  }
  return {files.begin(), files.end()};
}

std::string displayPath(const fs::path& path) {
  static const std::string kWorkingFolder = fs::current_path() / "";
  const std::string& text = path.native();
  return text.starts_with(kWorkingFolder) ? text.substr(kWorkingFolder.size()) : text;
}

Shard Shard::parse(std::string_view text) {
  Shard shard{0, 0};
  const char* end = text.data() + text.size();
  const char* slash = std::from_chars(text.data(), end, shard.number).ptr;
  const bool isWhole = slash != end && *slash == '/' && std::from_chars(slash + 1, end, shard.count).ptr == end;
  if (!isWhole || shard.number < 1 || shard.number > shard.count) {
    throw Error(concat('"', text, "\" is not I/N with I from 1 to N, such as 2/4"));
  }
  return shard;
}

}  // namespace jsb::test
