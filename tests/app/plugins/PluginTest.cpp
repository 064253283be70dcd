#include <jsb/Version.h>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "runtime/base/File.h"
#include "tests/support/Checks.h"
#include "tests/support/Process.h"

using namespace jsb::testing;

namespace {

Outcome runWithSdk(const std::string& script, Arguments options = {}) {
  options.insert(options.end(), {"--plugin", SDK_PLUGIN});
  return runScript(script, options);
}

void checkRefused(const std::string& plugin, const std::string& cause) {
  const Outcome outcome = runScript("", {"--plugin", plugin});
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(contains(outcome.err, plugin));
  BOOST_TEST(contains(outcome.err, cause));
}

}  // namespace

BOOST_AUTO_TEST_CASE(several_plug_ins_register_in_every_vm) {
  const Outcome outcome = runWithSdk(R"(
    console.log(new jsb.Wallet(5).coins, localStorage.getItem('sdk'));
    if (!localStorage.getItem('sdk')) sdk.save('saved'), __restartVM();
  )",
                                     {"--plugin", WALLET_PLUGIN});
  BOOST_TEST(outcome.out == "5 null\n5 saved\n");
  BOOST_TEST(outcome.status == 0);
}

BOOST_AUTO_TEST_CASE(a_plug_in_that_cannot_be_used_is_refused_with_the_cause) {
  const Scratch scratch;
  std::string other = JSB_BUILD_VERSION;
  other[0] = '9';
  checkRefused(scratch.write("old.so", boost::replace_all_copy(jsb::readFile(SDK_PLUGIN), JSB_BUILD_VERSION, other)),
               "was built for jsb version " + other + ", and this is " JSB_BUILD_VERSION);
  checkRefused(scratch.path() + "absent.so", "No such file");
  checkRefused(scratch.write("text.so", "JSB_PLUGIN"), "is not a Linux shared library");
  checkRefused(OTHER_LIBRARY, "name its function with JSB_PLUGIN");
  checkRefused(UNFINISHED_PLUGIN, "needs the symbol sdk::start(se::Object*)");
}

BOOST_AUTO_TEST_CASE(a_plug_in_that_does_not_register_is_named) {
  const Scratch scratch;
  scratch.write("main.js", "");
  const Outcome outcome = runJsb({"run", scratch.path(), "--plugin", SDK_PLUGIN}, {{"REFUSE_TO_REGISTER=1"}});
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(contains(outcome.err, "the plug-in " SDK_PLUGIN " failed to register"));
}

BOOST_AUTO_TEST_CASE(the_virtual_clock_waits_for_an_sdks_threads) {
  const Outcome outcome = runWithSdk(R"(
    const show = (text) => console.log(text, Math.round(performance.now()));
    sdk.askThread(show);
    setTimeout(() => sdk.askWorker(show), 1000);
    setTimeout(() => sdk.askWorker(show), 3600000);
  )");
  BOOST_TEST(outcome.out == "from a thread 17\nfrom the worker 1017\nfrom the worker 3600017\n");
  BOOST_TEST(lacks(outcome.err, "still at work"));
  BOOST_TEST(runWithSdk("sdk.askThread(console.log)", {"--real-time"}).out == "from a thread\n");
}

BOOST_AUTO_TEST_CASE(a_test_awaits_an_answer_from_a_thread) {
  const Scratch scratch;
  const std::string test = scratch.write("a.test.js",
                                         "test('answer', () => expect(new Promise((resolve) => "
                                         "sdk.askWorker(resolve))).resolves.toBe('from the worker'))");
  BOOST_TEST(runJsb({"test", test, "--plugin", SDK_PLUGIN}).status == 0);
}

BOOST_AUTO_TEST_CASE(a_thread_that_never_rests_is_given_up_on_once) {
  const Outcome outcome =
      runWithSdk("sdk.beat(); let n = 0; const t = setInterval(() => ++n < 100 || clearInterval(t))");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(boost::replace_first_copy(outcome.err, "still at work", "").find("still at work") == std::string::npos);
  BOOST_TEST(contains(outcome.err, "still at work after 3 s"));
}

BOOST_AUTO_TEST_CASE(a_call_from_the_wrong_thread_fails_the_run) {
  const Outcome outcome = runWithSdk("sdk.callFromThread(console.log)");
  BOOST_TEST((outcome.status == 1 && outcome.out.empty()));
  BOOST_TEST(contains(outcome.err, "from another thread than its own"));
}

BOOST_AUTO_TEST_CASE(scripts_keep_their_files_when_a_module_replaces_them) {
  const Outcome outcome = runWithSdk("sdk.replaceFiles(); console.log(jsb.fileUtils.isFileExist('main.js'))");
  BOOST_TEST(outcome.out == "true\n");
  BOOST_TEST(contains(outcome.err, "JSB_PLUGIN_FILE_UTILS"));
}

BOOST_AUTO_TEST_CASE(a_crash_in_native_code_still_writes_the_report) {
  std::map<std::string, std::string> causes{{"abort", "native code aborted"},
                                            {"throwOnThread", "nothing caught: no licence"}};
#ifndef __SANITIZE_ADDRESS__
  causes.emplace("crash", "native code crashed (SIGSEGV)");
#endif
  for (const auto& [function, cause] : causes) {
    const Scratch scratch;
    BOOST_TEST(runWithSdk("sdk." + function + "()", {"--report", scratch.path() + "r.json"}).status == 1);
    const auto report = nlohmann::json::parse(jsb::readFile(scratch.path() + "r.json"));
    BOOST_TEST(report["ok"] == false);
    BOOST_TEST(contains(report["errors"][0]["message"].get<std::string>(), cause));
  }
}
