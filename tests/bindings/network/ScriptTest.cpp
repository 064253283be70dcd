#include "runtime/base/Text.h"
#include "tests/runtime/net/Loopback.h"
#include "tests/support/Checks.h"

using namespace jsb::testing;

namespace {

/// `watch(method, url, fields)` opens a request that prints its events, its status and its response when it ends.
const std::string kWatch = R"(
  function watch(method, url, fields) {
    const request = new XMLHttpRequest();
    const seen = [];
    request.onreadystatechange = () => seen.push(request.readyState);
    for (const type of ['load', 'error', 'timeout', 'abort']) request.addEventListener(type, () => seen.push(type));
    request.onloadend = () => {
      const bytes = request.response instanceof ArrayBuffer && [...new Uint8Array(request.response)];
      console.log(seen.join(), request.status, JSON.stringify(bytes || request.response));
    };
    request.open(method, url);
    return Object.assign(request, fields);
  }
)";

struct ScriptsOnline {
  Outcome play(const std::string& script, Arguments options = {}) const {
    options.insert(options.end(), {"--allow-net", server.httpHost});
    return runScript(kWatch + "const site = '" + server.url("") + "';" + script, options);
  }

  Loopback& server = Loopback::get();
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(scripts, ScriptsOnline)

BOOST_AUTO_TEST_CASE(offline_every_class_fails_on_a_later_tick_with_one_warning) {
  server.takeRequests();
  const Outcome outcome = runScript(kWatch + "const host = '" + server.otherHost + "';" + R"(
    watch('GET', `http://${host}/a`).send();
    const downloader = new jsb.Downloader();
    downloader.setOnTaskError((task, code) => console.log(task.identifier, code));
    downloader.createDownloadFileTask(`http://${host}/b`, jsb.fileUtils.getWritablePath() + 'b', 'second');
    downloader.createDownloadFileTask('', '', 'empty');
    const socket = new WebSocket(`ws://${host}`);
    socket.onerror = () => console.log('socket error');
    socket.onclose = (event) => console.log(event.code, socket.readyState === WebSocket.CLOSED);
    console.log('sent');)");
  BOOST_TEST(outcome.out == "sent\n1,error 0 null\nsecond -3\nempty -1\nsocket error\n2 true\n");
  const std::string offline = "warning: " + server.otherHost + " is offline for this run; pass --allow-net " +
                              server.otherHost + " to reach it";
  // A served folder cannot answer a socket.
  for (const std::string& line : {offline + ", or answer it with --serve\n", offline + "\n"})
    BOOST_TEST(contains(outcome.err, line));
  BOOST_TEST(contains(outcome.err, "warning: a download needs a URL and a path\n"));
  BOOST_TEST(jsb::splitLines(outcome.err).size() == 3U);
  BOOST_TEST(server.takeRequests() == "");
}

BOOST_AUTO_TEST_CASE(requests_give_each_kind_of_response_in_order) {
  server.files.writeFolder("", {{"data.json", "{\"a\":\"é\"}"}, {"bytes", std::string("\0\xFF", 2)}});
  const Outcome outcome = play(R"(
    watch('GET', site + 'silent', { timeout: 100 }).send();
    watch('GET', site + 'data.json', { responseType: 'json' }).send();
    watch('GET', site + 'bytes', { responseType: 'arraybuffer' }).send();
    watch('GET', site + 'missing').send();
    const post = watch('post', site + 'echo');
    post.setRequestHeader('X-Note', 'a');
    post.setRequestHeader('X-Note', 'b');
    post.onload = () => console.log(post.statusText, post.getResponseHeader('CONTENT-length'), post.getResponseHeader('x'));
    post.send(new Uint8Array([104, 105]));
    const stopped = watch('GET', site + 'silent');
    stopped.send();
    stopped.abort();)");
  BOOST_TEST(outcome.out == R"(1,4,abort 0 null
1,timeout 0 null
1,4,load 200 {"a":"é"}
1,4,load 200 [0,255]
1,4,load 404 "nothing here"
OK 13 
1,4 200 "POST a,b - hi"
)");
  BOOST_TEST(outcome.err == "");
}

BOOST_AUTO_TEST_CASE(a_handler_that_throws_fails_the_run_but_not_the_later_events) {
  const Outcome outcome = play(R"(
    watch('GET', site + 'missing', { onloadstart: () => null.bar }).send();
    Object.assign(new WebSocket('ws://localhost'), { onerror: () => null.link, onclose: () => console.log('closed') });)");
  BOOST_TEST(outcome.status == 1);
  for (const char* line : {"1,4,load 404", "closed"}) BOOST_TEST(contains(outcome.out, line));
  for (const char* cause : {"'bar'", "'link'"}) BOOST_TEST(contains(outcome.err, cause));
}

BOOST_AUTO_TEST_CASE(a_downloader_outlives_its_variable_and_sends_headers) {
  const Outcome outcome = play(R"(
    let downloader = new jsb.Downloader({ countOfMaxProcessingTasks: 1, timeoutInSeconds: 5, tempFileNameSuffix: '.x' });
    downloader.setOnTaskProgress((task, ...bytes) => console.log(bytes.join()));
    downloader.onSuccess = (task) => console.log(task.identifier, jsb.fileUtils.getStringFromFile(task.storagePath));
    downloader.createDownloadTask(site + 'echo', jsb.fileUtils.getWritablePath() + 'd/f', { 'X-Note': 'hi' }, 'id');
    downloader = null;
    jsb.garbageCollect();
    try { new jsb.Downloader({ timeoutInSeconds: 5 }); } catch (error) { console.log(error.name); })");
  BOOST_TEST(outcome.out == "TypeError\n9,9,9\nid GET hi - \n");
}

BOOST_AUTO_TEST_CASE(a_timeout_or_a_restart_abandons_a_stalled_transfer) {
  const Outcome stalled = play("watch('GET', site + 'silent').send();", {"--timeout", "0.5"});
  BOOST_TEST(stalled.status == 1);
  BOOST_TEST(contains(stalled.err, "timeout: the run is still going"));
  BOOST_TEST(stalled.out == "");

  const Outcome restarted = play(R"(
    const mark = jsb.fileUtils.getWritablePath() + 'restarted';
    if (jsb.fileUtils.isFileExist(mark)) console.log('again');
    else if (jsb.fileUtils.writeStringToFile('', mark)) watch('GET', site + 'silent').send(), __restartVM();)");
  BOOST_TEST(restarted.out == "again\n");
  BOOST_TEST(restarted.status == 0);
}

BOOST_AUTO_TEST_CASE(a_test_scripts_replies_delays_and_failures) {
  const Scratch scratch;
  const Outcome outcome = runJsb({"test", scratch.write("replies.test.js", kWatch + R"(
    const ask = (url, body) => new Promise((end) => watch('POST', url, { onloadend() { end(this); } }).send(body));
    test('replies', async () => {
      network.reply('http://api.test/*', { error: 'no signal' });
      network.reply('http://api.test/shop', { status: 201, body: { coins: 5 }, headers: { Age: 1 }, delay: 2000 });
      const target = await ask('http://api.test/shop?id=1', 'hello');
      expect([target.status, target.response, target.getResponseHeader('age')]).toEqual([201, '{"coins":5}', '1']);
      expect(performance.now()).toBeGreaterThan(1999);
      expect((await ask('http://api.test/ads')).status).toBe(0);
      const downloader = new jsb.Downloader();
      const message = new Promise((end) => downloader.setOnTaskError((...args) => end(args[3])));
      downloader.createDownloadFileTask('http://api.test/ads', jsb.fileUtils.getWritablePath() + 'ads');
      expect(await message).toContain('no signal');
      expect(network.requests()[0]).toEqual({ method: 'POST', url: 'http://api.test/shop?id=1', headers: {}, body: 'hello' });
      expect(() => network.reply('http://api.test/', { text: '' })).toThrow('but no text');
    });)")});
  BOOST_TEST(outcome.status == 0, outcome.out << outcome.err);
}

BOOST_AUTO_TEST_SUITE_END()
