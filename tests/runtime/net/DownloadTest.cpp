#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>
#include <thread>

#include "runtime/net/Downloader.h"
#include "tests/runtime/net/Online.h"
#include "tests/support/Checks.h"
#include "tests/support/Faults.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

struct Downloads : Online {
  Downloads() { files.setAccessPolicy(AccessPolicy().allowWrite(scratch / "writable")); }

  void start(const std::string& url, const std::string& path) {
    downloader->download({url}, path, [this](const TransferError* error, DownloadedBytes bytes) {
      results += error != nullptr ? concat(error->downloaderCode(), ' ', error->what(), '\n')
                                  : concat(bytes.received, " of ", bytes.total, '\n');
    });
  }

  std::string download(const std::string& name, const std::string& path = "") {
    results.clear();
    start(server.url(name), path.empty() ? scratch / "writable/d/file" : path);
    runUntilIdle(loop);
    return results;
  }

  /// Returns what is left on disk of a download that was cut off halfway.
  std::string dropHalfway(const std::string& name, const std::string& content) {
    server.files.write(name, content);
    const std::string mark = server.files.write(name + ".drop", "");
    const std::string failure = download(name);
    BOOST_TEST(contains(failure, "-3 " + server.url(name) + ": "));
    BOOST_TEST(contains(failure, " bytes "));  // libcurl's versions word the rest differently.
    std::filesystem::remove(mark);
    server.takeRequests();
    return scratch.has("writable/d/file.tmp") ? scratch.read("writable/d/file.tmp") : "";
  }

  bool holdsOnly(const std::string& content) const {
    return readTree(scratch / "writable") == Tree{{"d/file", content}};
  }

  Scratch scratch;
  FileUtils files;
  std::shared_ptr<Downloader> downloader = std::make_shared<Downloader>(files, network, loop);
  std::string results;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(downloads, Downloads)

BOOST_AUTO_TEST_CASE(a_failure_leaves_the_old_file) {
  scratch.write("writable/d/file", "old");
  BOOST_TEST(download("missing") == "-3 " + server.url("missing") + ": HTTP 404 Not Found\n");
  BOOST_TEST(contains(download("huge"), "larger than the limit of 4 GiB"));
  BOOST_TEST(contains(download("status?code=304"), "HTTP 304"));
  BOOST_TEST(contains(download("status?code=302"), "HTTP 302"));
  BOOST_TEST(holdsOnly("old"));
}

BOOST_AUTO_TEST_CASE(a_part_that_was_not_asked_for_is_not_the_file) {
  scratch.write("writable/d/file", "old");
  for (const char* range : {"bytes%200-3/9", "bytes%205-8/9", "bytes%200-8/9", "bytes%200-3/*", ""}) {
    BOOST_TEST(contains(download(concat("part?range=", range)), "the server sent only a part of the file"));
  }
  BOOST_TEST(holdsOnly("old"));
  BOOST_TEST(download("part?range=bytes%200-3/4") == "4 of 4\n");
}

BOOST_AUTO_TEST_CASE(only_a_regular_file_is_replaced) {
  scratch.write("writable/d/file", "old");
  BOOST_REQUIRE(mkfifo((scratch / "writable/pipe").c_str(), 0600) == 0);
  BOOST_TEST(contains(download("echo", scratch / "writable/pipe"), "pipe: it is not a regular file"));
  BOOST_TEST(contains(download("echo", scratch / "writable/d"), "d: it is not a regular file"));
  BOOST_TEST(contains(download("echo", scratch / "writable/new/"), "new/': it names a folder"));
  BOOST_TEST(server.takeRequests() == "");
}

BOOST_AUTO_TEST_CASE(a_dropped_download_is_continued) {
  BOOST_TEST(dropHalfway("ranged", "0123456789") == "01234");
  BOOST_TEST(download("ranged") == "5 of 10\n");
  BOOST_TEST(server.takeRequests() == "http /ranged bytes=5-\n");
  BOOST_TEST(holdsOnly("0123456789"));
}

BOOST_AUTO_TEST_CASE(a_server_without_ranges_sends_it_all_again) {
  dropHalfway("plain", "0123456789");
  server.files.write("plain.whole", "");
  BOOST_TEST(download("plain") == "10 of 10\n");
  BOOST_TEST(holdsOnly("0123456789"));
}

BOOST_AUTO_TEST_CASE(halves_of_two_versions_are_never_joined) {
  server.files.writeFolder("", {{"careless.trusting", ""},
                                {"nameless.untagged", ""},
                                {"recent.untagged", ""},
                                {"recent.date", "Sat, 01 Jun 2024 12:00:00 GMT"},
                                {"forgetful.trusting", ""}});
  for (const std::string name : {"careful", "careless", "nameless", "recent", "forgetful"}) {
    BOOST_TEST_INFO_SCOPE(name);
    BOOST_TEST(dropHalfway(name, "0123456789") == (name == "nameless" || name == "recent" ? "" : "01234"));
    server.files.writeFolder("", {{name, "abcdefghij"}, {name == "forgetful" ? name + ".untagged" : "unused", ""}});
    BOOST_TEST(download(name) == "10 of 10\n");
    BOOST_TEST(holdsOnly("abcdefghij"));
  }
}

BOOST_AUTO_TEST_CASE(a_date_names_a_version_of_one_url_only) {
  for (const std::string name : {"first", "second"}) {
    server.files.writeFolder("", {{name + ".untagged", ""}, {name + ".date", "Mon, 01 Jan 2024 00:00:00 GMT"}});
  }
  dropHalfway("first", "0123456789");
  BOOST_TEST(download("first") == "5 of 10\n");
  dropHalfway("first", "0123456789");
  server.files.write("second", "abcdefghij");
  BOOST_TEST(download("second") == "10 of 10\n");
  BOOST_TEST(holdsOnly("abcdefghij"));
}

BOOST_AUTO_TEST_CASE(a_leftover_with_no_usable_tag_is_not_continued) {
  server.files.writeFolder("", {{"whatever", "abcdefghij"}, {"whatever.trusting", ""}});
  for (const std::string& tag : std::vector<std::string>{"none", "", "\"a\"", "a\rb\n" + server.url("whatever") + '\n',
                                                         std::string(2 * kMiB, 'x')}) {
    scratch.write("writable/d/file.tmp", "01234");
    if (tag != "none") scratch.write("writable/d/file.tmp.tag", tag);
    BOOST_TEST(download("whatever") == "10 of 10\n");
    BOOST_TEST(holdsOnly("abcdefghij"));
  }
}

BOOST_AUTO_TEST_CASE(a_range_that_stops_short_is_not_taken_for_the_rest) {
  dropHalfway("stingy", "0123456789");
  server.files.write("stingy.short", "");
  BOOST_TEST(download("stingy") == "10 of 10\n");
  BOOST_TEST(holdsOnly("0123456789"));
}

BOOST_AUTO_TEST_CASE(a_leftover_longer_than_the_file_is_dropped) {
  dropHalfway("brief", "new!");
  scratch.write("writable/d/file.tmp", "much too long");
  BOOST_TEST(download("brief") == "4 of 4\n");
  BOOST_TEST(holdsOnly("new!"));
}

BOOST_AUTO_TEST_CASE(a_fault_leaves_the_old_file_or_the_new_and_a_retry_succeeds) {
  server.files.write("moving.trusting", "");
  dropHalfway("moving", "0123456789");
  scratch.write("writable/d/file", "old");
  const Tree before = readTree(scratch / "writable");
  server.files.write("moving", "abcdefghij");
  const auto prepare = [&] { scratch.writeFolder("writable", before); };
  const auto check = [&](Fault fault, const Outcome& outcome) {
    const std::string found = scratch.read("writable/d/file");
    BOOST_TEST((found == "old" || found == "abcdefghij"));
    if (fault != Fault::Kill) BOOST_TEST(contains(outcome.out, found == "old" ? "was told no" : "was told yes"));
    download("moving");
    BOOST_TEST(holdsOnly("abcdefghij"));
  };
  const Arguments command{std::filesystem::read_symlink("/proc/self/exe"),
                          "--run_test=faulty_download",
                          "--",
                          server.httpHost,
                          server.url("moving"),
                          scratch / "writable/d/file"};
  BOOST_TEST(injectFaults({command, scratch / "writable", prepare, check}) > 20);
}

BOOST_AUTO_TEST_CASE(one_destination_takes_one_task) {
  server.files.write("once", "1");
  start(server.url("once"), scratch / "writable/d/file");
  start(server.url("once"), scratch / "writable/d/../d/file");
  downloader.reset();
  runUntilIdle(loop);
  BOOST_TEST(results == "1 of 1\n-2 " + scratch / "writable/d/../d/file is in use by another download\n");

  downloader = std::make_shared<Downloader>(files, network, loop);
  const UniqueFd otherProcess = PinnedFolder::root().lock(scratch / "writable/d/file.tmp", O_WRONLY | O_CREAT);
  BOOST_TEST(contains(download("once"), "file.tmp is in use by another download"));
}

BOOST_AUTO_TEST_CASE(nothing_is_written_outside_the_policy) {
  const LogCapture log;
  server.files.write("payload", "x");
  scratch.writeFolder("", {{"outside/kept", "kept"}, {"writable/", ""}});
  std::filesystem::create_symlink(scratch / "outside", scratch / "writable/out");
  std::filesystem::create_symlink(scratch / "outside/kept", scratch / "writable/linked.tmp");
  std::filesystem::create_symlink(scratch / "outside/new", scratch / "writable/dangling");
  for (const char* path :
       {"outside/a", "writable/../outside/a", "writable/out/a", "writable/linked", "writable/dangling"}) {
    BOOST_TEST(contains(download("payload", scratch / path), "outside the allowed folders"));
  }
  BOOST_TEST(contains(download("payload", "@assets/a"), "-2 cannot write @assets/a: the package is read-only"));
  BOOST_TEST(contains(download("payload", scratch / "writable/a" + '\0' + "b"), "holds a NUL character"));
  downloader = std::make_shared<Downloader>(files, network, loop, DownloaderHints{.partialSuffix = "/../../outside/a"});
  BOOST_TEST(contains(download("payload", scratch / "writable/a"), "outside the allowed folders"));
  BOOST_TEST((readTree(scratch / "outside") == Tree{{"kept", "kept"}}));
  BOOST_TEST(server.takeRequests() == "");
  BOOST_TEST(contains(log.text, "outside the allowed folders"));
}

BOOST_AUTO_TEST_CASE(a_link_moved_into_the_path_of_a_waiting_task_is_not_followed) {
  const LogCapture log;
  scratch.writeFolder("", {{"outside/", ""}, {"writable/", ""}});
  network.replies().add("http://a.test/", {.response = {{200, "", {}}, "x"}, .delayMs = 1});
  start("http://a.test/", scratch / "writable/d/file");
  std::filesystem::create_symlink(scratch / "outside", scratch / "writable/d");
  runUntilIdle(loop);
  BOOST_TEST(contains(results, "writable/d: it is a symbolic link"));
  BOOST_TEST(readTree(scratch / "outside").empty());
}

BOOST_AUTO_TEST_CASE(a_link_moved_into_the_path_of_a_running_task_is_not_followed) {
  const Tree outside{{"file", "kept"}, {"file.tmp", "kept too"}, {"file.tmp.tag", "and this"}};
  scratch.writeFolder("outside", outside);
  server.files.write("held", "0123456789");
  const std::string mark = server.files.write("held.stall", "");
  start(server.url("held"), scratch / "writable/d/file");
  while (!scratch.has("writable/d/file.tmp") || scratch.read("writable/d/file.tmp").empty()) std::this_thread::yield();
  std::filesystem::rename(scratch / "writable/d", scratch / "writable/moved");
  std::filesystem::create_symlink(scratch / "outside", scratch / "writable/d");
  std::filesystem::remove(mark);
  runUntilIdle(loop);
  BOOST_TEST(contains(results, "writable/d: it is a symbolic link"));
  BOOST_TEST((readTree(scratch / "outside") == outside));
}

BOOST_AUTO_TEST_CASE(a_download_that_lands_but_is_never_reported_leaves_no_stale_lookup) {
  server.files.write("payload", "new");
  scratch.write("writable/old/a", "old");
  files.setSearchPaths({scratch / "writable/new", scratch / "writable/old"});
  BOOST_TEST(files.getStringFromFile("a") == "old");
  start(server.url("payload"), scratch / "writable/new/a");
  while (!scratch.has("writable/new/a")) std::this_thread::yield();
  // As in a restart.
  loop.clear();
  downloader = nullptr;
  BOOST_TEST(files.getStringFromFile("a") == "new");
}

BOOST_AUTO_TEST_CASE(a_refused_host_is_explained_once) {
  const LogCapture log;
  start("http://" + server.otherHost + "/a", scratch / "writable/a");
  start("http://" + server.otherHost + "/b", scratch / "writable/b");
  runUntilIdle(loop);
  BOOST_TEST(log.text == server.otherHost + " is offline for this run\n");
  BOOST_TEST(readTree(scratch / "writable").empty());
}

BOOST_AUTO_TEST_CASE(a_new_file_is_found_at_once) {
  server.files.write("fresh", "new");
  scratch.write("writable/behind/file", "old");
  files.setSearchPaths({scratch / "writable/d", scratch / "writable/behind"});
  BOOST_TEST(files.getStringFromFile("file") == "old");
  download("fresh");
  BOOST_TEST(files.getStringFromFile("file") == "new");
}

BOOST_AUTO_TEST_SUITE_END()

// The process that meets the faults.
BOOST_AUTO_TEST_CASE(faulty_download, *boost::unit_test::disabled()) {
  char** arguments = boost::unit_test::framework::master_test_suite().argv;
  FileUtils files;
  Network network({.allowedHosts = {arguments[1]}});
  EventLoop loop;
  std::make_shared<Downloader>(files, network, loop)
      ->download({arguments[2]}, arguments[3], [](const TransferError* error, DownloadedBytes) {
        std::puts(error == nullptr ? "was told yes" : "was told no");
      });
  runUntilIdle(loop);
}
