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

std::string Screenshots::fileStemOf(const std::string& title) {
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

std::string Screenshots::stemOf(const std::string& name) const {
  const std::filesystem::path path(name);
  if (path.is_absolute() || !path.has_filename() || std::ranges::count(path, "..") > 0 ||
      name.find('\0') != std::string::npos) {
    throw Error(concat("the name \"", name, "\" does not lead to a file within ", _storedFolder.native()));
  }
  return name.substr(0, name.size() - (name.ends_with(".png") ? 4 : 0));
}

Screenshots::Result Screenshots::match(const Check& check, const draw::Picture& picture) {
  const std::string stem = stemOf(check.own);
  const std::string path = _storedFolder / (stemOf(check.stored) + ".png");
  const std::string ownPath = _storedFolder / (stem + ".png");
  const bool isSettled = !used.settled.insert(std::filesystem::path(ownPath).lexically_normal()).second;
  const auto store = [&] {
    makeFoldersFor(ownPath);
    writeFileAtomically(ownPath, encodeImage(ImageFormat::Png, picture.bitmap));
    log(LogLevel::Info, "wrote the screenshot " + ownPath);
    picture.warnOfOmissions();
    return Result{true, ""};
  };
  const bool mayReplace = _options.updatesSnapshots && !check.isNegated && !isSettled;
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
  if (_options.updatesSnapshots)
    throw Error(concat("The screenshot ", path, " is taken twice, of different screens. Give each a name of its own."));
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
    message += concat('\n', label, failureOf([&] { writeOutputFile(path, png); }).value_or(path));
    return png;
  };
  message += "\nIf the change is meant, run the test with -u.\n";
  Mismatch mismatch{stem, save("Expected:   ", "expected", expected), save("Actual:     ", "actual", actual.bitmap),
                    save("Difference: ", "diff", difference)};
  return {false, std::move(message), std::move(mismatch)};
}

std::string Screenshots::saveLastScreen(const std::string& testName, const std::string& png) {
  const std::string stem = fileStemOf(testName) + "-failed";
  const int count = ++used.lastScreens[stem];
  std::string path = freePngPath(_resultsFolder / concat(stem, count > 1 ? concat('-', count) : ""));
  writeOutputFile(path, png);
  return path;
}

}  // namespace jsb::test
