#include <fcntl.h>
#include <pty.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <thread>

#include "runtime/base/Text.h"
#include "runtime/net/Downloader.h"
#include "tests/net/Loopback.h"
#include "tests/support/Checks.h"
#include "tests/support/Faults.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::chrono_literals;

namespace {

std::string fetchText(Network& network, const Request& request, std::uint64_t limit = kMaxResponseBytes) {
  try {
    const Response response = network.fetch(request, limit, {});
    return concat(response.head.status, ' ', response.body);
  } catch (const TransferError& error) {
    return concat("error ", error.code(), ": ", error.what());
  }
}

struct ScopedVariable {
  ScopedVariable(const char* name, const std::string& value) : name(name) { setenv(name, value.c_str(), 1); }
  ~ScopedVariable() { unsetenv(name); }
  const char* name;
};

struct Online {
  Online() { server.takeRequests(); }
  std::string get(const std::string& path) { return fetchText(network, {server.url(path)}); }

  Loopback& server = Loopback::get();
  Network network{{.allowedHosts = {server.httpHost, server.httpsHost}}};
  EventLoop loop;
};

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
    BOOST_TEST(contains(download(name), "-3 " + server.url(name) + ": transfer closed"));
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

BOOST_AUTO_TEST_SUITE(urls)

BOOST_AUTO_TEST_CASE(areTakenApartAndPutTogetherInOneSpelling) {
  const auto spelling = [](std::string_view text) {
    const auto url = Url::parse(text);
    return url ? url->hostAndPort() + " " + url->text() : "none";
  };
  BOOST_TEST(spelling("HTTP://A.Test") == "a.test:80 http://a.test/");
  BOOST_TEST(spelling("https://a.test?q=a b#top") == "a.test:443 https://a.test/?q=a%20b");
  BOOST_TEST(spelling("http://[::1]:81/é 100%/%41\r\n") == "[::1]:81 http://[::1]:81/%C3%A9%20100%25/%41%0D%0A");
  BOOST_TEST(spelling("http://a.test\\@c.test@b.test/") == "b.test:80 http://a.test%5C%40c.test@b.test/");
  BOOST_TEST(spelling("http://a.test#@b.test/") == "a.test:80 http://a.test/");
  for (const char* text : {"", "a.test", "file:///a", "ftp://a.test/", "http:///a", "http://a.test:99999/",
                           "http://a.test:/", "http://a b.test/", "http://a%2etest/", "http#://a.test"}) {
    BOOST_TEST(spelling(text) == "none");
  }
}

BOOST_AUTO_TEST_CASE(resolveALocation) {
  const auto resolved = [](std::string_view location) {
    const auto url = Url::parse("https://a.test:8/d/f?q")->resolve(location);
    return url ? url->text() : "none";
  };
  BOOST_TEST(resolved("g?at=1:2") == "https://a.test:8/d/g?at=1:2");
  BOOST_TEST(resolved("/g") == "https://a.test:8/g");
  BOOST_TEST(resolved("?r") == "https://a.test:8/d/f?r");
  BOOST_TEST(resolved("//b.test/g") == "https://b.test/g");
  BOOST_TEST(resolved("http://b.test") == "http://b.test/");
  BOOST_TEST(resolved("file:/g") == "none");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(withNoSocket)

BOOST_AUTO_TEST_CASE(aServedFolderAnswersItsUrlsAndNothingOutsideIt) {
  const Scratch scratch;
  scratch.writeFolder("", {{"a/x y.txt", "A"}, {"a/d/é", "E"}, {"b/f", "B"}, {"secret", "S"}});
  std::filesystem::create_symlink(scratch / "secret", scratch / "a/link");
  Network network({.served = {{"http://update.test/v1", scratch / "a"},
                              {"http://update.test/v1/deep/", scratch / "b"},
                              {"http://update.test/one", scratch / "b/f"}}});
  const auto get = [&](const std::string& path) { return fetchText(network, {"http://UPDATE.test:80/" + path}); };
  BOOST_TEST(get("v1/x%20y.txt?md5=1") == "200 A");
  BOOST_TEST(get("v1//d/é") == "200 E");
  BOOST_TEST(get("v1/deep/f") == "200 B");
  BOOST_TEST(get("one") == "200 B");
  for (const char* path : {"v1/none", "v1/d", "v1/../secret", "v1/%2e%2e/secret", "v1/link", "v1/x y.txt%00"}) {
    BOOST_TEST(get(path) == "404 ");
  }
  BOOST_TEST(contains(get("v10/x y.txt"), "update.test:80 is offline"));
}

BOOST_AUTO_TEST_CASE(senselessOptionsAreRefused) {
  const auto refusal = [](const NetworkOptions& options) { return errorOf([&] { Network{options}; }); };
  BOOST_TEST(refusal({.allowedHosts = {"http://a.test"}}) ==
             "--allow-net takes HOST or HOST:PORT, not 'http://a.test'");
  BOOST_TEST(contains(refusal({.served = {{"a.test", "."}}}), "not an HTTP or HTTPS URL"));
  BOOST_TEST(contains(refusal({.served = {{"http://a.test", "no-such-folder"}}}), "no-such-folder: No such file"));
}

BOOST_AUTO_TEST_CASE(scriptedRepliesRunOnTheVirtualClock) {
  Network network;
  EventLoop loop;
  Transfers transfers(network, loop, 1);
  network.replies().add("http://a.test/*", {.response = {{200, "", {}}, "any"}});
  network.replies().add("http://a.test/slow", {.response = {{201, "", {}}, "slow"}, .delayMs = 1000});
  network.replies().add("http://a.test/broken", {.failure = "no signal"});
  std::string log;
  for (const Request& request :
       {Request{"http://a.test/slow?q"}, Request{.url = "http://a.test/slow", .timeout = 500ms},
        Request{"http://a.test/broken"}, Request{"http://a.test/other"}}) {
    const auto body = std::make_shared<std::string>();
    transfers.start(
        request, [&, body](const Request& sent, auto stop) { *body = network.fetch(sent, kMiB, stop).body; },
        [&, body](const TransferError* error) {
          log += concat(static_cast<int>(loop.now() / 100), ' ', error != nullptr ? error->what() : *body, '\n');
        });
  }
  BOOST_TEST(log.empty());
  runUntilIdle(loop);
  BOOST_TEST(log == "0 http://a.test/broken: no signal\n0 any\n5 http://a.test/slow: timed out\n10 slow\n");
  BOOST_TEST(network.replies().answered().size() == 4U);
}

BOOST_AUTO_TEST_CASE(aLongDownloadShowsProgressOnATerminalAndErasesIt) {
  int screen = -1;
  int terminal = -1;
  BOOST_REQUIRE(openpty(&screen, &terminal, nullptr, nullptr, nullptr) == 0);
  const UniqueFd screenOwner(screen);
  unsetenv("NO_COLOR");
  std::FILE* stream = fdopen(terminal, "w");
  ProgressLine progress(stream);
  progress.transferBegan();
  std::this_thread::sleep_for(600ms);
  progress.received(2048);
  progress.transferEnded();
  std::fclose(stream);
  std::string shown;
  for (char letter = 0; read(screen, &letter, 1) == 1;) shown += letter;
  BOOST_TEST(shown == "\rDownloading: 2 KiB, 0 files done\x1b[K\r\x1b[K");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(realServers, Online)

BOOST_AUTO_TEST_CASE(requestsAndResponsesArriveWhole) {
  server.files.write("a b.txt", std::string("a\0b", 3));
  BOOST_TEST(get("a b.txt") == std::string("200 a\0b", 7));
  BOOST_TEST(get("missing") == "404 nothing here");
  BOOST_TEST(get("gzip?bytes=3") == "200 aaa");
  BOOST_TEST(fetchText(network, {server.url("echo"), "PUT", {{"X-Note", "hi"}}, "body"}) == "200 PUT hi - body");
  BOOST_TEST(fetchText(network, {server.url("echo"), "GET", {{"X-Note", ""}}}) == "200 GET  - ");
  BOOST_TEST(fetchText(network, {server.url("a b.txt"), "HEAD"}) == "200 ");
}

BOOST_AUTO_TEST_CASE(headerTextStaysText) {
  const auto send = [&](const std::string& method, const HttpHeaders& headers) {
    return fetchText(network, {server.url("echo"), method, headers});
  };
  BOOST_TEST(contains(send("GET", {{"X-Note", "a\r\nAuthorization: b"}}), "X-Note holds a line break"));
  BOOST_TEST(contains(send("GET", {{"A: b", "c"}}), "is not a header name"));
  BOOST_TEST(contains(send("GET /x", {}), "is not an HTTP method"));
  BOOST_TEST(contains(send(std::string("GET\0x", 5), {}), "'GET\\x00x' is not an HTTP method"));
  BOOST_TEST(server.takeRequests() == "");
}

BOOST_AUTO_TEST_CASE(aCertificateMustBeTrustedAndForTheHost) {
  const std::string url = "https://" + server.httpsHost + "/echo";
  BOOST_TEST(contains(fetchText(network, {url}), "error 60: " + url + ": SSL certificate problem"));
  BOOST_TEST(server.takeRequests() == "");

  const ScopedVariable trust("SSL_CERT_FILE", server.files / "certificate.pem");
  BOOST_TEST(fetchText(network, {url}) == "200 GET - - ");
  const std::string byName = "localhost" + server.httpsHost.substr(server.httpsHost.find(':'));
  Network named({.allowedHosts = {byName}});
  BOOST_TEST(contains(fetchText(named, {"https://" + byName + "/echo"}), "error 60: "));
}

BOOST_AUTO_TEST_CASE(aHostThatIsNotAllowedIsNeverReached) {
  const std::string other = "http://" + server.otherHost + "/echo";
  const std::string refusal = "pass --allow-net " + server.otherHost;
  BOOST_TEST(contains(fetchText(network, {other}), refusal));
  BOOST_TEST(contains(get("redirect?to=" + other), refusal));
  BOOST_TEST(contains(fetchText(network, {"http://" + server.httpHost + "@" + server.otherHost}), refusal));
  BOOST_TEST(contains(get("redirect?to=file://" + server.files / "key.pem"), "not an HTTP or HTTPS URL"));
  const ScopedVariable proxy("http_proxy", "http://" + server.otherHost);
  BOOST_TEST(get("echo") == "200 GET - - ");
  BOOST_TEST(lacks(server.takeRequests(), "other"));
}

BOOST_AUTO_TEST_CASE(redirectsAreFollowedAsABrowserDoes) {
  Network anyPort({.allowedHosts = {"127.0.0.1"}});
  const auto post = [&](const std::string& query) {
    return fetchText(anyPort, {server.url("redirect?" + query), "POST", {{"Authorization", "key"}}, "body"});
  };
  BOOST_TEST(post("to=/echo") == "200 GET - key ");
  BOOST_TEST(fetchText(network, {server.url("redirect?to=echo"), "POST", {{"Content-Length", "1"}}, "b"}) ==
             "200 GET - - ");
  BOOST_TEST(post("status=307&to=echo") == "200 POST - key body");
  BOOST_TEST(post("status=308&to=//" + server.otherHost + "/echo") == "200 POST - - body");
  BOOST_TEST(contains(get("loop"), "more than the limit of 20 redirects"));
}

BOOST_AUTO_TEST_CASE(aStallEnds) {
  server.files.writeFolder("", {{"stalls", "half"}, {"stalls.stall", ""}});
  BOOST_TEST(
      contains(fetchText(network, {.url = server.url("stalls"), .idleTimeout = 100ms}), "sent nothing for 100 ms"));
  BOOST_TEST(contains(fetchText(network, {.url = server.url("silent"), .timeout = 100ms}), "error 28: "));
}

BOOST_AUTO_TEST_CASE(aResponsePastTheLimitIsRefused) {
  BOOST_TEST(contains(get("huge"), "larger than the limit of 256 MiB"));
  BOOST_TEST(contains(fetchText(network, {server.url("gzip?bytes=2000000")}, kMiB), "larger than the limit of 1 MiB"));
}

BOOST_AUTO_TEST_CASE(resultsComeInRequestOrderWithinOneTickAndWithinTheLimit) {
  Transfers transfers(network, loop, 2);
  std::string order;
  for (const char* wait : {"150", "10", "20", "0"}) {
    const auto most = std::make_shared<int>();
    transfers.start(
        {server.url(concat("gather?ms=", wait))},
        [&, most](const Request& sent, auto stop) { *most = std::stoi(network.fetch(sent, kMiB, stop).body); },
        [&, most, wait](const TransferError*) { order += concat(wait, *most > 2 ? " too many " : " "); });
  }
  tick(loop);
  BOOST_TEST(order == "150 10 20 0 ");
}

BOOST_AUTO_TEST_CASE(clearingTheLoopAbandonsAStalledTransfer) {
  std::string outcome;
  {
    Transfers transfers(network, loop, 1);
    const auto work = [&](const Request& sent, auto stop) {
      outcome = errorOf([&] { network.fetch(sent, kMiB, stop); });
    };
    transfers.start({server.url("silent")}, work, [](const TransferError*) { BOOST_ERROR("it was reported"); });
    while (server.files.read("requests.log").empty()) std::this_thread::sleep_for(1ms);
    loop.clear();
  }
  BOOST_TEST(outcome == server.url("silent") + ": abandoned");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(downloads, Downloads)

BOOST_AUTO_TEST_CASE(aFailureLeavesTheOldFile) {
  scratch.write("writable/d/file", "old");
  BOOST_TEST(download("missing") == "-3 " + server.url("missing") + ": HTTP 404 Not Found\n");
  BOOST_TEST(contains(download("huge"), "larger than the limit of 4 GiB"));
  BOOST_TEST(contains(download("status?code=304"), "HTTP 304"));
  BOOST_TEST(contains(download("status?code=302"), "HTTP 302"));
  BOOST_TEST(holdsOnly("old"));
}

BOOST_AUTO_TEST_CASE(onlyARegularFileIsReplaced) {
  scratch.write("writable/d/file", "old");
  BOOST_REQUIRE(mkfifo((scratch / "writable/pipe").c_str(), 0600) == 0);
  BOOST_TEST(contains(download("echo", scratch / "writable/pipe"), "pipe: it is not a regular file"));
  BOOST_TEST(contains(download("echo", scratch / "writable/d"), "d: it is not a regular file"));
  BOOST_TEST(contains(download("echo", scratch / "writable/new/"), "new/': it names a folder"));
  BOOST_TEST(server.takeRequests() == "");
}

BOOST_AUTO_TEST_CASE(aDroppedDownloadIsContinued) {
  BOOST_TEST(dropHalfway("ranged", "0123456789") == "01234");
  BOOST_TEST(download("ranged") == "5 of 10\n");
  BOOST_TEST(server.takeRequests() == "http /ranged bytes=5-\n");
  BOOST_TEST(holdsOnly("0123456789"));
}

BOOST_AUTO_TEST_CASE(aTagThatNamesNoUrlIsContinued) {
  server.files.write("ranged", "0123456789");
  scratch.write("writable/d/file.tmp", "01234");
  scratch.write("writable/d/file.tmp.tag", "\"781e5e245d69b566979b86e28d23f2c7\"");
  BOOST_TEST(download("ranged") == "5 of 10\n");
  BOOST_TEST(holdsOnly("0123456789"));
}

BOOST_AUTO_TEST_CASE(aServerWithoutRangesSendsItAllAgain) {
  dropHalfway("plain", "0123456789");
  server.files.write("plain.whole", "");
  BOOST_TEST(download("plain") == "10 of 10\n");
  BOOST_TEST(holdsOnly("0123456789"));
}

BOOST_AUTO_TEST_CASE(halvesOfTwoVersionsAreNeverJoined) {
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

BOOST_AUTO_TEST_CASE(aDateNamesAVersionOfOneUrlOnly) {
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

BOOST_AUTO_TEST_CASE(aLeftoverWithNoUsableTagIsNotContinued) {
  server.files.writeFolder("", {{"whatever", "abcdefghij"}, {"whatever.trusting", ""}});
  for (const std::string& tag : std::vector<std::string>{"none", "", "\"a\"", "a\rb\n" + server.url("whatever") + '\n',
                                                         std::string(2 * kMiB, 'x')}) {
    scratch.write("writable/d/file.tmp", "01234");
    if (tag != "none") scratch.write("writable/d/file.tmp.tag", tag);
    BOOST_TEST(download("whatever") == "10 of 10\n");
    BOOST_TEST(holdsOnly("abcdefghij"));
  }
}

BOOST_AUTO_TEST_CASE(aRangeThatStopsShortIsNotTakenForTheRest) {
  dropHalfway("stingy", "0123456789");
  server.files.write("stingy.short", "");
  BOOST_TEST(download("stingy") == "10 of 10\n");
  BOOST_TEST(holdsOnly("0123456789"));
}

BOOST_AUTO_TEST_CASE(aLeftoverLongerThanTheFileIsDropped) {
  dropHalfway("brief", "new!");
  scratch.write("writable/d/file.tmp", "much too long");
  BOOST_TEST(download("brief") == "4 of 4\n");
  BOOST_TEST(holdsOnly("new!"));
}

BOOST_AUTO_TEST_CASE(aFaultLeavesTheOldFileOrTheNewAndARetrySucceeds) {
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
                          "--run_test=faultyDownload",
                          "--",
                          server.httpHost,
                          server.url("moving"),
                          scratch / "writable/d/file"};
  BOOST_TEST(injectFaults({command, scratch / "writable", prepare, check}) > 20);
}

BOOST_AUTO_TEST_CASE(oneDestinationTakesOneTask) {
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

BOOST_AUTO_TEST_CASE(nothingIsWrittenOutsideThePolicy) {
  const LogCapture log;
  server.files.write("payload", "x");
  scratch.writeFolder("", {{"outside/kept", "kept"}, {"writable/", ""}});
  std::filesystem::create_symlink(scratch / "outside", scratch / "writable/out");
  std::filesystem::create_symlink(scratch / "outside/kept", scratch / "writable/linked.tmp");
  std::filesystem::create_symlink(scratch / "outside/new", scratch / "writable/dangling");
  for (const char* path :
       {"outside/a", "writable/../outside/a", "writable/out/a", "writable/linked", "writable/dangling"}) {
    BOOST_TEST(contains(download("payload", scratch / path), "pass --allow-write"));
  }
  BOOST_TEST(contains(download("payload", "@assets/a"), "-2 cannot write to '@assets/a': the package is read-only"));
  BOOST_TEST(contains(download("payload", scratch / "writable/a" + '\0' + "b"), "holds a NUL character"));
  downloader = std::make_shared<Downloader>(files, network, loop, DownloaderHints{.partialSuffix = "/../../outside/a"});
  BOOST_TEST(contains(download("payload", scratch / "writable/a"), "pass --allow-write"));
  BOOST_TEST((readTree(scratch / "outside") == Tree{{"kept", "kept"}}));
  BOOST_TEST(server.takeRequests() == "");
  BOOST_TEST(contains(log.text, "--allow-write"));
}

BOOST_AUTO_TEST_CASE(aLinkMovedIntoThePathOfAWaitingTaskIsNotFollowed) {
  const LogCapture log;
  scratch.writeFolder("", {{"outside/", ""}, {"writable/", ""}});
  network.replies().add("http://a.test/", {.response = {{200, "", {}}, "x"}, .delayMs = 1});
  start("http://a.test/", scratch / "writable/d/file");
  std::filesystem::create_symlink(scratch / "outside", scratch / "writable/d");
  runUntilIdle(loop);
  BOOST_TEST(contains(results, "writable/d: it is a symbolic link"));
  BOOST_TEST(readTree(scratch / "outside").empty());
}

BOOST_AUTO_TEST_CASE(aLinkMovedIntoThePathOfARunningTaskIsNotFollowed) {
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

BOOST_AUTO_TEST_CASE(aRefusedHostIsExplainedOnce) {
  const LogCapture log;
  start("http://" + server.otherHost + "/a", scratch / "writable/a");
  start("http://" + server.otherHost + "/b", scratch / "writable/b");
  runUntilIdle(loop);
  BOOST_TEST(log.text == concat(server.otherHost, " is offline for this run; pass --allow-net ", server.otherHost,
                                " to reach it, or answer it with --serve\n"));
  BOOST_TEST(readTree(scratch / "writable").empty());
}

BOOST_AUTO_TEST_CASE(aNewFileIsFoundAtOnce) {
  server.files.write("fresh", "new");
  scratch.write("writable/behind/file", "old");
  files.setSearchPaths({scratch / "writable/d", scratch / "writable/behind"});
  BOOST_TEST(files.getStringFromFile("file") == "old");
  download("fresh");
  BOOST_TEST(files.getStringFromFile("file") == "new");
}

BOOST_AUTO_TEST_SUITE_END()

// The process that meets the faults.
BOOST_AUTO_TEST_CASE(faultyDownload, *boost::unit_test::disabled()) {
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
