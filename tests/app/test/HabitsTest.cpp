// What a team brings from Jest and Playwright: snapshots, retries, a configuration file and annotations.
#include "runtime/base/Text.h"
#include "tests/app/test/Project.h"

using namespace jsb::testing;

BOOST_AUTO_TEST_SUITE(habits)

BOOST_AUTO_TEST_CASE(a_snapshot_is_written_once_then_compared_then_updated) {
  const std::string stored = "__snapshots__/a.test.js.snap";
  const auto script = [](const std::string& value) {
    return "test('a', () => expect(" + value + ").toMatchSnapshot());";
  };
  Project project({{"a.test.js", script("[1]") + "test('b', () => expect(2).toMatchSnapshot());"
                                                 "test('c', () => expect(3).toMatchSnapshot());"}});
  BOOST_TEST(contains(project.test({"--ci"}).out, "has not been written, and --ci writes none"));
  BOOST_TEST(exited(project.test(), 0));
  BOOST_TEST(exited(project.test({"--ci"}), 0));

  project.write("a.test.js", script("[2]") + "test.skip('b', () => {});");
  BOOST_TEST(contains(project.test().out, "-   1,\n    +   2,"));
  BOOST_TEST(exited(project.test({"-u"}), 0));
  BOOST_TEST(contains(project.read(stored), "exports[`a 1`] = `\n[\n  2,\n]\n`;\n\nexports[`b 1`] = `2`;\n"));
  BOOST_TEST(lacks(project.read(stored), "c 1"));

  project.write(stored, "<<<<<<< ours");
  BOOST_TEST(contains(project.test({"-u"}).out, "a.test.js.snap: it does not start as a snapshot file"));
  BOOST_TEST(project.read(stored) == "<<<<<<< ours");
}

BOOST_AUTO_TEST_CASE(an_inline_snapshot_is_written_into_the_typescript_as_it_was_saved) {
  const std::string start = "\xEF\xBB\xBFtype T = 1;\r\ntest('a', async () => {\r\n";
  const Project project(
      {{"a.test.ts", start +
                         "  expect({ n: 1 as T }).toMatchInlineSnapshot({ n: expect.any(Number) },);\r\n"
                         "  await expect(Promise.resolve('`')).resolves.toMatchInlineSnapshot(`old`);\r\n});\r\n"}});
  BOOST_TEST(exited(project.test(), 1));
  BOOST_TEST(exited(project.test({"-u"}), 0));
  BOOST_TEST(project.read("a.test.ts") ==
             start +
                 "  expect({ n: 1 as T }).toMatchInlineSnapshot({ n: expect.any(Number) }, `\r\n    {\r\n"
                 "      \"n\": Any<Number>,\r\n    }\r\n  `,);\r\n"
                 "  await expect(Promise.resolve('`')).resolves.toMatchInlineSnapshot(`\"\\`\"`);\r\n});\r\n");
  BOOST_TEST(exited(project.test({"--ci"}), 0));
}

BOOST_AUTO_TEST_CASE(a_test_that_passes_on_a_retry_is_reported_as_flaky) {
  const std::string script = "jest.retryTimes(2); let tries = 0; test('a', () => expect(++tries).toBe(";
  const Outcome outcome = testScript(script + "3));", {"--reporter", "junit"});
  BOOST_TEST(exited(outcome, 0));
  BOOST_TEST(contains(outcome.err, "1 flaky"));
  BOOST_TEST(contains(outcome.out, "<flakyFailure"));
  BOOST_TEST(exited(testScript(script + "4));"), 1));
}

BOOST_AUTO_TEST_CASE(bail_stops_the_run_and_silent_hides_the_log) {
  const Project project(
      {{"a.test.js", "test('a', () => { console.log('noi' + 'se'); throw 1; });"}, {"b.test.js", kPassingTest}});
  const Outcome outcome = project.test({"--bail", "--silent", "--jobs", "1"});
  BOOST_TEST(exited(outcome, 1));
  BOOST_TEST(lacks(outcome.out, "PASS b.test.js"));
  BOOST_TEST(lacks(outcome.out, "noise"));
  BOOST_TEST(contains(project.test().out, "noise"));
}

BOOST_AUTO_TEST_CASE(every_file_runs_on_every_device_of_the_configuration) {
  const Project project({
      {"jsb.config.json",
       "\xEF\xBB\xBF{ // Ours.\r\n"
       R"("language": "fr", "devices": [
         {"name": "tall", "screen": "720x1280", "safeArea": {"top": 80}}, {"name": "german", "language": "de"}]})"},
      {"a.test.js", "test('a', () => expect(`${innerWidth} ${__getCurrentLanguage()}`).toMatchSnapshot());"},
  });
  const Outcome outcome = project.test();
  BOOST_TEST(exited(outcome, 0));
  BOOST_TEST(contains(outcome.out, "PASS a.test.js [german]"));
  BOOST_TEST(contains(project.read("__snapshots__/a.test.js.tall.snap"), "720 fr"));
  BOOST_TEST(contains(project.read("__snapshots__/a.test.js.german.snap"), "1280 de"));
  BOOST_TEST(lacks(project.test({"--device", "tall"}).out, "german"));
  BOOST_TEST(contains(project.test({"--device", "tal"}).err, "did you mean \"tall\"?"));
}

BOOST_AUTO_TEST_CASE(a_whole_number_of_the_configuration_may_have_a_point) {
  BOOST_TEST(exited(Project({{"jsb.config.json", R"({"jobs": 1.0})"}, {"a.test.js", kPassingTest}}).test(), 0));
}

BOOST_AUTO_TEST_CASE(a_files_options_may_stand_anywhere_in_its_opening_comments) {
  const std::string options = R"(// jsb-options: {"device": {"screen": "300x200"}})";
  const std::string test = "\r\ntest('a', () => expect(innerWidth).toBe(300));";
  for (const char* start : {"", "\r\n  ", "#!/usr/bin/env jsb\n", "/**\n * A licence.\n\n */\n\n// More.\n"})
    BOOST_TEST(exited(testScript(jsb::concat(start, options, test)), 0));
  BOOST_TEST(contains(testScript("/* A. */\nlet a;\n" + options + test).out, "Received: 1280"));
}

BOOST_AUTO_TEST_CASE(a_faulty_configuration_is_refused_with_its_cause) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {R"({"timeuot": 3})", "did you mean \"timeout\"?"},
      {R"({"devices": [{"name": "a", "sreen": "1x1"}]})", "did you mean \"screen\"?"},
      {R"({"coverage": "yes"})", "takes true or false"},
      {R"({"jobs": 1,})", "no trailing comma"},
      {std::string(100, '['), "nested more than"},
  };
  for (const auto& [text, cause] : faults) {
    const Outcome outcome = Project({{"jsb.config.json", text}, {"a.test.js", kPassingTest}}).test();
    BOOST_TEST(exited(outcome, 2));
    BOOST_TEST(contains(outcome.err, "jsb.config.json: "));
    BOOST_TEST(contains(outcome.err, cause));
  }
  BOOST_TEST(contains(testScript(kPassingTest, {"--covrage"}).err, "did you mean \"--coverage\"?"));
}

BOOST_AUTO_TEST_CASE(init_writes_a_first_test_that_passes_and_overwrites_nothing) {
  for (const char* game : {"tests/device/game", "tests/creator3/game", "examples/game"}) {
    Project project;
    BOOST_TEST(exited(runJsb({"init", "--game", sourcePath(game)}, {.folder = project.path()}), 0));
    BOOST_TEST(exited(project.test(), 0));
    BOOST_TEST(exited(runJsb({"run"}, {.folder = project.path()}), 0));
    project.write("tests/boot.test.ts", "mine");
    BOOST_TEST(exited(runJsb({"init"}, {.folder = project.path()}), 0));
    BOOST_TEST(project.read("tests/boot.test.ts") == "mine");
  }
}

BOOST_AUTO_TEST_CASE(github_gets_an_annotation_and_a_tests_own_text_is_no_command) {
  const Project project({{"a.test.ts", "test('a, b: c', () => {\n  throw new Error('1%\\n::error::forged');\n});"}});
  const Outcome outcome =
      runJsb({"test"}, {{"GITHUB_ACTIONS=true", "GITHUB_WORKSPACE=" + project.path()}, project.path()});
  BOOST_TEST(
      contains(outcome.out,
               "\n::error file=a.test.ts,line=2,col=9,title=a.test.ts › a%2C b%3A c::Error: 1%25%0A::error::forged"));
  BOOST_TEST(outcome.out.starts_with("::stop-commands::"));
}

BOOST_AUTO_TEST_CASE(the_tenth_annotation_lists_the_failures_that_github_would_drop) {
  const Project project({{"a.test.js", "test.each([...Array(12).keys()])('n%i', () => { throw new Error('no'); });"}});
  const std::string out = runJsb({"test"}, {{"GITHUB_ACTIONS=true"}, project.path()}).out;
  const std::size_t last = out.rfind("\n::error ");
  BOOST_TEST(out.substr(last).starts_with("\n::error title=3 more::a.test.js › n9: Error: no%0A"), out);
  BOOST_TEST(contains(out.substr(last), "n11: Error: no"));
}

BOOST_AUTO_TEST_SUITE_END()
