#include <jsb/TaskQueue.h>
#include <sys/stat.h>

#include <filesystem>
#include <mutex>
#include <thread>

#include "tests/runtime/files/Fixtures.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::string_literals;

namespace {

/// A container that FileUtils has never heard of.
struct Blob {
  std::string bytes;
};

}  // namespace

template <>
class jsb::ResizableBufferAdapter<Blob> : public ResizableBufferAdapter<std::string> {
 public:
  explicit ResizableBufferAdapter(Blob* blob) : ResizableBufferAdapter<std::string>(&blob->bytes) {}
};

BOOST_FIXTURE_TEST_SUITE(reading, FilesFixture)

BOOST_AUTO_TEST_CASE(every_container_gets_the_bytes_unchanged) {
  const std::string bytes =
      "\xEF\xBB\xBF"
      "a\0b\r\n!"s;
  onFolderAndApk({{"a", bytes}}, [&](FileUtils& game) {
    BOOST_TEST(game.getStringFromFile("a") == bytes);
    BOOST_TEST(game.getDataFromFile("a").view() == bytes);
    Blob blob;
    BOOST_TEST(game.getContents("a", &blob) == Status::OK);
    BOOST_TEST(blob.bytes == bytes);
    std::vector<uint32_t> words;
    BOOST_TEST(game.getContents("a", &words) == Status::OK);
    BOOST_TEST(words.size() == 3U);
    ssize_t size = 0;
    const Handle<unsigned char, std::free> owned(game.getFileData("a", "rb", &size));
    BOOST_TEST(std::string(owned.get(), owned.get() + size) == bytes);
    BOOST_TEST(!game.getFileData("nope", "rb", &size));
    BOOST_TEST(size == 0);
  });
}

BOOST_AUTO_TEST_CASE(each_status_has_its_cause_and_a_failed_open_leaves_the_buffer_alone) {
  std::string buffer = "before";
  BOOST_TEST(files.getContents("@assets/a", &buffer) == Status::NotInitialized);
  std::filesystem::resize_file(scratch.write("huge", ""), (uint64_t{1} << 30) + 1);
  BOOST_TEST(files.getContents(scratch / "huge", &buffer) == Status::TooLarge);
  BOOST_TEST(contains(log.text, "huge: its 1073741825 bytes are over the limit of 1 GiB"));
  BOOST_TEST(::mkfifo((scratch / "pipe").c_str(), 0600) == 0);
  BOOST_TEST(files.getContents(scratch / "pipe", &buffer) == Status::ReadFailed);
  BOOST_TEST(files.getContents(scratch / "nope", &buffer) == Status::OpenFailed);
  onFolderAndApk({{"d/empty", ""}}, [&](FileUtils& game) {
    BOOST_TEST(game.getContents("", &buffer) == Status::NotExists);
    BOOST_TEST(game.getContents("nope", &buffer) == Status::NotExists);
    BOOST_TEST(game.getContents("@assets/nope", &buffer) == Status::OpenFailed);
    BOOST_TEST(game.getContents("@assets/d", &buffer) == Status::ReadFailed);
    BOOST_TEST(buffer == "before");
    std::string emptied = "before";
    BOOST_TEST(game.getContents("d/empty", &emptied) == Status::OK);
    BOOST_TEST(emptied == "");
  });
}

BOOST_AUTO_TEST_CASE(a_subclass_sees_every_read_and_every_write) {
  struct Reversing : FileUtils {
    Status getContents(const std::string& name, ResizableBuffer* buffer) override {
      const Status status = FileUtils::getContents(name, buffer);
      auto* bytes = static_cast<char*>(buffer->buffer());
      std::reverse(bytes, bytes + getFileSize(name));
      return status;
    }
    bool writeDataToFile(const Data& data, const std::string& path) override {
      return FileUtils::writeDataToFile(Data(std::string(data.view().rbegin(), data.view().rend())), path);
    }
  } reversing;
  const std::string path = scratch / "save";
  BOOST_TEST(reversing.writeValueVectorToFile({1, "a"}, path));
  BOOST_TEST(scratch.read("save").ends_with("lmx?<"));
  BOOST_TEST((reversing.getValueVectorFromFile(path) == ValueVector{1, "a"}));
  BOOST_TEST(reversing.getStringFromFile(path).starts_with("<?xml"));
  BOOST_TEST(reversing.getDataFromFile(path).view().starts_with("<?xml"));
  BOOST_TEST(
      reversing.writeToFile({{"metadata", ValueMap{{"version", 1}}}, {"filenames", ValueMap{{"a", "b"}}}}, path));
  reversing.loadFilenameLookupDictionaryFromFile(path);
  BOOST_TEST(reversing.fullPathFromRelativeFile("a", "") == "b");
}

BOOST_AUTO_TEST_CASE(a_bad_property_list_gives_an_empty_result_and_one_message) {
  mountApk(
      {{"array.plist", "<array><true/></array>"}, {"dict.plist", "<dict/>"}, {"bad.plist", "<dict>\n<true/></dict>"}});
  BOOST_TEST(files.getValueMapFromFile("array.plist").empty());
  BOOST_TEST(files.getValueVectorFromFile("dict.plist").empty());
  BOOST_TEST(files.getValueMapFromFile("bad.plist").empty());
  BOOST_TEST(log.text ==
             "cannot read array.plist: its root is not a dictionary\n"
             "cannot read dict.plist: its root is not an array\n"
             "cannot read bad.plist: line 2: a value in a <dict> has no <key>\n");
  BOOST_TEST(files.getValueMapFromData(nullptr, 5).empty());
  BOOST_TEST(files.getValueMapFromData("<dict/>", -1).empty());
}

BOOST_AUTO_TEST_CASE(data_owns_copies_and_gives_up_its_bytes) {
  Data first("abc");
  Data second = first;
  first.copy(first.getBytes() + 1, 2);
  BOOST_TEST(first.view() == "bc");
  ssize_t size = 0;
  unsigned char* bytes = second.takeBuffer(&size);
  BOOST_TEST(second.isNull());
  first.fastSet(bytes, size);
  BOOST_TEST(first.view() == "abc");
  first = Data::Null;
  BOOST_TEST(!first.getBytes());
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(changing, FilesFixture)

BOOST_AUTO_TEST_CASE(empty_content_makes_an_empty_file) {
  const std::string path = scratch.write("资源/é.txt", "old");
  BOOST_TEST(files.writeStringToFile("", path));
  BOOST_TEST(files.isFileExist(path));
  BOOST_TEST((readTree(scratch.path()) == Tree{{"资源/é.txt", ""}}));
}

BOOST_AUTO_TEST_CASE(calls_that_cannot_do_their_job_say_so) {
  const std::string file = scratch.write("d/file", "kept");
  BOOST_TEST(!files.createDirectory(file));
  BOOST_TEST(!files.createDirectory(""));
  BOOST_TEST(!files.removeDirectory(file));
  BOOST_TEST(!files.removeDirectory(""));
  BOOST_TEST(!files.removeFile(scratch / "d"));
  BOOST_TEST(!files.removeFile(file + "/"));
  BOOST_TEST(!files.writeStringToFile("x", scratch / "d"));
  BOOST_TEST(!files.writeStringToFile("x", scratch / "new/"));
  BOOST_TEST(!files.writeStringToFile("x", file + "\0.bak"s));
  BOOST_TEST(!files.writeValueVectorToFile({"\0"s}, file));
  BOOST_TEST(std::count(log.text.begin(), log.text.end(), '\n') == 10);
  BOOST_TEST((readTree(scratch.path()) == Tree{{"d/file", "kept"}}));
}

BOOST_AUTO_TEST_CASE(the_package_is_read_only) {
  onFolderAndApk({{"d/a", "a"}}, [&](FileUtils& game) {
    BOOST_TEST(!game.writeStringToFile("x", "@assets/d/a"));
    BOOST_TEST(log.text == "cannot write @assets/d/a: the package is read-only\n");
    BOOST_TEST(!game.createDirectory("@assets/new"));
    BOOST_TEST(!game.removeDirectory("@assets/"));
    BOOST_TEST(!game.renameFile("@assets/d/a", scratch / "a"));
    BOOST_TEST(game.createDirectory("d"), "it is there already");
  });
}

BOOST_AUTO_TEST_CASE(removing_a_folder_takes_either_spelling_and_follows_no_link) {
  scratch.write("kept/file", "");
  for (const char* name : {"d; rm -r kept", "d; rm -r kept/"}) {
    scratch.write(concat(name, "/sub/.hidden"), "");
    std::filesystem::create_directory_symlink(scratch / "kept", scratch / concat(name, "/link"));
    BOOST_TEST(!files.removeDirectory(scratch / concat(name, "/link/")));
    BOOST_TEST(files.removeDirectory(scratch / name));
    BOOST_TEST(!scratch.has(name));
  }
  BOOST_TEST(scratch.has("kept/file"));
}

BOOST_AUTO_TEST_CASE(a_write_goes_through_a_link_and_a_listing_does_not) {
  scratch.write("d/target", "old");
  std::filesystem::create_symlink("target", scratch / "d/link");
  std::filesystem::create_directory_symlink(".", scratch / "d/loop");
  BOOST_TEST(files.writeStringToFile("new", scratch / "d/link"));
  BOOST_TEST(scratch.read("d/target") == "new");
  BOOST_TEST(treeOf(files, scratch / "d") == joined({scratch / "d/link", scratch / "d/loop/", scratch / "d/target"}));
}

BOOST_AUTO_TEST_CASE(a_policy_judges_a_path_by_where_it_leads) {
  scratch.writeFolder("", {{"save/a", ""}, {"save2/a", ""}, {"shared/a", ""}});
  std::filesystem::create_symlink("../missing", scratch / "save/broken");
  std::filesystem::create_symlink("loop", scratch / "save/loop");
  AccessPolicy policy;
  BOOST_TEST(!policy.canRead(scratch / "save/a"));
  policy.allowWrite(scratch / "save/").allowRead(scratch / "shared");
  BOOST_TEST(policy.canRead(scratch / "save/a"));
  BOOST_TEST(policy.canWrite(scratch / "save/not/yet"));
  BOOST_TEST(policy.canRead(scratch / "save/../shared/a"));
  for (const char* name : {"shared/a", "save2/a", "save/..", "save/broken", "save/none/../broken", "save/loop"}) {
    BOOST_TEST(!policy.canWrite(scratch / name), name);
  }
}

BOOST_AUTO_TEST_CASE(a_folder_that_another_program_swaps_for_a_link_is_refused_at_once) {
  scratch.writeFolder("", {{"save/.slot/a", "mine"}, {"outside/a", "secret"}});
  const std::string slot = scratch / "save/.slot";
  files.setAccessPolicy(AccessPolicy().allowWrite(scratch / "save"));
  const auto successes = [&] {
    return Paths::size_type{files.isFileExist(slot + "/a")} + files.isDirectoryExist(slot) +
           (files.getFileSize(slot + "/a") > 0) + !files.listFiles(slot).empty() +
           !files.getStringFromFile(slot + "/a").empty() + files.writeStringToFile("", slot + "/b") +
           files.createDirectory(slot + "/c/d") + !files.explainLookup(slot + "/A").front().nearMiss.empty() +
           files.renameFile(slot + "/a", slot + "/e");
  };
  BOOST_TEST(successes() == 9U);
  std::filesystem::remove_all(slot);
  std::filesystem::create_directory_symlink(scratch / "outside", slot);
  BOOST_TEST(successes() == 0U);
  BOOST_TEST((readTree(scratch / "outside") == Tree{{"a", "secret"}}));
}

BOOST_AUTO_TEST_CASE(renaming_a_link_on_another_thread_opens_no_way_out) {
  scratch.writeFolder("", {{"game/save/", ""}, {"outside/read", "secret"}, {"outside/removed", ""}});
  const Tree outside = readTree(scratch / "outside");
  const std::string save = scratch / "game/save/";
  std::filesystem::create_directory_symlink(scratch / "outside", save + "link");
  scratch.write("game/save/plain/read", "mine");
  files.setPackage(Package::open(scratch / "game"));
  files.setAccessPolicy(AccessPolicy().allowWrite(save));

  std::jthread swapper([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      for (const char* name : {"link", "plain"}) {
        files.renameFile(save, name, "door");
        files.renameFile(save, "door", name);
      }
    }
  });
  std::string seen;
  for (int round = 0; round < 1000; ++round) {
    seen += files.getStringFromFile(save + "door/read") + files.getStringFromFile("@assets/save/door/read");
    seen += joined(files.listFiles(save + "door"));
    files.removeFile(save + "door/removed");
  }
  swapper = {};
  BOOST_TEST(lacks(seen, "secret"));
  BOOST_TEST(lacks(seen, "removed"));
  BOOST_TEST((readTree(scratch / "outside") == outside));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(asynchronous, FilesFixture)

BOOST_AUTO_TEST_CASE(results_arrive_in_order_on_the_delivering_thread) {
  const auto queue = std::make_shared<TaskQueue>();
  files.setTaskQueue(queue);
  Paths seen;
  const auto note = [&, thread = std::this_thread::get_id()](const auto& result) {
    seen.push_back(thread == std::this_thread::get_id() ? concat(result) : "other thread");
  };
  const auto noteSize = [&](const auto& result) { note(result.size()); };
  const std::string folder = scratch / "d/";
  files.createDirectory(folder, note);
  files.writeStringToFile("text", folder + "a", note);
  files.renameFile(folder, "a", "b", note);
  files.getStringFromFile(folder + "b", note);
  files.getFileSize(folder + "b", note);
  files.writeDataToFile(Data("12345"), folder + "c", note);
  files.renameFile(folder + "c", folder + "d", note);
  files.getDataFromFile(folder + "d", [&](const Data& data) { note(data.view()); });
  files.writeValueMapToFile({{"k", 1}}, folder + "map", note);
  files.getValueMapFromFile(folder + "map", noteSize);
  files.writeValueVectorToFile({1, 2}, folder + "vector", note);
  files.getValueVectorFromFile(folder + "vector", noteSize);
  files.listFilesAsync(folder, noteSize);
  files.removeFile(folder + "b", note);
  files.listFilesRecursivelyAsync(folder, noteSize);
  files.isFileExist(folder + "b", note);
  files.removeDirectory(folder, note);
  files.isDirectoryExist(folder, note);
  BOOST_TEST(seen.empty());
  queue->deliver();
  BOOST_TEST(joined(seen) == "1 1 1 text 4 1 1 12345 1 1 1 2 6 1 3 0 1 0");
}

BOOST_AUTO_TEST_CASE(names_are_resolved_when_the_call_is_made) {
  mountApk({{"a", "root"}, {"patch/a", "patch"}, {"patch/b", "patch"}});
  const auto queue = std::make_shared<TaskQueue>();
  files.setTaskQueue(queue);
  std::mutex gate;
  std::unique_lock closed(gate);
  queue->submit([&] { const std::lock_guard pass(gate); }, nullptr);
  std::string text;
  Status status = Status::OK;
  files.getStringFromFile("a", [&](std::string result) { text = std::move(result); });
  files.getContentsAsync("b", [&](Status result, const Data&) { status = result; });
  files.addSearchPath("patch", true);
  closed.unlock();
  queue->deliver();
  BOOST_TEST(text == "root");
  BOOST_TEST(status == Status::NotExists);
}

BOOST_AUTO_TEST_CASE(destruction_waits_for_pending_writes) {
  const auto queue = std::make_shared<TaskQueue>();
  auto brief = std::make_unique<FileUtils>();
  brief->setTaskQueue(queue);
  for (int i = 0; i < 10; ++i) brief->writeStringToFile(concat(i), scratch / "save", nullptr);
  brief.reset();
  BOOST_TEST(scratch.read("save") == "9");
}

BOOST_AUTO_TEST_CASE(without_a_queue_the_callback_runs_at_once) {
  long size = 0;
  files.getFileSize(scratch.write("a", "abc"), [&](long result) { size = result; });
  BOOST_TEST(size == 3);
}

BOOST_AUTO_TEST_SUITE_END()
