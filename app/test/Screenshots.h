#pragma once

#include <filesystem>

#include "app/test/Results.h"
#include "app/test/TestOptions.h"

namespace jsb::test {

/// The pictures of one test file: those that are stored beside it, and those that its failures leave behind.
class Screenshots {
 public:
  struct Check {
    /// Empty for one that is named after the test.
    std::string name;
    std::string testName;
    /// The most pixels that may differ is the larger of these two.
    double mostPixels = 0;
    double mostShare = 0;
    /// Under `.not`, nothing is written.
    bool isNegated = false;
  };
  struct Result {
    bool isMatch;
    std::string message;
    std::optional<Mismatch> mismatch = {};
  };

  Screenshots(const TestOptions& options, const std::filesystem::path& testFile, const std::string& device);

  /// Throws a jsb::Error for a bad name, and if a stored picture is missing or damaged and may not be written.
  Result match(const Check& check, const draw::Picture& picture);
  /// A test that is tried again compares with the same pictures.
  void beginTest() { _countsBeforeTest = _counts; }
  void repeatTest() { _counts = _countsBeforeTest; }
  /// Gives the file's path. Throws jsb::Error.
  std::string saveLastScreen(const std::string& testName, const std::string& png);

 private:
  std::string stemFor(const Check& check);
  Result reportMismatch(const std::string& stem, const Bitmap& expected, const draw::Picture& actual,
                        const Bitmap& difference, std::string message) const;

  const TestOptions& _options;
  std::filesystem::path _storedFolder;
  std::filesystem::path _resultsFolder;
  /// How many pictures have had each name. Two tests may have the same.
  std::map<std::string, int> _counts;
  std::map<std::string, int> _countsBeforeTest;
};

}  // namespace jsb::test
