#include <jsb/ZipFile.h>
#include <zip.h>

#include <atomic>
#include <filesystem>
#include <fstream>
#include <thread>

#include "tests/runtime/files/Fixtures.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

struct ArchiveFixture : FilesFixture {
  void mountRaw(const std::vector<RawEntry>& entries) {
    files.setPackage(Package::open(scratch.write("raw.zip", rawZip(entries))));
  }

  std::string mainOf(std::string_view archive, const Tree& tree) {
    files.setPackage(Package::open(scratch.writeZip(archive, tree)));
    return files.getStringFromFile("main.js") + files.getStringFromFile("main.jsc");
  }

  static std::string errorOpening(const std::string& path) {
    return errorOf([&] { Package::open(path); });
  }
};

/// Text that deflates to about half its size.
std::string noise(size_t size, unsigned seed) {
  std::string text(size, '\0');
  for (char& c : text) c = static_cast<char>('a' + ((seed = seed * 1103515245 + 12345) >> 16) % 16);
  return text;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(archives, ArchiveFixture)

BOOST_AUTO_TEST_CASE(the_root_is_the_shallowest_folder_with_a_boot_script) {
  BOOST_TEST(mainOf("a.apk", {{"assets/main.js", "apk"}, {"assets/src/main.js", ""}, {"a/main.js", ""}}) == "apk");
  BOOST_TEST(mainOf("a.aab", {{"base/assets/main.jsc", "aab"}, {"art/assets/main.js", ""}, {"domain.js", ""}}) ==
             "aab");
  BOOST_TEST(mainOf("a.ipa", {{"Payload/My Game.app/main.js", "ipa"}, {"main.js/", ""}}) == "ipa");
  BOOST_TEST(mainOf("mac.zip", {{"a/game/main.js", "mac"}, {"__MACOSX/main.js", ""}}) == "mac");
  BOOST_TEST(lacks(log.text, "both"));
  BOOST_TEST(mainOf("two.zip", {{"v1/main.js", "one"}, {"v2/main.js", "two"}}) == "one");
  BOOST_TEST(contains(log.text, "two.zip: both v1/ and v2/ hold a main.js"));
}

BOOST_AUTO_TEST_CASE(without_a_boot_script_the_root_is_an_apks_assets_or_the_top) {
  mainOf("android.zip", {{"AndroidManifest.xml", ""}, {"assets/a", ""}});
  BOOST_TEST(treeOf(files, ".") == "@assets/a");
  mainOf("other.zip", {{"assets/a", ""}, {"__MACOSX/assets/._a", ""}});
  BOOST_TEST(treeOf(files, ".") == "@assets/assets/ @assets/assets/a");
}

BOOST_AUTO_TEST_CASE(a_later_overlay_wins_and_built_in_files_lie_lowest_and_unlisted) {
  const auto package = Package::open(scratch.writeApk("a.apk", {{"a", "apk"}, {"d/b", "apk"}, {"d/c", "apk"}}));
  package->addOverlay(scratch.writeZip("main.obb", {{"a", "main"}, {"d/b", "main"}, {"e/main.js", ""}}));
  package->addOverlay(scratch.writeZip("patch.obb", {{"a", "patch"}}));
  package->addBuiltIn("d/c", "built in");
  package->addBuiltIn("own/file", "built in");
  files.setPackage(package);
  BOOST_TEST(files.getStringFromFile("a") == "patch");
  BOOST_TEST(files.getStringFromFile("d/b") == "main");
  BOOST_TEST(files.getStringFromFile("d/c") == "apk");
  BOOST_TEST(files.getStringFromFile("own/file") == "built in");
  BOOST_TEST(treeOf(files, ".") == "@assets/a @assets/d/ @assets/d/b @assets/d/c @assets/e/ @assets/e/main.js");
  BOOST_TEST(joined(files.explainLookup("d/b").at(0).holders) ==
             concat("d/b in ", scratch / "main.obb", " assets/d/b in ", scratch / "a.apk"));
}

BOOST_AUTO_TEST_CASE(a_mount_that_fails_names_the_path_and_the_reason) {
  const std::string whole = rawZip({{"a", "text"}});
  BOOST_TEST(errorOf([&] { Package().addOverlay(scratch / "main.obb"); }) ==
             "cannot open " + scratch / "main.obb: No such file or directory");
  BOOST_TEST(contains(errorOpening(scratch.write("empty.apk", "")), "empty.apk: it is empty"));
  BOOST_TEST(contains(errorOpening(scratch.write("page.apk", std::string(100, 'x'))), "page.apk: it is not a zip"));
  for (size_t size = 1; size < whole.size(); ++size) {
    BOOST_TEST(contains(errorOpening(scratch.write("cut.apk", whole.substr(0, size))), "cut short"));
  }
  BOOST_TEST(
      contains(errorOpening(scratch.write("long.zip", rawZip({{std::string(1025, 'a')}}))), "limit of 1024 bytes"));
}

BOOST_AUTO_TEST_CASE(each_of_200_000_entries_is_listed_found_and_read) {
  constexpr size_t kCount = 200'000;
  std::vector<RawEntry> entries;
  for (size_t i = 0; i < kCount; ++i) entries.push_back({concat(i % 256, '/', i), concat(i)});
  mountRaw(entries);
  Paths found;
  files.listFilesRecursively(".", &found);
  BOOST_TEST(found.size() == kCount + 256);
  const auto isRead = [&](const RawEntry& entry) { return files.getStringFromFile(entry.name) == entry.bytes; };
  BOOST_TEST(std::all_of(entries.begin(), entries.end(), isRead));
  BOOST_TEST(log.text == "");
}

BOOST_AUTO_TEST_CASE(too_many_declared_entries_are_refused_before_any_is_loaded) {
  BOOST_TEST(contains(errorOpening(scratch.write("many.zip", zipEnd(1'000'001, 0, 0))), "limit of 1000000"));
  BOOST_TEST(lacks(errorOpening(scratch.write("many.zip", zipEnd(1'000'000, 0, 0))), "limit"));
}

BOOST_AUTO_TEST_CASE(a_million_files_and_folders_mount_and_one_more_is_refused) {
  std::string deep;
  for (int level = 1; level < 50; ++level) deep += "/a";
  std::vector<RawEntry> entries;
  while (entries.size() * 50 < 1'000'000) entries.push_back({concat(entries.size(), deep), "text"});
  mountRaw(entries);
  BOOST_TEST(files.getStringFromFile(entries.back().name) == "text");
  entries.push_back({"more"});
  BOOST_TEST(contains(errorOpening(scratch.write("deep.zip", rawZip(entries))), "limit of 1000000"));
}

BOOST_AUTO_TEST_CASE(a_directory_over_its_limit_is_refused) {
  // One header again and again. Its longest possible comment is a hole in the file.
  constexpr uint64_t kCount = 4100;
  const std::string header =
      concat("PK\1\2", std::string(24, '\0'), littleEndian(1, 4), littleEndian(0xFFFF, 2), std::string(12, '\0'), 'a');
  const uint64_t stride = header.size() + 0xFFFF;
  std::ofstream zip(scratch / "wordy.zip");
  for (uint64_t i = 1; i <= kCount; ++i) (zip << header).seekp(static_cast<std::streamoff>(i * stride));
  zip << zipEnd(kCount, 0, kCount * stride) << std::flush;
  BOOST_TEST(contains(errorOpening(scratch / "wordy.zip"), "its list of entries is over the limit of 256 MiB"));
}

BOOST_AUTO_TEST_CASE(sloppy_names_are_normalised_and_climbing_ones_reported) {
  mountRaw({{"/d/a.txt", "slash"},
            {"d\\b.txt", "back"},
            {"./d//c.txt", "dot"},
            {"e\\"},
            {"/"},
            {"d/../../up.txt"},
            {"caf\x82"},
            {"twice", "first"},
            {"twice", "last"},
            {"d", "a file"}});
  BOOST_TEST(treeOf(files, ".") ==
             "@assets/café @assets/d/ @assets/d/a.txt @assets/d/b.txt @assets/d/c.txt @assets/e/ @assets/twice");
  BOOST_TEST(files.getStringFromFile("d/b.txt") == "back");
  BOOST_TEST(files.getStringFromFile("twice") == "last");
  BOOST_TEST(contains(log.text, "raw.zip: left out 1 name leading outside the archive, such as d/../../up.txt"));
  BOOST_TEST(contains(log.text, "is both a file and a folder"));
}

BOOST_AUTO_TEST_CASE(a_unicode_path_field_replaces_the_name_if_it_applies) {
  constexpr uint16_t kUtf8 = 1 << 11;
  const auto field = [](const std::string& replaced, const std::string& name) {
    const uint32_t crc = libdeflate_crc32(0, replaced.data(), replaced.size());
    return concat("up", littleEndian(name.size() + 5, 2), '\1', littleEndian(crc, 4), name);
  };
  mountRaw({{.name = "\xD7\xCA", .extraFields = field("\xD7\xCA", "资")}});
  BOOST_TEST(treeOf(files, ".") == "@assets/资");

  const std::string odd("\0\1\2", 3);
  mountRaw({{.name = odd, .bytes = "text", .flags = kUtf8, .extraFields = field("old", "stale") + field(odd, "源")},
            {.name = "é", .bytes = noise(200'000, 1), .flags = kUtf8, .extraFields = field("old", "stale")}});
  BOOST_TEST(treeOf(files, ".") == "@assets/é @assets/源");
  BOOST_TEST(files.getStringFromFile("源") == "text");
}

BOOST_AUTO_TEST_CASE(reading_in_order_gives_each_archive_its_own_bytes) {
  for (const unsigned seed : {1, 2}) {
    std::vector<RawEntry> entries;
    for (unsigned i = 0; i < 60; ++i) entries.push_back({concat(i), noise(i * i * i * 7 % 90'000, seed), i % 3 == 0});
    mountRaw(entries);
    for (int pass = 0; pass < 2; ++pass) {
      for (const RawEntry& entry : entries)
        BOOST_TEST((files.getStringFromFile(entry.name) == entry.bytes), entry.name);
    }
  }
}

BOOST_AUTO_TEST_CASE(entries_of_every_size_and_ratio_are_read_whole) {
  std::vector<RawEntry> entries{{"zeros", std::string(40 << 20, '\0'), true}};
  for (const size_t size : {0, 1, 2, 4096, 65536, 700'000}) {
    entries.push_back({concat("stored", size), noise(size, 1)});
    entries.push_back({concat("deflated", size), noise(size, 2), true});
  }
  mountRaw(entries);
  for (const RawEntry& entry : entries)
    BOOST_TEST((files.getDataFromFile(entry.name).view() == entry.bytes), entry.name);
  BOOST_TEST(log.text == "");
}

BOOST_AUTO_TEST_CASE(other_methods_go_through_libzip) {
  const std::string text = noise(10'000, 3);
  const std::string path = scratch.writeZip("bzip2.zip", {{"a", text}});
  zip_t* zip = zip_open(path.c_str(), 0, nullptr);
  BOOST_TEST_REQUIRE(zip_set_file_compression(zip, 0, ZIP_CM_BZIP2, 0) == 0);
  BOOST_TEST_REQUIRE(zip_close(zip) == 0);
  files.setPackage(Package::open(path));
  BOOST_TEST(files.getStringFromFile("a") == text);
}

BOOST_AUTO_TEST_CASE(a_damaged_entry_fails_its_read_and_no_other) {
  const std::vector<std::pair<RawEntry, std::string>> cases = {
      {{.name = "a", .bytes = "text", .crc = 1}, "CRC does not match"},
      {{.name = "a", .bytes = "text", .deflated = true, .crc = 1}, "CRC does not match"},
      {{.name = "a", .bytes = "text", .deflated = true, .declaredSize = 0}, "CRC does not match"},
      {{.name = "a", .bytes = "text", .deflated = true, .declaredSize = 3}, "more than its declared size"},
      {{.name = "a", .bytes = "text", .declaredSize = 5}, "holds 4 bytes, not the declared 5"},
      {{.name = "a", .bytes = "text", .flags = 1}, "the entry is encrypted"}};
  for (const auto& [entry, cause] : cases) {
    mountRaw({entry, {"b", "sound"}});
    log.text.clear();
    std::string bytes;
    BOOST_TEST(files.getContents("a", &bytes) == Status::ReadFailed);
    BOOST_TEST(bytes == "");
    BOOST_TEST(contains(log.text, "cannot read a in " + scratch / "raw.zip"));
    BOOST_TEST(contains(log.text, cause));
    BOOST_TEST(files.getStringFromFile("b") == "sound");
  }
}

BOOST_AUTO_TEST_CASE(a_declared_size_is_not_trusted_for_an_allocation) {
  mountRaw({{.name = "liar", .bytes = "text", .deflated = true, .declaredSize = 1 << 30},
            {.name = "huge", .bytes = "text", .deflated = true, .declaredSize = 3'000'000'000}});
  std::string bytes;
  BOOST_TEST(files.getContents("liar", &bytes) == Status::ReadFailed);
  BOOST_TEST(files.getContents("huge", &bytes) == Status::TooLarge);
  BOOST_TEST(bytes.capacity() < size_t{8} << 20);
  BOOST_TEST(files.getFileSize("huge") == 3'000'000'000);
}

BOOST_AUTO_TEST_CASE(no_changed_byte_gives_wrong_content) {
  const std::vector<RawEntry> entries{{"a", noise(40, 1)}, {"bb", noise(200, 2), true}};
  const std::string whole = rawZip(entries);
  for (size_t bit = 0; bit < whole.size() * 8; ++bit) {
    std::string damaged = whole;
    damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ 1 << bit % 8);
    const std::unique_ptr<ZipFile> zip(ZipFile::createWithBuffer(damaged.data(), damaged.size()));
    for (const RawEntry& entry : entries) {
      std::string bytes;
      ResizableBufferAdapter<std::string> adapter(&bytes);
      const bool isRead = zip && zip->getFileData(entry.name, &adapter);
      BOOST_TEST_REQUIRE(bytes == (isRead ? entry.bytes : ""), "bit " << bit);
    }
  }
}

BOOST_AUTO_TEST_CASE(an_archive_changed_while_mounted_gives_errors_or_the_old_bytes) {
  const auto entriesOf = [](unsigned seed) {
    return std::vector<RawEntry>{{"read", noise(9000, seed)}, {"unread", noise(9000, seed), true}};
  };
  const auto readAfter = [&](auto change) {
    mountRaw(entriesOf(1));
    files.getStringFromFile("read");
    change(scratch / "raw.zip");
    return files.getStringFromFile("read") + files.getStringFromFile("unread");
  };
  BOOST_TEST(readAfter([](const std::string& path) { std::filesystem::resize_file(path, 100); }) == "");
  BOOST_TEST(contains(log.text, "cannot read read in " + scratch / "raw.zip: the archive is cut short"));
  BOOST_TEST(contains(log.text, "cannot read unread in " + scratch / "raw.zip: the archive is cut short"));
  BOOST_TEST(readAfter([&](const std::string& path) { std::ofstream(path) << rawZip(entriesOf(2)); }) == "");
  BOOST_TEST(readAfter([&](const std::string& path) {
               std::filesystem::rename(scratch.write("new.zip", rawZip(entriesOf(2))), path);
             }) == noise(9000, 1) + noise(9000, 1));
}

BOOST_AUTO_TEST_CASE(threads_read_one_archive_at_once) {
  std::vector<RawEntry> entries;
  for (unsigned i = 0; i < 100; ++i) entries.push_back({concat(i), noise(2000, i), i % 2 == 0});
  mountRaw(entries);
  std::atomic<int> right = 0;
  const auto readAll = [&] {
    for (size_t i = 0; i < 1000; ++i)
      right += files.getStringFromFile(entries[i % 100].name) == entries[i % 100].bytes ? 1 : 0;
  };
  std::thread other(readAll);
  readAll();
  other.join();
  BOOST_TEST(right == 2000);
}

BOOST_AUTO_TEST_CASE(zip_file_filters_without_stripping_and_a_missing_one_is_empty) {
  ZipFile zip(scratch.write("a.zip", rawZip({{"lib/x"}, {"assets/"}, {"assets/b", "b"}, {"assets/a"}})), "assets/");
  Paths names;
  for (std::string name = zip.getFirstFilename(); !name.empty(); name = zip.getNextFilename()) names.push_back(name);
  BOOST_TEST(joined(names) == "assets/ assets/b assets/a");
  BOOST_TEST(zip.fileExists("assets/b"));
  BOOST_TEST(!zip.fileExists("lib/x"));
  BOOST_TEST(zip.setFilter(""));
  BOOST_TEST(zip.fileExists("lib/x"));

  ZipFile missing(scratch / "nope.zip");
  BOOST_TEST(!missing.setFilter(""));
  BOOST_TEST(missing.getFirstFilename() == "");
  BOOST_TEST(!ZipFile::createWithBuffer("text", 4));
}

BOOST_AUTO_TEST_CASE(one_entry_can_be_read_from_a_zip_on_disk_or_in_the_package) {
  const std::string inner = rawZip({{"Entry", "text", true}});
  mountApk({{"inner.zip", inner}});
  const auto read = [&](const std::string& zip, const std::string& entry) {
    ssize_t size = -1;
    const Handle<unsigned char, std::free> bytes(files.getFileDataFromZip(zip, entry, &size));
    return std::string(bytes.get(), bytes.get() + size);
  };
  BOOST_TEST(read(scratch.write("inner.zip", inner), "Entry") == "text");
  BOOST_TEST(read("@assets/inner.zip", "Entry") == "text");
  BOOST_TEST(read(scratch / "inner.zip", "entry") == "");
  BOOST_TEST(read("inner.zip", "Entry") == "");
  files.setAccessPolicy({});
  BOOST_TEST(read(scratch / "inner.zip", "Entry") == "");
}

BOOST_AUTO_TEST_SUITE_END()
