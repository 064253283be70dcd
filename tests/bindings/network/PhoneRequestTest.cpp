// Where XMLHttpRequest and the downloader answer as a phone does, by the version of Creator.

#include "tests/device/Phone.h"
#include "tests/runtime/net/Loopback.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// `watch(method, path, fields)` opens a request that prints each event and its state, when it ends.
const std::string kWatchOnPhone = R"(
  function watch(method, path, fields) {
    const request = new XMLHttpRequest();
    const seen = [];
    for (const type of ['readystatechange', 'loadstart', 'progress', 'load', 'error', 'timeout', 'loadend']) {
      request['on' + type] = function () {
        seen.push(type.replace('readystatechange', '') + this.readyState + (arguments.length ? '!' : ''));
        if (type !== 'loadend') return;
        console.log(seen.splice(0).join(), this.status);
        if (this.then) this.then();
      };
    }
    request.open(method, path.includes(':') ? path : site + path);
    return Object.assign(request, fields);
  }
  const downloader = new jsb.Downloader();
  downloader.setOnTaskError((task, code, internalCode) => show(code, internalCode));
  downloader.setOnFileTaskSuccess((task) => show(jsb.fileUtils.getStringFromFile(task.storagePath)));
  const download = (url, ...rest) => downloader.createDownloadFileTask(url, jsb.fileUtils.getWritablePath() + 'a', ...rest);
)";

struct PhoneOnline {
  std::string play(const std::string& script, const std::string& version = "2.4.6") const {
    return shownOn(version, concat("const site = '", server.url(""), "';", kWatchOnPhone, script),
                   {"--allow-net", server.httpHost});
  }

  Loopback& server = Loopback::get();
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(phone_requests, PhoneOnline)

BOOST_AUTO_TEST_CASE(any_status_loads_and_handlers_get_no_event) {
  BOOST_TEST(play("watch('GET', 'status?code=500').send();") == "1,loadstart1,4,load4,loadend4 500");
}

BOOST_AUTO_TEST_CASE(a_failure_never_reaches_the_last_state) {
  BOOST_TEST(play("watch('GET', 'http://offline.test/').send();") == "1,loadstart1,error1,loadend1 0");
  BOOST_TEST(play("watch('GET', 'silent', { timeout: 50 }).send();") == "1,loadstart1,timeout1,loadend0 0");
}

BOOST_AUTO_TEST_CASE(a_used_request_repeats_its_first_url) {
  BOOST_TEST(play(R"(
    const again = { then() { this.then = null; show(this.open('GET', site + 'echo')); this.send(); } };
    watch('GET', 'http://offline.test/', again).send();)") ==
             "1,loadstart1,error1,loadend1 0 | false | loadstart1,error1,loadend1 0");
}

BOOST_AUTO_TEST_CASE(a_plain_package_gets_the_newest_phones_answers) {
  const std::string script = R"(
    watch('PATCH', 'echo', { then() { show(this.responseText); } }).send('a');
    watch('GET', 'http://offline.test/', { then: () => download(site + 'missing') }).send();)";
  const std::string plain =
      shownBy(concat("const site = '", server.url(""), "';", kWatchOnPhone, script), {"--allow-net", server.httpHost});
  BOOST_TEST(boost::replace_all_copy(plain, "\n", " | ") == play(script, "3.8.5"));
  BOOST_TEST(plain.ends_with("\"PATCH - - a\"\n1,loadstart1,error1,loadend1 0\n-3 -2"));
}

BOOST_AUTO_TEST_CASE(headers_and_text_are_as_a_phone_gives_them) {
  server.files.write("marked.json", "\xEF\xBB\xBF{}");
  BOOST_TEST(play(R"(
    watch('GET', 'marked.json', { onloadend() {
      const lines = this.getAllResponseHeaders();
      show(this.responseText.charCodeAt(0), this.getResponseHeader('none'), lines.includes('content-length: 5\n'), /\r/.test(lines));
    } }).send();
    const request = new XMLHttpRequest();
    request.timeout = 5;
    show(request.responseType, request.DONE, XMLHttpRequest.DONE, request.timeout);)") ==
             R"("text" undefined undefined 2005 | 65279 "" true false)");
}

BOOST_AUTO_TEST_CASE(patch_is_sent_only_from_creator_3_8_1) {
  const std::string script = "watch('PATCH', 'echo', { onloadend() { show(this.responseText); } }).send('a');";
  BOOST_TEST(play(script, "3.8.0") == "");
  BOOST_TEST(play(script, "3.8.1") == R"("PATCH - - a")");
}

BOOST_AUTO_TEST_CASE(downloads_are_inflated_and_every_request_names_its_agent) {
  BOOST_TEST(play("download(site + 'gzip?bytes=5');") == R"("aaaaa")");
  BOOST_TEST(contains(play("download(site + 'agent');"), "jsb"));
  BOOST_TEST(contains(play("watch('GET', 'agent', { onloadend() { show(this.responseText); } }).send();"), "jsb"));
}

BOOST_AUTO_TEST_CASE(a_failed_download_has_the_phones_codes) {
  BOOST_TEST(play("download(site + 'missing');", "2.2.0") == "-3 -2");
  BOOST_TEST(play("download(site + 'missing');", "2.1.4") == "-3 404");
  BOOST_TEST(play("download('http://offline.test/a');") == "-3 0");
}

BOOST_AUTO_TEST_CASE(creator_2_sends_no_headers_with_a_download) {
  const std::string script = "download(site + 'echo', { 'X-Note': 'hello' });";
  BOOST_TEST(play(script) == R"("GET - - ")");
  BOOST_TEST(play(script, "3.8.5") == R"("GET hello - ")");
}

BOOST_AUTO_TEST_SUITE_END()
