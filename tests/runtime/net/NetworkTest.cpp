#include <pty.h>
#include <unistd.h>

#include <filesystem>
#include <thread>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "runtime/net/Transfers.h"
#include "tests/runtime/net/Online.h"
#include "tests/support/Checks.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::chrono_literals;

namespace {

struct ScopedVariable {
  ScopedVariable(const char* name, const std::string& value) : name(name) { setenv(name, value.c_str(), 1); }
  ~ScopedVariable() { unsetenv(name); }
  const char* name;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(urls)

BOOST_AUTO_TEST_CASE(are_taken_apart_and_put_together_in_one_spelling) {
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

BOOST_AUTO_TEST_CASE(resolve_a_location) {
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

BOOST_AUTO_TEST_SUITE(with_no_socket)

BOOST_AUTO_TEST_CASE(a_served_folder_answers_its_urls_and_nothing_outside_it) {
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

BOOST_AUTO_TEST_CASE(senseless_options_are_refused) {
  const auto refusal = [](const NetworkOptions& options) { return errorOf([&] { Network{options}; }); };
  BOOST_TEST(refusal({.allowedHosts = {"http://a.test"}}) ==
             "the allowed host 'http://a.test' is not HOST or HOST:PORT");
  BOOST_TEST(contains(refusal({.served = {{"a.test", "."}}}), "not an HTTP or HTTPS URL"));
  BOOST_TEST(contains(refusal({.served = {{"http://a.test", "no-such-folder"}}}), "no-such-folder: No such file"));
}

BOOST_AUTO_TEST_CASE(scripted_replies_run_on_the_virtual_clock) {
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

BOOST_AUTO_TEST_CASE(a_long_download_shows_progress_on_a_terminal_and_erases_it) {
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

BOOST_FIXTURE_TEST_SUITE(real_servers, Online)

BOOST_AUTO_TEST_CASE(a_body_is_inflated_whole_or_refused) {
  for (const char* query : {"as=GZIP&body=gzip", "as=x-gzip&body=twice", "as=deflate&body=zlib", "as=utf-8&body=plain",
                            "as=gzip,%20aws-chunked&body=gzip", "as=identity&body=plain"}) {
    BOOST_TEST(get(concat("encoded?", query)) == "200 text", query);
  }
  BOOST_TEST(get("encoded?as=gzip") == "200 ");
  BOOST_TEST(contains(get("encoded?as=gzip&body=cut"), "the response, in gzip, is cut short"));
  BOOST_TEST(contains(get("encoded?as=gzip&body=plain"), "the response, in gzip, is damaged"));
  BOOST_TEST(contains(get("encoded?as=br&body=brotli"), "the response, in br, cannot be read by a phone"));
}

BOOST_AUTO_TEST_CASE(a_long_header_arrives_or_its_limit_is_named) {
  BOOST_TEST(get("long-header?bytes=100000") == "200 body");
  BOOST_TEST(contains(get("long-header?bytes=150000"), "a header is longer than the limit of 100 KiB"));
  BOOST_TEST(network.fetch({server.url("folded")}, kMiB, {}).head.header("x-note") == "one two: three");
}

BOOST_AUTO_TEST_CASE(requests_and_responses_arrive_whole) {
  server.files.write("a b.txt", std::string("a\0b", 3));
  BOOST_TEST(get("a b.txt") == std::string("200 a\0b", 7));
  BOOST_TEST(get("missing") == "404 nothing here");
  BOOST_TEST(get("gzip?bytes=3") == "200 aaa");
  BOOST_TEST(fetchText(network, {server.url("echo"), "PUT", {{"X-Note", "hi"}}, "body"}) == "200 PUT hi - body");
  BOOST_TEST(fetchText(network, {server.url("echo"), "GET", {{"X-Note", ""}}}) == "200 GET  - ");
  BOOST_TEST(fetchText(network, {server.url("a b.txt"), "HEAD"}) == "200 ");
}

BOOST_AUTO_TEST_CASE(header_text_stays_text) {
  const auto send = [&](const std::string& method, const HttpHeaders& headers) {
    return fetchText(network, {server.url("echo"), method, headers});
  };
  BOOST_TEST(contains(send("GET", {{"X-Note", "a\r\nAuthorization: b"}}), "X-Note holds a line break"));
  BOOST_TEST(contains(send("GET", {{"A: b", "c"}}), "is not a header name"));
  BOOST_TEST(contains(send("GET /x", {}), "is not an HTTP method"));
  BOOST_TEST(contains(send(std::string("GET\0x", 5), {}), "'GET\\x00x' is not an HTTP method"));
  BOOST_TEST(server.takeRequests() == "");
}

BOOST_AUTO_TEST_CASE(a_certificate_must_be_trusted_and_for_the_host) {
  const std::string url = "https://" + server.httpsHost + "/echo";
  BOOST_TEST(contains(fetchText(network, {url}), "error 60: " + url + ": SSL certificate problem"));
  BOOST_TEST(server.takeRequests() == "");

  const ScopedVariable trust("SSL_CERT_FILE", server.files / "certificate.pem");
  BOOST_TEST(fetchText(network, {url}) == "200 GET - - ");
  const std::string byName = "localhost" + server.httpsHost.substr(server.httpsHost.find(':'));
  Network named({.allowedHosts = {byName}});
  BOOST_TEST(contains(fetchText(named, {"https://" + byName + "/echo"}), "error 60: "));
}

BOOST_AUTO_TEST_CASE(a_host_that_is_not_allowed_is_never_reached) {
  const std::string other = "http://" + server.otherHost + "/echo";
  const std::string refusal = server.otherHost + " is offline";
  BOOST_TEST(contains(fetchText(network, {other}), refusal));
  BOOST_TEST(contains(get("redirect?to=" + other), refusal));
  BOOST_TEST(contains(fetchText(network, {"http://" + server.httpHost + "@" + server.otherHost}), refusal));
  BOOST_TEST(contains(get("redirect?to=file://" + server.files / "key.pem"), "not an HTTP or HTTPS URL"));
  const ScopedVariable proxy("http_proxy", "http://" + server.otherHost);
  BOOST_TEST(get("echo") == "200 GET - - ");
  BOOST_TEST(lacks(server.takeRequests(), "other"));
}

BOOST_AUTO_TEST_CASE(redirects_are_followed_as_a_browser_does) {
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

BOOST_AUTO_TEST_CASE(a_stall_ends) {
  server.files.writeFolder("", {{"stalls", "half"}, {"stalls.stall", ""}});
  BOOST_TEST(
      contains(fetchText(network, {.url = server.url("stalls"), .idleTimeout = 100ms}), "sent nothing for 100 ms"));
  BOOST_TEST(contains(fetchText(network, {.url = server.url("silent"), .timeout = 100ms}), "error 28: "));
}

BOOST_AUTO_TEST_CASE(a_response_past_the_limit_is_refused) {
  BOOST_TEST(contains(get("huge"), "larger than the limit of 256 MiB"));
  BOOST_TEST(contains(fetchText(network, {server.url("gzip?bytes=2000000")}, kMiB), "larger than the limit of 1 MiB"));
}

BOOST_AUTO_TEST_CASE(results_come_in_request_order_within_one_tick_and_within_the_limit) {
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

BOOST_AUTO_TEST_CASE(clearing_the_loop_abandons_a_stalled_transfer) {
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
