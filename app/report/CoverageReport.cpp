#include "app/report/CoverageReport.h"

#include <jsb/Error.h>

#include <filesystem>
#include <optional>

#include "app/OutputFile.h"
#include "app/OutputGuard.h"
#include "app/test/Discovery.h"
#include "app/test/Shares.h"
#include "runtime/base/File.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb::report {
namespace {

namespace fs = std::filesystem;
using test::Shares;
using test::SourceCoverage;

constexpr std::string_view kAssetsPrefix = "@assets/";
/// How a record of lcov.info begins. Its test's name tells the next run which sources are jsb's to replace.
constexpr std::string_view kRecordOfOriginal = "TN:jsb\nSF:";
constexpr std::string_view kRecordOfCopy = "TN:jsb_copy\nSF:";
constexpr std::size_t kShareWidth = 20;

/// The name comes last, since its width on a terminal is not known.
std::string tableRow(std::string lines, std::string functions, std::string code, std::string_view name) {
  const auto pad = [](std::string& cell, std::size_t width) { cell.resize(std::max(cell.size() + 1, width), ' '); };
  pad(lines, kShareWidth);
  pad(functions, kShareWidth);
  pad(code, kShareWidth / 2);
  return concat(lines, functions, code, printableLine(name), '\n');
}

std::string tableRow(const Shares& shares, std::string_view name) {
  return tableRow(shares.lines.withCounts(), shares.functions.withCounts(), shares.code.percent(), name);
}

std::string_view withoutAssetsPrefix(std::string_view name) {
  return name.substr(name.starts_with(kAssetsPrefix) ? kAssetsPrefix.size() : 0);
}

/// The file on disk that has a source's text, if any.
std::optional<fs::path> findOriginal(std::string_view name, const SourceCoverage& source,
                                     const fs::path& packageFolder) {
  for (const fs::path& original : {packageFolder / name, fs::path(name)}) {
    std::error_code missing;
    if (printableLine(original.native()) != original.native() || !fs::is_regular_file(original, missing)) continue;
    if ((source.text.empty() && original.extension() != ".jsc") ||
        (fs::file_size(original) == source.text.size() && readFile(original) == source.text)) {
      return original;
    }
  }
  return std::nullopt;
}

std::string pathInLcov(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

/// Writes sources into a folder, each to a file of its own. A source map chooses their names, so a path is built from
/// the harmless parts only, and a source whose name cannot be a file's gets a number.
class SourceCopies {
 public:
  /// Removes the copies of the run before.
  explicit SourceCopies(fs::path folder) : _folder(std::move(folder)) {
    std::error_code ignored;
    const std::string earlier = fs::exists(_folder / "lcov.info", ignored) ? readFile(_folder / "lcov.info") : "";
    const std::string mark = concat(kRecordOfCopy, pathInLcov(_folder / ""));
    for (std::size_t at = 0; (at = earlier.find(mark, at)) != std::string::npos;) {
      at += kRecordOfCopy.size();
      const fs::path copy = earlier.substr(at, earlier.find('\n', at) - at);
      if (copy == copy.lexically_normal()) fs::remove(copy, ignored);
    }
  }

  fs::path write(std::string_view name, const SourceCoverage& source) {
    fs::path path = _folder / "sources";
    for (const fs::path& part : fs::path(printableLine(name)).relative_path()) {
      if (!part.empty() && part != ".") path /= part == ".." ? "__" : part;
    }
    std::error_code error;
    if (fs::create_directories(path.parent_path(), error); error || path == _folder / "sources") path = _folder;
    while (fs::symlink_status(path, error).type() != fs::file_type::not_found)
      path = _folder / concat("source-", ++_numbered);
    const std::size_t lineCount = source.lines.empty() ? 0 : source.lines.rbegin()->first;
    writeFileAtomically(path, source.text.empty() ? std::string(lineCount, '\n') : source.text);
    return path;
  }

 private:
  fs::path _folder;
  int _numbered = 0;
};

std::string lcovRecord(std::string_view beginning, const fs::path& path, const SourceCoverage& source) {
  std::string text = concat(beginning, pathInLcov(path), '\n');
  std::string calls;
  for (const auto& [place, function] : source.functions) {
    // LCOV tells functions apart by name alone, and ends a name at a comma.
    std::string name = concat(printableLine(function.name), '@', place.first, ':', place.second);
    std::ranges::replace(name, ',', ';');
    text += concat("FN:", place.first, ',', name, '\n');
    calls += concat("FNDA:", function.calls, ',', name, '\n');
  }
  const Shares shares = Shares().add(source);
  text += concat(calls, "FNF:", shares.functions.total, "\nFNH:", shares.functions.run, '\n');
  for (const auto& [line, count] : source.lines) text += concat("DA:", line, ',', count, '\n');
  return concat(text, "LF:", shares.lines.total, "\nLH:", shares.lines.run, "\nend_of_record\n");
}

std::string formatCoverageTable(const test::CoverageBySource& sources) {
  if (sources.empty()) return "No coverage: the tests loaded no script of the game.\n";
  std::string text = tableRow("Lines", "Functions", "Code", "File");
  Shares all;
  for (const auto& [name, source] : sources) {
    text += tableRow(Shares().add(source), test::displayPath(withoutAssetsPrefix(name)));
    all.add(source);
  }
  return text + tableRow(all, "All files");
}

}  // namespace

void checkLcovFolder(const std::string& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw Error(concat("--coverage-dir: cannot use ", folder, " as a folder: ", error.message()));
  checkOutputFile(fs::path(folder) / "lcov.info");
  checkFreeForOutput(fs::path(folder) / "lcov.info", "--coverage-dir");
}

void CoverageReport::onEnd(const test::TestsResult& result) {
  if (!result.coverage) return;
  std::fputs(concat('\n', formatCoverageTable(*result.coverage)).c_str(), _stream);
  checkLcovFolder(_folder);
  SourceCopies copies(_folder);
  std::string text;
  for (const auto& [name, source] : *result.coverage) {
    const std::optional<fs::path> original = findOriginal(withoutAssetsPrefix(name), source, result.packageFolder);
    text += original ? lcovRecord(kRecordOfOriginal, *original, source)
                     : lcovRecord(kRecordOfCopy, copies.write(withoutAssetsPrefix(name), source), source);
  }
  writeFileAtomically(fs::path(_folder) / "lcov.info", text);
}

}  // namespace jsb::report
