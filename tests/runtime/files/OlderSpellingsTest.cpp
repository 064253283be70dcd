// Code that was written for cocos2d-x 2, 3.5, 3.9 and 3.17.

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

/// Puts a game in the place of the shared instance's package.
struct OnPhone {
  OnPhone() {
    files().setPackage(jsb::Package::open(apk));
    files().setWritablePath(scratch.path());
  }
  ~OnPhone() { cocos2d::CCFileUtils::purgeFileUtils(); }
  static cocos2d::FileUtils& files() { return *cocos2d::FileUtils::getInstance(); }

  template <class Subclass>
  static Subclass& install() {
    auto* made = new Subclass;
    made->init();
    cocos2d::FileUtils::setDelegate(made);
    return *made;
  }

  Scratch scratch;
  LogCapture log;
  std::string apk =
      scratch.writeApk("game.apk", {{"main.js", "four"}, {"res/b.txt", "b"}, {"assets/c.txt", "c"}, {"empty", ""}});
};

/// The text of `new[]` memory, which the sanitizers hold to that.
std::string takeArray(const unsigned char* bytes, const unsigned long& size) {
  const std::unique_ptr<const unsigned char[]> owner(bytes);
  return bytes != nullptr ? std::string(bytes, bytes + size) : "null";
}

struct Files317 : cocos2d::FileUtilsAndroid {
  Status getContents(const std::string& name, cocos2d::ResizableBuffer* buffer) const override {
    calls += "contents ";
    return FileUtilsAndroid::getContents(name, buffer);
  }
  cocos2d::Data getDataFromFile(const std::string& name) const override {
    calls += "data ";
    return FileUtils::getDataFromFile(name);
  }
  bool writeDataToFile(const cocos2d::Data& data, const std::string& path) const override {
    calls += "write ";
    return FileUtils::writeDataToFile(data, path);
  }
  bool renameFile(const std::string& from, const std::string& to) const override {
    calls += "rename ";
    return FileUtils::renameFile(from, to);
  }
  std::string getFullPathForFilenameWithinDirectory(const std::string& folder, const std::string& name) const override {
    calls += "within ";
    return FileUtils::getFullPathForFilenameWithinDirectory(folder, name);
  }
  mutable std::string calls;
};

struct Files35 : cocos2d::FileUtilsAndroid {
  std::string fullPathForFilename(const std::string& name) override {
    return FileUtils::fullPathForFilename(name == "alias" ? "b.txt" : name);
  }
  using FileUtils::getPathForFilename;
  std::string getPathForFilename(const std::string& name, const std::string& resolution,
                                 const std::string& searchPath) override {
    return FileUtils::getPathForFilename(name, resolution, searchPath + "res/");
  }
  const std::vector<std::string>& getSearchPaths() const override { return claimed; }
  std::vector<std::string> claimed{"/claimed/"};
};

struct Files2 : cocos2d::CCFileUtilsAndroid {
  unsigned char* getFileData(const char* name, const char* mode, unsigned long* size) override {
    unsigned char* bytes = CCFileUtilsAndroid::getFileData(name, mode, size);
    if (*size > 0) bytes[0] = '!';
    return bytes;
  }
  std::string fullPathForFilename(const char* name) override {
    return CCFileUtils::fullPathForFilename(std::string_view(name) == "alias" ? "main.js" : name);
  }
  bool isFileExist(const std::string& path) override {
    return path != "assets/empty" && CCFileUtils::isFileExist(path);
  }
  std::string getWritablePath() override { return "/saves/"; }
};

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

BOOST_FIXTURE_TEST_SUITE(older, OnPhone)

BOOST_AUTO_TEST_CASE(a_size_that_is_an_unsigned_long_comes_with_an_array) {
  unsigned long size = 0;
  BOOST_TEST(takeArray(cocos2d::ZipFile(apk).getFileData("assets/main.js", &size), size) == "four");
  BOOST_TEST(takeArray(files().getFileDataFromZip(apk, "assets/res/b.txt", &size), size) == "b");
  BOOST_TEST(takeArray(files().getFileData("main.js", "rb", &size), size) == "four");
  BOOST_TEST((takeArray(files().getFileData("absent", "rb", &size), size) == "null" && size == 0));
  std::free(files().getFileData("main.js", "rb", nullptr));
}

BOOST_AUTO_TEST_CASE(const_overrides_hear_every_call_on_the_phones_package) {
  const Files317& own = install<Files317>();
  std::free(files().getFileData("main.js", "rb", nullptr));
  BOOST_TEST(std::exchange(own.calls, "") == "data contents within ");
  BOOST_TEST(files().getStringFromFile("main.js") == "four");
  BOOST_TEST(files().writeStringToFile("x", files().getWritablePath() + "a"));
  BOOST_TEST(files().renameFile(scratch.path(), "a", "b"));
  BOOST_TEST(own.calls == "contents write rename ");
}

BOOST_AUTO_TEST_CASE(overrides_that_are_not_const_hear_the_lookup) {
  install<Files35>();
  BOOST_TEST(std::as_const(files()).isFileExist("alias"));
  BOOST_TEST(files().getStringFromFile("alias") == "b");
  BOOST_TEST(files().getSearchPaths().at(0) == "/claimed/");
}

BOOST_AUTO_TEST_CASE(a_list_may_be_walked_through_two_calls_of_its_getter) {
  files().addSearchPath("res");
  const std::vector<std::string> copy(files().getSearchPaths().begin(), files().getSearchPaths().end());
  BOOST_TEST((copy == std::vector<std::string>{"@assets/", "@assets/res/"}));
}

BOOST_AUTO_TEST_CASE(cc_file_utils_gives_the_answers_of_cocos2d_x_2) {
  cocos2d::CCFileUtils* older = cocos2d::CCFileUtils::sharedFileUtils();
  CCAssert(older != nullptr, "it is made on first use");
  older->addSearchPath("assets/res");
  BOOST_TEST((older->getSearchPaths() == std::vector<std::string>{"assets/", "assets/res/"}));
  BOOST_TEST(files().fullPathForFilename("b.txt") == "@assets/res/b.txt");
  BOOST_TEST(older->fullPathForFilename("b.txt") == "assets/res/b.txt");
  BOOST_TEST(older->fullPathForFilename(std::string("absent.png")) == "absent.png");
  BOOST_TEST((older->isAbsolutePath("assets/main.js") && !older->isAbsolutePath("main.js")));
  BOOST_TEST((older->isFileExist("assets/main.js") && older->isFileExist("main.js") && !older->isFileExist("b.txt")));
  const char* beside = older->fullPathFromRelativeFile("a.png", "ui/a.plist");
  older->fullPathFromRelativeFile("b.png", "ui/b.plist");
  BOOST_TEST(beside == "ui/a.png");
  unsigned long size = 0;
  BOOST_TEST(takeArray(older->getFileData("assets/main.js", "rb", &size), size) == "four");
  BOOST_TEST(takeArray(older->getFileData("empty", "rb", &size), size).empty());
  BOOST_TEST(takeArray(older->getFileData("absent", "rb", &size), size) == "null");
}

BOOST_AUTO_TEST_CASE(cc_file_utils_reads_through_the_delegate) {
  const Files317& own = install<Files317>();
  unsigned long size = 0;
  BOOST_TEST(takeArray(cocos2d::CCFileUtils::sharedFileUtils()->getFileData("assets/main.js", "rb", &size), size) ==
             "four");
  BOOST_TEST(own.calls == "contents ");
}

BOOST_AUTO_TEST_CASE(a_subclass_of_cc_file_utils_serves_creators_callers) {
  const cocos2d::CCFileUtils* own = &install<Files2>();
  BOOST_TEST(cocos2d::CCFileUtils::sharedFileUtils() == own);
  BOOST_TEST(files().getStringFromFile("alias") == "!our");
  BOOST_TEST(files().getStringFromFile("assets/c.txt") == "!");
  BOOST_TEST(files().fullPathForFilename("alias") == "@assets/main.js");
  BOOST_TEST(files().fullPathForFilename("absent").empty());
  BOOST_TEST(!files().isFileExist("empty"));
  BOOST_TEST(files().getWritablePath() == "/saves/");
}

BOOST_AUTO_TEST_SUITE_END()
