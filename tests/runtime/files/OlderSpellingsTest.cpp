// Code that was written for cocos2d-x 2 and 3.9.

#include <jsb/cocos.h>

#include "tests/support/Checks.h"
#include "tests/support/Files.h"

using namespace jsb::testing;

namespace {

// NOLINTBEGIN(performance-unnecessary-value-param): the signatures are cocos2d-x 3.9's.
struct OlderWriter : cocos2d::FileUtils {
  bool writeValueMapToFile(cocos2d::ValueMap& map, const std::string& path) override {
    calls += "map ";
    return FileUtils::writeValueMapToFile(map, path);
  }
  bool writeStringToFile(std::string text, const std::string& path) override {
    calls += "string ";
    return FileUtils::writeStringToFile("!" + text, path);
  }
  bool writeDataToFile(cocos2d::Data data, const std::string& path) override {
    calls += "data ";
    return FileUtils::writeDataToFile(data, path);
  }
  std::string calls;
};
// NOLINTEND(performance-unnecessary-value-param)

}  // namespace

BOOST_AUTO_TEST_CASE(an_older_override_sees_each_write_once) {
  const Scratch scratch;
  const std::string path = scratch.path() + "a";
  OlderWriter writer;
  cocos2d::FileUtils& files = writer;
  BOOST_TEST((files.writeStringToFile("base", path) && files.getStringFromFile(path) == "!base"));
  BOOST_TEST((writer.writeStringToFile("own", path) && files.getStringFromFile(path) == "!own"));
  BOOST_TEST(files.writeToFile({{"key", 1}}, path));
  BOOST_TEST(writer.calls == "string data string data map string data ");
}

BOOST_AUTO_TEST_CASE(a_size_may_be_an_unsigned_long) {
  const Scratch scratch;
  const std::string apk = scratch.writeApk("game.apk", {{"a.txt", "four"}});
  const auto files = jsb::FileUtils::create();
  unsigned long size = 0;
  std::free(cocos2d::ZipFile(apk).getFileData("assets/a.txt", &size));
  BOOST_TEST(std::exchange(size, 0) == 4U);
  std::free(files->getFileDataFromZip(apk, "assets/a.txt", &size));
  BOOST_TEST(size == 4U);
  std::free(files->getFileData(apk, "rb", &size));
  BOOST_TEST(static_cast<long>(size) == files->getFileSize(apk));
  std::free(files->getFileData(apk, "rb", nullptr));
}
