#pragma once

#include <filesystem>

#include "app/test/Results.h"
#include "app/test/TestOptions.h"

namespace jsb::test {

/// The pictures of one test file: those that are stored beside it, and those that its failures leave behind.
class Screenshots {
 public:
  struct Check {
    /// The picture to compare with, and the one to write. They differ only where tests once shared a name.
    std::string stored;
    std::string own;
    /// The most pixels that may differ is the larger of these two.
    double mostPixels = 0;
    double mostShare = 0;
    /// Under `.not`, nothing is written.
    bool isNegated = false;
  };
  struct Used {
    /// The pictures that a check has had, which -u must not then replace.
    std::set<std::string> settled;
    /// How many last screens have had each name. Two tests may have the same.
    std::map<std::string, int> lastScreens;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE(Used, settled, lastScreens)
  };
  struct Result {
    bool isMatch;
    std::string message;
    std::optional<Mismatch> mismatch = {};
  };

  Screenshots(const TestOptions& options, const std::filesystem::path& testFile, const std::string& device);

  /// Throws a jsb::Error for a bad name, and if a stored picture is missing or damaged and may not be written.
  Result match(const Check& check, const draw::Picture& picture);
  bool has(const std::string& name) const { return exists(_storedFolder / (stemOf(name) + ".png")); }
  /// Letters of any script and digits stay, and each run of anything else becomes a hyphen.
  static std::string fileStemOf(const std::string& title);
  /// For a test that is tried again, whose first attempt then settles nothing.
  void beginTest() { _settledBeforeTest = used.settled; }
  void repeatTest() { used.settled = _settledBeforeTest; }
  /// Gives the file's path. Throws jsb::Error.
  std::string saveLastScreen(const std::string& testName, const std::string& png);

  Used used;

 private:
  std::string stemOf(const std::string& name) const;
  Result reportMismatch(const std::string& stem, const Bitmap& expected, const draw::Picture& actual,
                        const Bitmap& difference, std::string message) const;

  const TestOptions& _options;
  std::filesystem::path _storedFolder;
  std::filesystem::path _resultsFolder;
  std::set<std::string> _settledBeforeTest;
};

}  // namespace jsb::test
