#include "app/test/Screenshots.h"

#include "app/OutputFile.h"
#include "app/OutputGuard.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "runtime/draw/Comparison.h"
#include "runtime/media/ImageDecoder.h"
#include "runtime/media/ImageWriter.h"

namespace jsb::test {
namespace {

/// Letters of any script and digits stay, and each run of anything else becomes a hyphen.
std::string fileStemOf(std::string_view title) {
  constexpr std::size_t kLongest = 120;
  std::string stem;
  for (const char character : title) {
    const auto byte = static_cast<unsigned char>(character);
    if (stem.size() >= kLongest && (byte & 0xC0) != 0x80) break;
    const bool isKept = byte >= 0x80 || std::isalnum(byte) != 0;
    if (isKept || (!stem.empty() && stem.back() != '-')) stem += isKept ? character : '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "test" : stem;
}

/// A picture of the user's keeps its name, and ours takes another.
std::string freePngPath(std::string stem) {
  std::error_code ignored;
  while (std::filesystem::is_regular_file(stem + ".png", ignored) && !isFreeForOutput(stem + ".png")) stem += "-jsb";
  return stem + ".png";
}

std::string describeSides(ImageSize size) { return concat(size.width, 'x', size.height); }

}  // namespace

Screenshots::Screenshots(const TestOptions& options, const std::filesystem::path& testFile, const std::string& device)
    : _options(options),
      _storedFolder((std::filesystem::path(displayPath(testFile)) += "-snapshots") / device),
      _resultsFolder(options.resultsFolder / std::filesystem::path(displayPath(testFile)).relative_path() / device) {}

std::string Screenshots::stemFor(const Check& check) {
  if (check.name.empty()) {
    const std::string stem = fileStemOf(check.testName);
    return concat(stem, '-', ++_counts[stem]);
  }
  const std::filesystem::path name(check.name);
  if (name.is_absolute() || !name.has_filename() || std::ranges::count(name, "..") > 0 ||
      check.name.find('\0') != std::string::npos) {
    throw Error(concat("the name \"", check.name, "\" does not lead to a file within ", _storedFolder.native()));
  }
  return check.name.substr(0, check.name.size() - (check.name.ends_with(".png") ? 4 : 0));
}

Screenshots::Result Screenshots::match(const Check& check, const draw::Picture& picture) {
  const std::string stem = stemFor(check);
  const std::string path = _storedFolder / (stem + ".png");
  const auto store = [&] {
    makeFoldersFor(path);
    writeFileAtomically(path, encodeImage(ImageFormat::Png, picture.bitmap));
    log(LogLevel::Info, "wrote the screenshot " + path);
    picture.warnOfOmissions();
    return Result{true, ""};
  };
  const bool mayReplace = _options.updatesSnapshots && !check.isNegated;
  std::error_code error;
  if (!std::filesystem::exists(path, error)) {
    if (mayReplace || !(_options.isCi || check.isNegated)) return store();
    throw Error(concat("There is no stored screenshot ", path, ", and ", check.isNegated ? ".not" : "--ci",
                       " does not write one. Run the test with -u, look at the picture, and commit it."));
  }
  Bitmap expected;
  if (const auto failure = failureOf([&] { expected = decodeImage(path, readFile(path)); })) {
    if (mayReplace) return store();
    throw Error(*failure + ". Run the test with -u to replace it.");
  }

  const draw::Comparison comparison = draw::compare(expected, picture.bitmap);
  const auto differing = static_cast<double>(comparison.differingPixels);
  const auto all = static_cast<double>(picture.bitmap.pixels.size());
  const bool hasSameSize = expected.size == picture.bitmap.size;
  if (hasSameSize && differing <= std::max(check.mostPixels, check.mostShare * all))
    return {true, "The screen matches " + path};
  if (mayReplace) return store();
  if (check.isNegated) return {false, ""};
  return reportMismatch(
      stem, expected, picture, comparison.difference,
      hasSameSize ? concat("The screen differs from ", path, " in ", countOf(comparison.differingPixels, "pixel"),
                           ", a ratio of ", std::ceil(differing / all * 1e4) / 1e4, '.')
                  : concat("The screen is ", describeSides(picture.bitmap.size), ", but ", path, " is ",
                           describeSides(expected.size), '.'));
}

Screenshots::Result Screenshots::reportMismatch(const std::string& stem, const Bitmap& expected,
                                                const draw::Picture& actual, const Bitmap& difference,
                                                std::string message) const {
  const auto save = [&](const char* label, const char* ending, const Bitmap& bitmap) {
    std::string png = encodeImage(ImageFormat::Png, bitmap);
    const std::string path = freePngPath(_resultsFolder / concat(stem, '-', ending));
    message += concat('\n', label, failureOf([&] { writeOutputFileAndFolders(path, png); }).value_or(path));
    return png;
  };
  message += "\nIf the change is meant, run the test with -u.\n";
  Mismatch mismatch{stem, save("Expected:   ", "expected", expected), save("Actual:     ", "actual", actual.bitmap),
                    save("Difference: ", "diff", difference)};
  return {false, std::move(message), std::move(mismatch)};
}

std::string Screenshots::saveLastScreen(const std::string& testName, const std::string& png) {
  const std::string stem = fileStemOf(testName) + "-failed";
  const int count = ++_counts[stem + ".png"];
  std::string path = freePngPath(_resultsFolder / concat(stem, count > 1 ? concat('-', count) : ""));
  writeOutputFileAndFolders(path, png);
  return path;
}

}  // namespace jsb::test
