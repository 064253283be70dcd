#include <atomic>
#include <filesystem>
#include <random>
#include <thread>

#include "tests/runtime/files/Fixtures.h"

using namespace jsb;
using namespace jsb::testing;

BOOST_FIXTURE_TEST_SUITE(lookup, FilesFixture)

BOOST_AUTO_TEST_CASE(normalising_resolves_whole_dot_segments_only) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"/a/./b", "/a/b"},   {"/a/b/.", "/a/b"},  {"/a/b/./", "/a/b/"},
      {"/a/././b", "/a/b"}, {"/a/b/..", "/a"},   {"@assets/a/../x", "@assets/x"},
      {"abc/../b", "b"},    {"/a/..", "/"},      {"../a/b/../c", "../a/c"},
      {"/.", "/"},          {"a/..", "."},       {"@assets/a/..", "@assets/"},
      {"/a//../b", "/b"},   {"a/..//b", ".//b"}, {"a/../@assets/b", "./@assets/b"}};
  for (const auto& [path, normal] : cases) BOOST_TEST(files.normalizePath(path) == normal);
  for (const char* path :
       {"", "../a", "./a", "/a//b", "/../a", "@assets/../x", "/dir/a..b.txt", "/a/..b/c", "a\\..\\b"}) {
    BOOST_TEST(files.normalizePath(path) == path);
  }
}

BOOST_AUTO_TEST_CASE(folder_and_extension_are_textual) {
  BOOST_TEST(files.getFileDir("/a") == "");
  BOOST_TEST(files.getFileDir("a/../b/c") == "a/../b");
  BOOST_TEST(files.getFileExtension("a.b/c") == "");
  BOOST_TEST(files.getFileExtension("dir/.Hidden") == ".hidden");
}

BOOST_AUTO_TEST_CASE(search_paths_keep_duplicates_and_can_be_removed) {
  files.setSearchPaths({""});
  BOOST_TEST(joined(files.getSearchPaths()) == "@assets/ @assets/");
  files.setSearchPaths({"a", "/b", "a/"});
  files.removeSearchPath("a");
  BOOST_TEST(joined(files.getSearchPaths()) == "/b/ @assets/");
  BOOST_TEST(joined(files.getOriginalSearchPaths()) == "/b");
  files.removeAllPaths();
  BOOST_TEST(files.getSearchPaths().empty());
}

BOOST_AUTO_TEST_CASE(a_search_path_added_in_front_wins_at_once) {
  mountApk({{"a.js", "old"}, {"patch/a.js", "new"}, {"patch/hd/a.js", "sharp"}});
  BOOST_TEST(files.getStringFromFile("a.js") == "old");
  files.addSearchPath("patch", true);
  BOOST_TEST(files.getStringFromFile("a.js") == "new");
  files.addSearchResolutionsOrder("hd", true);
  BOOST_TEST(files.getStringFromFile("a.js") == "sharp");
}

BOOST_AUTO_TEST_CASE(only_hits_are_cached_and_other_programs_changes_show_after_a_purge) {
  files.setPackage(Package::open(scratch.writeFolder("game", {{"a.txt", "a"}, {"d/b.txt", "b"}})));
  files.addSearchPath(scratch / "patch", true);
  BOOST_TEST(files.isFileExist("a.txt"));
  BOOST_TEST(files.isDirectoryExist("d"));
  BOOST_TEST(!files.isFileExist("d"));
  BOOST_TEST(!files.isFileExist("new.txt"));
  BOOST_TEST((files.getFullPathCache() == std::unordered_map<std::string, std::string>{{"a.txt", "@assets/a.txt"}}));

  scratch.write("patch/a.txt", "patched");
  scratch.write("game/new.txt", "new");
  BOOST_TEST(files.getStringFromFile("a.txt") == "a");
  files.purgeCachedEntries();
  BOOST_TEST(files.getStringFromFile("a.txt") == "patched");
  BOOST_TEST(files.getStringFromFile("new.txt") == "new");
}

BOOST_AUTO_TEST_CASE(a_folder_package_follows_changes_made_by_its_disk_path) {
  files.setPackage(Package::open(scratch.writeFolder("game", {{"a.txt", "a"}})));
  BOOST_TEST(files.isFileExist("a.txt"));
  BOOST_TEST(files.renameFile(scratch / "game/", "a.txt", "b.txt"));
  BOOST_TEST(!files.isFileExist("a.txt"));
  BOOST_TEST(files.getStringFromFile("@assets/b.txt") == "a");
}

BOOST_AUTO_TEST_CASE(a_folder_package_agrees_with_the_disk_after_any_changes) {
  for (const bool hasLink : {false, true}) {
    const std::string root = scratch.writeFolder(hasLink ? "linked" : "plain", {{"a/a", ""}}) + "/";
    if (hasLink) std::filesystem::create_symlink("b/b", root + "a/b");
    files.setPackage(Package::open(root));
    std::mt19937 random(3);
    const auto name = [&] {
      std::string path(1, "ab"[random() % 2]);
      for (size_t left = random() % 3; left > 0; --left) path += random() % 2 == 0 ? "/a" : "/b";
      return path;
    };
    for (int turn = 0; turn < 3000; ++turn) {
      const std::string path = root + name();
      const std::array<std::function<bool()>, 5> changes{
          [&] { return files.writeStringToFile("x", path); }, [&] { return files.createDirectory(path); },
          [&] { return files.removeFile(path); }, [&] { return files.removeDirectory(path); },
          [&] { return files.renameFile(path, root + name()); }};
      changes.at(random() % changes.size())();
      const std::string asked = name();
      BOOST_TEST_REQUIRE(files.isFileExist(asked) == files.isFileExist(root + asked), turn << ": " << asked);
      BOOST_TEST_REQUIRE(files.isDirectoryExist(asked) == files.isDirectoryExist(root + asked), turn << ": " << asked);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_write_and_a_miss_list_no_folder_again) {
  const std::string root = scratch.writeFolder("game", {{"a", ""}}) + "/";
  files.setPackage(Package::open(root));
  files.getStringFromFile("none");
  scratch.write("game/unseen", "");  // Only a new listing could find it.
  BOOST_TEST(files.createDirectory(root));
  BOOST_TEST(files.writeStringToFile("", root + "b"));
  BOOST_TEST(files.isFileExist("b"));
  BOOST_TEST(!files.isFileExist("unseen"));
  BOOST_TEST(files.explainLookup("Unseen").front().nearMiss == "");
  files.purgeCachedEntries();
  BOOST_TEST(files.explainLookup("Unseen").front().nearMiss == "@assets/unseen");
}

BOOST_AUTO_TEST_CASE(a_near_miss_on_the_disk_follows_each_change) {
  const auto nearMiss = [&] { return files.explainLookup(scratch / "save/slot/a").front().nearMiss; };
  BOOST_TEST(nearMiss() == "");
  files.createDirectory(scratch / "Save/slot");
  BOOST_TEST(nearMiss() == "");
  files.writeStringToFile("", scratch / "Save/slot/A");
  BOOST_TEST(nearMiss() == scratch / "Save/slot/A");
  files.renameFile(scratch / "Save", scratch / "SAVE");
  BOOST_TEST(nearMiss() == scratch / "SAVE/slot/A");
  files.removeFile(scratch / "SAVE/slot/A");
  BOOST_TEST(nearMiss() == "");
}

BOOST_AUTO_TEST_CASE(a_hook_may_add_search_paths_while_a_lookup_walks_them) {
  struct Adding : FileUtils {
    bool isFileExistInternal(const std::string& path) const override {
      for (int i = 0; i < 100; ++i) const_cast<Adding*>(this)->addSearchPath("more", true);
      tried.push_back(path);
      return false;
    }
    mutable Paths tried;
  } adding;
  adding.addSearchPath("res");
  adding.isFileExist("a");
  BOOST_TEST(joined(adding.tried) == "@assets/a @assets/res/a");
}

BOOST_AUTO_TEST_CASE(letter_case_must_match_and_the_warning_names_the_near_miss) {
  onFolderAndApk({{"Art/Hero.png", "x"}}, [&](FileUtils& game) {
    BOOST_TEST(!game.isFileExist("art/hero.png"));
    BOOST_TEST(log.text == "");
    BOOST_TEST(game.getStringFromFile("art/hero.png") == "");
    BOOST_TEST(game.getStringFromFile("@assets/Art/hero.png") == "");
    BOOST_TEST(
        log.text ==
        "cannot find art/hero.png: no search path has it; @assets/Art/Hero.png differs only in letter case\n"
        "cannot find @assets/Art/hero.png: there is no such file; @assets/Art/Hero.png differs only in letter case\n");
  });
}

BOOST_AUTO_TEST_CASE(popup_notify_logs_each_miss_once) {
  files.setPopupNotify(true);
  files.fullPathForFilename("a.png");
  files.getStringFromFile("b.png");
  BOOST_TEST(log.text == "cannot find a.png: no search path has it\ncannot find b.png: no search path has it\n");
}

BOOST_AUTO_TEST_CASE(dots_and_slashes_mean_the_same_in_a_folder_and_an_archive) {
  scratch.write("secret.txt", "outside");
  onFolderAndApk({{"sprite/bg.png", "bg"}, {"a..b.txt", "dots"}, {"../AndroidManifest.xml", ""}}, [&](FileUtils& game) {
    BOOST_TEST(game.fullPathForFilename("map/../sprite/bg.png") == "@assets/sprite/bg.png");
    BOOST_TEST(game.getStringFromFile("sprite//bg.png") == "bg");
    BOOST_TEST(game.getStringFromFile("a..b.txt") == "dots");
    for (const char* name : {"sprite/bg.png/", "../secret.txt", "@assets/../secret.txt", "../AndroidManifest.xml",
                             "../assets/a..b.txt", "../game/a..b.txt", "assets/a..b.txt"}) {
      BOOST_TEST(!game.isFileExist(name), name);
    }
    BOOST_TEST(!game.isDirectoryExist(".."));
    BOOST_TEST(!game.isDirectoryExist(""));
  });
}

BOOST_AUTO_TEST_CASE(listings_and_sizes_are_the_same_in_a_folder_and_an_archive) {
  onFolderAndApk(
      {{"z.txt", std::string(1000, 'z')}, {"a/b/c.txt", ""}, {"资源/é.txt", "é"}, {".config", ""}, {"empty/", ""}},
      [&](FileUtils& game) {
        BOOST_TEST(joined(game.listFiles("@assets/")) ==
                   "@assets/./ @assets/../ @assets/.config @assets/a/ @assets/empty/ @assets/z.txt @assets/资源/");
        BOOST_TEST(joined(game.listFiles("a")) == "@assets/a/./ @assets/a/../ @assets/a/b/");
        BOOST_TEST(
            treeOf(game, ".") ==
            "@assets/a/ @assets/a/b/ @assets/a/b/c.txt @assets/empty/ @assets/z.txt @assets/资源/ @assets/资源/é.txt");
        BOOST_TEST(game.listFiles("z.txt").empty());
        BOOST_TEST(game.listFiles("nope").empty());
        BOOST_TEST(game.getFileSize("z.txt") == 1000);
        BOOST_TEST(game.getFileSize("a") == -1);
        BOOST_TEST(game.getFileSize("@assets/a") == -1);
      });
}

BOOST_AUTO_TEST_CASE(a_relative_folder_is_listed_where_it_resolves) {
  mountApk({{"d/packaged.txt", ""}});
  scratch.write("x/d/saved.txt", "");
  files.addSearchPath(scratch / "x", true);
  BOOST_TEST(treeOf(files, "d") == scratch / "x/d/saved.txt");
}

BOOST_AUTO_TEST_CASE(a_faulty_alias_file_leaves_the_aliases_alone) {
  const auto plist = [](std::string_view version, std::string_view names) {
    return concat("<dict><key>metadata</key>", version, "<key>filenames</key>", names, "</dict>");
  };
  const std::string one = "<dict><key>version</key><integer>1</integer></dict>";
  mountApk({{"b.png", ""},
            {"good.plist", plist(one, "<dict><key>a.png</key><string>b.png</string><key>b.png</key><string/></dict>")},
            {"no-metadata.plist", plist("", "<dict/>")},
            {"odd-metadata.plist", plist("<true/>", "<dict/>")},
            {"no-names.plist", plist(one, "")},
            {"array.plist", "<array/>"}});
  files.loadFilenameLookupDictionaryFromFile("good.plist");
  for (const char* name : {"no-metadata.plist", "odd-metadata.plist", "no-names.plist", "array.plist"}) {
    files.loadFilenameLookupDictionaryFromFile(name);
    BOOST_TEST(contains(log.text, name));
    BOOST_TEST(files.fullPathForFilename("a.png") == "@assets/b.png");
  }
  BOOST_TEST(files.fullPathForFilename("b.png") == "@assets/b.png", "an empty alias is no alias");
}

BOOST_AUTO_TEST_CASE(each_hook_is_consulted) {
  struct Traced : FileUtils {
    bool init() override { return calls.emplace_back("init"), FileUtils::init(); }
    std::string getNewFilename(const std::string& name) const override { return "ui/" + name; }
    using FileUtils::getPathForFilename;
    std::string getPathForFilename(const std::string& name, const std::string& resolution,
                                   const std::string& searchPath) const override {
      calls.push_back(concat("path(", name, ',', resolution, ',', searchPath, ')'));
      return FileUtils::getPathForFilename(name, resolution, searchPath);
    }
    std::string getFullPathForDirectoryAndFilename(const std::string& directory,
                                                   const std::string& name) const override {
      calls.push_back(concat("join(", directory, ',', name, ')'));
      return FileUtils::getFullPathForDirectoryAndFilename(directory, name);
    }
    bool isFileExistInternal(const std::string& fullPath) const override {
      return getFullPathCache().empty() && fullPath == getSearchPaths()[0] + "ui/hd/a.png";
    }
    bool isDirectoryExistInternal(const std::string& fullPath) const override { return fullPath == "@assets/made-up/"; }
    mutable Paths calls;
  };
  const auto traced = FileUtils::create<Traced>();
  traced->setSearchResolutionsOrder({"hd"});
  BOOST_TEST(traced->isFileExist("@assets/ui/hd/a.png"));
  BOOST_TEST(traced->fullPathForFilename("a.png") == "@assets/ui/hd/a.png");
  BOOST_TEST(joined(traced->calls) == "init path(ui/a.png,hd/,@assets/) join(@assets/ui/hd/,a.png)");
  BOOST_TEST(traced->isDirectoryExist("made-up"));
}

BOOST_AUTO_TEST_CASE(an_answer_overtaken_by_a_change_is_not_cached) {
  struct Overtaken : FileUtils {
    bool isFileExistInternal(const std::string& fullPath) const override {
      if (std::exchange(isFirst, false)) const_cast<Overtaken*>(this)->addSearchPath("patch", true);
      return !fullPath.empty();
    }
    mutable bool isFirst = true;
  } overtaken;
  BOOST_TEST(overtaken.fullPathForFilename("a") == "@assets/a");
  BOOST_TEST(overtaken.fullPathForFilename("a") == "@assets/patch/a");
}

BOOST_AUTO_TEST_CASE(the_shared_instance_can_be_replaced_and_destroyed) {
  struct Failing : FileUtils {
    bool init() override { return false; }
  };
  BOOST_TEST(!FileUtils::create<Failing>());
  auto* delegate = new Failing;
  FileUtils::setDelegate(delegate);
  FileUtils::setDelegate(delegate);
  BOOST_TEST(FileUtils::sharedFileUtils() == delegate);
  delegate->addSearchPath("x");
  FileUtils::destroyInstance();
  BOOST_TEST(joined(FileUtils::getInstance()->getSearchPaths()) == "@assets/");
  FileUtils::destroyInstance();
}

BOOST_AUTO_TEST_CASE(threads_see_the_old_settings_or_the_new_ones_whole) {
  constexpr int kNames = 1000;
  Tree tree;
  for (int i = 0; i < kNames; ++i) tree[concat("a/", i)] = tree[concat("b/", i)] = "";
  onFolderAndApk(tree, [&](FileUtils& game) {
    game.setSearchPaths({"none", "a", "b"});
    std::atomic<int> wrong = 0;
    std::atomic<int> running = 8;
    std::vector<std::jthread> threads;
    for (int t = running; t > 0; --t) {
      threads.emplace_back([&] {
        for (int i = 0; i < kNames; ++i) {
          const std::string path = game.fullPathForFilename(concat(i));
          wrong += path != concat("@assets/a/", i) && path != concat("@assets/b/", i) ? 1 : 0;
        }
        --running;
      });
    }
    game.purgeCachedEntries();
    for (bool flip = false; running > 0; flip = !flip)
      game.setSearchPaths(flip ? Paths{"none", "a"} : Paths{"b", "none"});
    BOOST_TEST(wrong == 0);
  });
}

BOOST_AUTO_TEST_SUITE_END()
