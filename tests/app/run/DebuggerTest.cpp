#include "tests/support/Checks.h"
#include "tests/support/Process.h"

using namespace jsb::testing;

BOOST_AUTO_TEST_SUITE(debugger)

#if JSB_HAS_INSPECTOR

namespace {

std::string portOf(const Process& process) {
  const std::string rest = process.waitForOutput("ws://127.0.0.1:");
  return rest.substr(0, rest.find('/'));
}

std::string debug(const Process& process, const std::string& scenario, const std::string& pauseMs = "0") {
  const Outcome client = run(
      {"timeout", "60", "node", sourcePath("tests/app/run/debugger-client.js"), portOf(process), scenario, pauseMs});
  return client.out + client.err;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_client_stops_in_an_apk_and_reads_a_variable_while_the_timeout_stands_still) {
  const Scratch scratch;
  const char* script = "setTimeout(() => {\n  const secret = 'é' + 6 * 7;\n  console.log('resumed');\n});";
  Process process(
      jsbCommand({"run", scratch.writeApk("a.apk", {{"main.js", script}}), "--inspect-brk=0", "--timeout", "3"}));
  BOOST_TEST(debug(process, "breakpoint", "3200") == "first main.js 1\nline 3 é42\n");
  const Outcome outcome = process.wait();
  BOOST_TEST(outcome.out == "resumed\n");
  BOOST_TEST(outcome.status == 0, outcome.err);
}

BOOST_AUTO_TEST_CASE(a_client_stops_in_a_test_while_its_timeout_stands_still) {
  const Scratch scratch;
  const std::string file =
      scratch.write("a.test.js", "test('t', () => {\n  const secret = 5;\n  expect(secret).toBe(5);\n});");
  Process process(jsbCommand({"test", file, "--inspect-brk=0", "--timeout", "3"}));
  BOOST_TEST(debug(process, "breakpoint", "3200") == "first a.test.js 1\nline 3 5\n");
  BOOST_TEST(process.wait().status == 0);
}

BOOST_AUTO_TEST_CASE(a_client_reaches_a_script_that_never_yields) {
  const Scratch scratch;
  Process process(
      jsbCommand({"run", scratch.write("a.js", "console.warn('busy'); while (!window.done);"), "--inspect=0"}));
  process.waitForOutput("busy");
  BOOST_TEST(debug(process, "busy") == "");
  BOOST_TEST(process.wait().status == 0);
}

BOOST_AUTO_TEST_CASE(a_foreign_host_header_and_a_taken_port_are_refused) {
  const Scratch scratch;
  const Process process(jsbCommand({"run", scratch.write("a.js", ""), "--inspect-brk=0"}));
  BOOST_TEST(debug(process, "hosts") == "200\n200\n403\n403\n404\n");
  const Outcome second = runJsb({"run", scratch / "a.js", "--inspect=" + portOf(process)});
  BOOST_TEST(contains(second.err, "Address already in use"));
  BOOST_TEST(second.status == 2);
}

#else

BOOST_AUTO_TEST_CASE(it_says_that_it_is_unavailable) {
  const Outcome outcome = runScript("", {"--inspect=0"});
  BOOST_TEST(contains(outcome.err, "unavailable"));
  BOOST_TEST(outcome.status == 2);
}

#endif

BOOST_AUTO_TEST_SUITE_END()
