#include "app/test/Discovery.h"

#include <fnmatch.h>
#include <regex.h>

#include <nlohmann/json.hpp>
#include <set>

#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/Handle.h"
#include "runtime/base/Numbers.h"
#include "runtime/base/Text.h"

namespace jsb::test {
namespace fs = std::filesystem;
namespace {

/// `stem` is a shell pattern, in which `*` also matches a slash.
bool isScriptNamed(std::string_view path, std::string_view stem) {
  if (!path.ends_with('s') && !path.ends_with("sx")) return false;  // Most of a project is assets.
  return fnmatch(concat(stem, ".@([jt]s?(x)|[cm][jt]s)").c_str(), std::string(path).c_str(), FNM_EXTMATCH) == 0;
}

/// By an extended regular expression, in any letter case.
bool matchesPattern(const std::string& text, const std::string& pattern) {
  regex_t compiled{};
  if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_ICASE | REG_NOSUB | REG_NEWLINE) != 0) return false;
  const Handle<regex_t, regfree> owned(&compiled);
  return regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
}

/// Jest runs any `test.js`, but many a game has a component of that name.
bool isBareTestFile(const std::string& path) {
  return isScriptNamed(path, "?(*/)@(test|spec)") &&
         matchesPattern(valueOr(std::string(), [&] { return readFile(path); }), "^(describe|test|it)[.(]");
}

}  // namespace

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

bool isTestFileName(std::string_view name) { return isScriptNamed(name, "*.@(test|spec)"); }

bool isInTestsFolder(std::string_view path) {
  return isScriptNamed(path, "?(*/)__tests__/*") && !path.ends_with(".d.ts") && path.find("__mocks__/") == path.npos;
}

std::vector<std::string> findTestFiles(const std::vector<std::string>& paths, const std::string& package,
                                       bool mayFindNone) {
  std::error_code ignored;
  const std::string inPackage = package.empty() ? "//" : (fs::weakly_canonical(package, ignored) / "").native();
  std::set<std::string> files;
  for (const std::string& path : paths) {
    const bool exists = fs::exists(fs::symlink_status(path, ignored));
    const std::string root = fs::weakly_canonical(exists ? path : ".", ignored);
    bool isMatched = exists || mayFindNone;
    forEachFile(root, [&](const fs::path& file) {
      const std::string name = displayPath(file);
      const bool isTest = file == root || isTestFileName(name) || isBareTestFile(name) ||
                          (isInTestsFolder(name) && !file.native().starts_with(inPackage));
      if (!isTest || !(exists || matchesPattern(name, path))) return;
      files.insert(name);
      isMatched = true;
    });
    if (!isMatched)
      throw Error(concat("cannot read ", path, ": No such file or directory, and no test file's path matches it"));
  }
  return {files.begin(), files.end()};
}

std::string findJestConfig(std::vector<std::string> paths) {
  std::error_code ignored;
  paths.emplace_back("");
  for (const fs::path folder : paths) {
    for (const char* extension : {"js", "ts", "mjs", "cjs", "mts", "cts", "json"}) {
      if (const fs::path file = folder / concat("jest.config.", extension); fs::exists(file, ignored))
        return file.lexically_normal();
    }
    const fs::path file = (folder / "package.json").lexically_normal();
    const std::string manifest =
        fs::exists(file, ignored) ? valueOr(std::string(), [&] { return readFile(file); }) : "";
    if (manifest.find(R"("jest")") != std::string::npos &&
        nlohmann::json::parse(manifest, nullptr, false).contains("jest"))
      return R"("jest" in )" + file.native();
  }
  return "";
}

std::string displayPath(const fs::path& path) {
  static const std::string kWorkingFolder = fs::current_path() / "";
  const std::string& text = path.native();
  return text.starts_with(kWorkingFolder) ? text.substr(kWorkingFolder.size()) : text;
}

Shard Shard::parse(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const Shard shard{parseNumber<std::size_t>(text.substr(0, slash)).value_or(0),
                    parseNumber<std::size_t>(text.substr(std::min(slash + 1, text.size()))).value_or(0)};
  if (shard.number < 1 || shard.number > shard.count) {
    throw Error(concat('"', text, "\" is not I/N with I from 1 to N, such as 2/4"));
  }
  return shard;
}

}  // namespace jsb::test
