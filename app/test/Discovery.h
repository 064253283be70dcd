#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace jsb::test {

/// Visits the files under a folder, or the one file that `path` names. Hidden entries, `node_modules` and linked
/// folders are left out. Throws a jsb::Error if a folder cannot be read.
void forEachFile(const std::string& path, const std::function<void(const std::filesystem::path&)>& visit);

bool isTestFileName(std::string_view name);
/// Whether it is a script in a `__tests__` folder, and so a test file or a helper.
bool isInTestsFolder(std::string_view path);

/// The files among `paths`, the test files under the folders among them, and for any other word the test files whose
/// paths match it: sorted, each once. The scripts of `package` are the game's, wherever it lies. Throws jsb::Error.
std::vector<std::string> findTestFiles(const std::vector<std::string>& paths, const std::string& package,
                                       bool mayFindNone);

/// Where one of these folders, or the working folder, has a configuration for Jest; or "".
std::string findJestConfig(std::vector<std::string> paths);

/// Relative to the working folder, if it lies within.
std::string displayPath(const std::filesystem::path& path);

struct Shard {
  std::size_t number = 1;
  std::size_t count = 1;

  /// From "I/N". Throws a jsb::Error.
  static Shard parse(std::string_view text);
  /// Deals the files out in turn, so that neighbours, which tend to cost alike, land on different shards.
  bool has(std::size_t index) const { return index % count == number - 1; }
};

}  // namespace jsb::test
