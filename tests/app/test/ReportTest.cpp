#include <algorithm>
#include <pugixml.hpp>

#include "runtime/base/Text.h"
#include "tests/app/test/Project.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

const Tree kAwkwardFiles{
    {"a \x1b[2J\xff.test.js", R"(
      const awkward = '<&"]]> \0\x1b[31m\x9b\ud800\uffff # SKIP \\\nok 9 - forged\r\nBail out!';
      test(awkward, () => { console.log(awkward); throw new Error(awkward); });
      test('passes ' + awkward, () => {});
      test.skip('skipped', () => {});
      test.todo('later');)"},
    {"broken.test.js", "let 1;"},
};

bool hasControlCharacters(std::string_view text) {
  return text.find_first_of(std::string_view("\0\x1b", 2)) != std::string_view::npos ||
         text.find("\xc2\x9b") != std::string_view::npos;
}

const Tree kCoveredGame{{"main.js", "require('src/cocos2d-jsb.js');\nrequire('src/shop.js');\n"},
                        {"src/cocos2d-jsb.js", "window.engine = true;\n"},
                        {"src/shop.js",
                         "// 商店 🛒\n"
                         "window.price = function (isMember) {\n"
                         "  if (isMember) {\n"
                         "    return 1;\n"
                         "  }\n"
                         "  return 2;\n"
                         "};\n"
                         "window.unused = () => {\n"
                         "  return 3;\n"
                         "};\n"}};

std::string callingPrice(std::string_view argument) {
  return concat("test('a', async () => { await game.boot(); price(", argument, "); });");
}

void checkThatGenhtmlAccepts(const Project& project) {
  const Outcome outcome = run({"genhtml", "-q", "coverage/lcov.info", "-o", "html"}, {.folder = project.path()});
  BOOST_TEST(exited(outcome, 0));
  BOOST_TEST(outcome.err == "");
}

const auto kNeedsCoverage = boost::unit_test::enable_if<JSB_HAS_INSPECTOR>();

}  // namespace

BOOST_AUTO_TEST_CASE(a_failure_shows_its_place_its_source_and_a_diff) {
  const std::string clean =
      "describe('shop', () => {\n"
      "  test('price', async () => {\n"
      "    await null;\n"
      "    expect({ coins: 5, id: 7 }).toEqual({ coins: 6, id: expect.any(Number) });\n"
      "  });\n"
      "});\n";
  std::string fromWindows = "\xEF\xBB\xBF";
  for (const char character : clean) fromWindows += character == '\n' ? "\r\n" : std::string(1, character);
  for (const std::string& script : {clean, fromWindows}) {
    BOOST_TEST(contains(testScript(script).out, R"(
  ● shop › price

    expect(received).toEqual(expected)

    - Expected
    + Received

      {
    -   "coins": 6,
    +   "coins": 5,
        "id": expect.any(Number),
      }

      2 |   test('price', async () => {
      3 |     await null;
    > 4 |     expect({ coins: 5, id: 7 }).toEqual({ coins: 6, id: expect.any(Number) });
        |                                 ^
      5 |   });
      6 | });

    at a.test.js:4:33
)"));
  }
}

BOOST_AUTO_TEST_CASE(a_small_difference_in_a_large_value_is_found) {
  const Outcome outcome = testScript(R"(const { expect } = require('@jest/globals');
    const upTo = (length) => Array.from({ length }, (_, index) => index);
    test('shifted', () => expect(upTo(5000).slice(1)).toEqual(upTo(4999)));
    test('past the printed part', () => expect({ a: upTo(12000).fill(0, 11999) }).toEqual({ a: upTo(12000) }));
    test('bytes', () => expect(new Uint8Array(5e4)).toEqual(new Uint8Array(5e4).fill(7, 4e4)));
    test('one line', () => expect('a'.repeat(1e5) + 'b').toBe('a'.repeat(1e5) + 'c'));)");
  BOOST_TEST(contains(outcome.out, "First difference at 40000\n    Expected: 7\n    Received: 0\n"));
  BOOST_TEST(contains(outcome.out, "at character 100000\n    Expected: \"" + std::string(40, 'a') + "c\"\n"));
  BOOST_TEST(contains(outcome.out, "      [\n    -   0,\n        1,\n"));
  BOOST_TEST(contains(outcome.out, "        5,\n      …\n        4994,\n"));
  BOOST_TEST(contains(outcome.out, "        4998,\n    +   4999,\n      ]\n"));
  BOOST_TEST(contains(outcome.out, "First difference at a.11999\n    Expected: 11999\n    Received: 0\n"));
}

BOOST_AUTO_TEST_CASE(scene_graphs_are_compared_and_shown_though_their_paths_are_countless) {
  const Outcome outcome = testScript(R"(
    function graph(name) {
      const nodes = Array.from({ length: 30 }, () => ({}));
      for (const node of nodes) node.links = [...nodes];
      return { name, nodes };
    }
    test('equal', () => expect(graph('a')).toEqual(graph('a')));
    test('unequal', () => expect(graph('a')).toBe(graph('b')));)",
                                     {"--timeout", "60"});
  BOOST_TEST(contains(outcome.out, "  ✓ equal\n  ✕ unequal\n"));
  BOOST_TEST(contains(outcome.out, "-   \"name\": \"b\",\n    +   \"name\": \"a\",\n"));
}

BOOST_AUTO_TEST_CASE(a_failure_in_a_built_script_shows_the_source_that_its_map_holds) {
  const Project project({{"a.test.js", "test('a', () => game.boot());"},
                         {"game/main.js", "null.x"},
                         {"game/main.js.map", R"({"sources": ["/build/Menu.ts"], "mappings": "AACE",
                           "sourcesContent": ["start() {\n  this.label.x;\n}"]})"}});
  const Outcome outcome = project.test({"--game", "game"});
  BOOST_TEST(contains(outcome.out, "> 2 |   this.label.x;\n        |   ^\n"));
  BOOST_TEST(lacks(outcome.out, "warning"));
}

BOOST_AUTO_TEST_CASE(every_kind_of_failure_has_a_line) {
  const Project project(
      {{"helper.js", "exports.fail = () => {\n  null.x;\n};"},
       {"helper.test.js", "test('a', () => requireModule('./helper').fail());"},
       {"promise.test.js", "test('a', async () => {\n  await expect(Promise.reject()).resolves.toBe();\n});"},
       {"stall.test.js", "\ntest('a', () => new Promise(() => {}));"},
       {"string.test.js", "\ntest('a', () => { throw 'text'; });"},
       {"timer.test.js", "\ntest('a', (done) => { setTimeout(() => { throw 'text'; }); });"},
       {"syntax.test.js", "\nlet 1;"}});
  const Outcome outcome = project.test();
  BOOST_TEST(contains(sectionOf(outcome, "FAIL helper.test.js"), "> 2 |   null.x;"));
  for (const char* name : {"promise", "stall", "string", "syntax", "timer"}) {
    BOOST_TEST(contains(sectionOf(outcome, concat("FAIL ", name, ".test.js")), concat(name, ".test.js:2:")));
  }
}

BOOST_AUTO_TEST_CASE(names_and_output_cannot_drive_the_terminal) {
  const Outcome outcome = Project(kAwkwardFiles).test();
  BOOST_TEST(!hasControlCharacters(outcome.out + outcome.err));
  BOOST_TEST(contains(outcome.out, "  | <&\"]]> \\x00\\x1b[31m\\x9b"));
}

BOOST_AUTO_TEST_CASE(progress_and_colour_appear_on_a_terminal_only) {
  const Project project({{"a.test.js", kPassingTest}});
  const Outcome outcome = run({"env", "-u", "NO_COLOR", "script", "-qec", buildPath("jsb") + " test", "/dev/null"},
                              {.folder = project.path()});
  BOOST_TEST(contains(outcome.out, "0/1 file, 0 failed, 0 tests. Running a.test.js"));
  BOOST_TEST(contains(outcome.out, "\x1b[32mPASS"));
  BOOST_TEST(lacks(project.test().out, "Running"));
}

BOOST_AUTO_TEST_CASE(junit_stays_valid) {
  const Project project(kAwkwardFiles);
  const Outcome outcome = project.test({"--reporter", "junit", "--output", "new/folder/report.xml"});
  BOOST_TEST(contains(outcome.out, "Files: 2 failed"));
  BOOST_TEST(exited(run({"xmllint", "--noout", project / "new/folder/report.xml"}), 0));

  pugi::xml_document report;
  report.load_string(project.read("new/folder/report.xml").c_str());
  const auto query = [&](const char* path) { return pugi::xpath_query(path).evaluate_string(report); };
  BOOST_TEST(query("concat(/*/@tests, /*/@failures, /*/@skipped)") == "522");
  BOOST_TEST(query("concat(count(//testcase), count(//failure), count(//skipped))") == "522");
  BOOST_TEST(contains(query("//testcase/@name"), "<&\"]]> \\x00"));
  BOOST_TEST(contains(query("//testsuite[@name='broken.test.js']//failure/@message"), "SyntaxError"));
}

BOOST_AUTO_TEST_CASE(tap_stays_valid) {
  const Project project(kAwkwardFiles);
  const Outcome outcome = project.test({"--reporter", "tap"});
  BOOST_TEST(outcome.out.starts_with("TAP version 13\n1..5\n"));
  BOOST_TEST(!hasControlCharacters(outcome.out));
  BOOST_TEST(contains(outcome.err, "Files: 2 failed"));

  const Outcome proved = run({"prove", "--exec", "cat", project.write("report.tap", outcome.out)});
  BOOST_TEST(contains(proved.out, "Tests: 5 Failed: 2)\n  Failed tests:  1, 5\n"));
  BOOST_TEST(contains(proved.out, "less 1 skipped subtest"));
  BOOST_TEST(lacks(proved.out, "Parse errors"));
}

BOOST_AUTO_TEST_CASE(a_native_module_cannot_break_a_report_on_standard_output) {
  const Project project({{"a.test.js", "test('a', () => faults.print());"}});
  const Outcome outcome =
      run({buildPath("tests/app/test/jsb_with_faults"), "test", "--reporter", "tap"}, {.folder = project.path()});
  BOOST_TEST(outcome.out == "TAP version 13\n1..1\nok 1 - a.test.js › a\n");
  BOOST_TEST(contains(outcome.err, "from native code"));
}

BOOST_AUTO_TEST_CASE(output_and_messages_are_bounded) {
  const Outcome outcome = testScript(R"(test('a', () => {
    const long = 'x'.repeat(1e6);
    for (let i = 0; i < 5; i++) console.log(long);
    expect(long).toBe('');
  });)");
  BOOST_TEST(outcome.out.size() < 1'500'000);
  BOOST_TEST(contains(outcome.out, "cut at the limit of 1 MiB"));
  BOOST_TEST(contains(outcome.out, "cut at the limit of 64 KiB"));
}

BOOST_AUTO_TEST_CASE(coverage_adds_up_the_games_scripts_over_files, *kNeedsCoverage) {
  for (const bool isArchive : {false, true}) {
    const Project project({{"a.test.js", callingPrice("false")}, {"b.test.js", callingPrice("false")}});
    const std::string game =
        isArchive ? project.writeApk("game.apk", kCoveredGame) : project.writeFolder("game", kCoveredGame);
    const Outcome outcome = project.test({"--game", game, "--coverage", "--jobs", isArchive ? "1" : "2"});
    BOOST_TEST(exited(outcome, 0));
    BOOST_TEST(contains(outcome.out, "66.6% (4/6)         50.0% (1/2)"));
    const std::string lcov = project.read("coverage/lcov.info");
    BOOST_TEST(contains(lcov, concat("SF:", project / (isArchive ? "coverage/sources" : "game"), "/src/shop.js\n")));
    BOOST_TEST(contains(lcov, "FNDA:2,window.price@2:16\nFNDA:0,window.unused@8:17\n"));
    BOOST_TEST(contains(lcov, "DA:2,2\nDA:3,2\nDA:4,0\nDA:6,2\nDA:8,2\nDA:9,0\n"));
    BOOST_TEST(lacks(lcov, "cocos2d-jsb"));
    BOOST_TEST(lacks(lcov, "test.js"));
    checkThatGenhtmlAccepts(project);
  }
}

BOOST_AUTO_TEST_CASE(coverage_adds_up_over_the_workers_that_a_long_run_uses, *kNeedsCoverage) {
  const Project project;
  for (int i = 0; i < 10; ++i) project.write(concat(i, ".test.js"), callingPrice("true"));
  BOOST_TEST(
      exited(project.test({"--game", project.writeFolder("game", kCoveredGame), "--coverage", "--jobs", "1"}), 0));
  BOOST_TEST(contains(project.read("coverage/lcov.info"), "DA:3,10\nDA:4,10\nDA:6,0\n"));
}

BOOST_AUTO_TEST_CASE(coverage_keeps_its_lines_after_a_comment_that_is_not_utf8, *kNeedsCoverage) {
  const std::string comment = "// " + std::string(40, '\xB0');
  const Project project(
      {{"a.test.js", callingPrice("")},
       {"game/main.js", comment + "\nwindow.price = () => 1;\nwindow.unused = () => {\n2;\n};\n3;\n"}});
  BOOST_TEST(exited(project.test({"--game", "game", "--coverage"}), 0));
  BOOST_TEST(contains(project.read("coverage/lcov.info"), "DA:2,1\nDA:3,1\nDA:4,0\nDA:6,1\n"));
}

BOOST_AUTO_TEST_CASE(coverage_goes_through_source_maps, *kNeedsCoverage) {
  const Project project({{"a.test.js", callingPrice("")},
                         {"game/main.js", "window.price=()=>{return 1};window.unused=()=>{return 2}\n"},
                         {"game/main.js.map", R"({"version": 3, "sources": ["../../up/price.ts", "unused.ts"],
                           "sourcesContent": ["price = () => {\n  return 1;\n};\n", null],
                           "mappings": "AAAA,kBACA,UCDA,mBACA"})"}});
  BOOST_TEST(exited(project.test({"--game", "game", "--coverage"}), 0));
  const std::string lcov = project.read("coverage/lcov.info");
  BOOST_TEST(contains(lcov, "FNH:1\nDA:1,1\nDA:2,1\n"));
  BOOST_TEST(contains(lcov, "FNH:0\nDA:1,1\nDA:2,0\n"));
  BOOST_TEST(contains(project.read("coverage/sources/__/__/up/price.ts"), "return 1;"));
  checkThatGenhtmlAccepts(project);
}

BOOST_AUTO_TEST_CASE(each_source_gets_its_own_copy_whatever_its_name, *kNeedsCoverage) {
  const std::string names = concat(R"("/a", "a", "a/b", ".", ")", std::string(300, 'x'), "\", null");
  const Project project({{"a.test.js", "test('a', () => game.boot());"},
                         {"game/main.js", "1;\n2;\n3;\n4;\n5;\n6;\n"},
                         {"game/main.js.map", concat(R"({"mappings": "AAAA;ACAA;ACAA;ACAA;ACAA;ACAA", "sources": [)",
                                                     names, R"(], "sourcesContent": ["1", "2", "3", "4", "5"]})")}});
  BOOST_TEST(exited(project.test({"--game", "game", "--coverage"}), 0));
  std::string texts;
  for (const auto& [name, text] : readTree(project / "coverage")) texts += name == "lcov.info" ? "" : text;
  std::ranges::sort(texts);
  BOOST_TEST(texts == "12345");
  checkThatGenhtmlAccepts(project);
  BOOST_TEST(contains(project.test({"--game", "game", "--coverage", "--coverage-dir", "a.test.js"}).err,
                      "--coverage-dir: cannot use a.test.js as a folder"));
}

BOOST_AUTO_TEST_CASE(coverage_includes_modules_and_lasts_over_a_restart, *kNeedsCoverage) {
  const Project project({{"rules.js", "exports.a = () => 1;\nexports.b = () => 2;\n"}, {"a.test.js", R"(
    test('a', async () => {
      requireModule('./rules').a();
      await game.boot();
      price(true);
      await game.restart();
      price(false);
    });)"}});
  BOOST_TEST(exited(project.test({"--game", project.writeFolder("game", kCoveredGame), "--coverage"}), 0));
  BOOST_TEST(contains(project.read("coverage/lcov.info"), "FNDA:1,exports.a@1:13\nFNDA:0,exports.b@2:13\n"));
  BOOST_TEST(contains(project.read("coverage/lcov.info"), "DA:3,2\nDA:4,1\nDA:6,1\n"));
}

BOOST_AUTO_TEST_CASE(coverage_says_when_it_is_unavailable, *boost::unit_test::enable_if<!JSB_HAS_INSPECTOR>()) {
  const Outcome outcome = testScript(kPassingTest, {"--coverage"});
  BOOST_TEST(exited(outcome, 2));
  BOOST_TEST(contains(outcome.err, "unavailable"));
}
