// Writing into a user's source changes one argument, or nothing.
#include <array>

#include "tests/app/test/Project.h"

using namespace jsb::testing;

BOOST_AUTO_TEST_SUITE(habits)

BOOST_AUTO_TEST_CASE(an_inline_snapshot_leaves_every_other_byte_alone) {
  const std::vector<std::array<std::string, 3>> sources{
      {"// \xB2\xE2\xCA\xD4 caf\xE9\ntest('a', () => expect('\\u6d4b').toMatchInlineSnapshot(", "`\"\\u6d4b\"`", "));"},
      {"// 测试\ntest('😀', () => expect('测').toMatchInlineSnapshot(", "`\"测\"`", " /* ) */));"},
      {"\xEF\xBB\xBFtest('a', () => expect(1).toMatchInlineSnapshot(", "`1`", "));"},
      {"test('a', () => {\r\texpect([1]).toMatchInlineSnapshot(", "`\r\t  [\r\t    1,\r\t  ]\r\t`", ");\r});\r"},
      {"// \xE2\x80\xA8\ntest('a', () => { /* toMatchInlineSnapshot() */ expect(1).toMatchInlineSnapshot(`1`); "
       "expect(2).toMatchInlineSnapshot(",
       "`2`", "); });"},
      {"test('a', () => expect('😀'[0] + '${`\\\\').toMatchInlineSnapshot(", R"(`"\ud83d\${\`\\"`)", "));"},
      {"test('a', () => expect({ 名: 1 }).toMatchInlineSnapshot({ 名: 1 }", ", `\n  {\n    \"名\": 1,\n  }\n`", "));"},
  };
  for (const char* extension : {".test.js", ".test.ts"}) {
    const Project project;
    const auto nameOf = [&](std::size_t index) { return std::to_string(index) + extension; };
    for (std::size_t index = 0; index < sources.size(); ++index)
      project.write(nameOf(index), sources[index][0] + sources[index][2]);
    BOOST_TEST(exited(project.test(), 0));
    BOOST_TEST(exited(project.test({"--ci"}), 0));
    for (std::size_t index = 0; index < sources.size(); ++index)
      BOOST_TEST(project.read(nameOf(index)) == sources[index][0] + sources[index][1] + sources[index][2]);
  }
}

BOOST_AUTO_TEST_CASE(an_inline_snapshot_that_cannot_be_stored_fails_the_update_and_changes_nothing) {
  for (const auto& [body, cause] : Tree{
           {"const want = `1`; expect(2).toMatchInlineSnapshot(want)", "is not a plain string"},
           {"expect(2).toMatchInlineSnapshot(`${1}`)", "is not a plain string"},
           {"expect(2).toMatchInlineSnapshot('1' + '')", "is not a plain string"},
           {"expect(2).toMatchInlineSnapshot(...[])", "is not a plain string"},
           {"expect(2).toMatchInlineSnapshot(undefined)", "is not a plain string"},
           {"expect(2)['toMatchInlineSnapshot']()", "is not called by its name"},
           {"for (const n of [1, 2]) expect(n).toMatchInlineSnapshot(`1`)", "is reached with several values"},
           {"expect(innerWidth).toMatchInlineSnapshot()", "is reached with several values"},
       }) {
    const std::string source = "test('a', () => { " + body + " });";
    const Project project(
        {{"a.test.js", source},
         {"jsb.config.json", R"({"devices": {"a": {"screen": "100x200"}, "b": {"screen": "200x100"}}})"}});
    const Outcome outcome = project.test({"-u"});
    BOOST_TEST(exited(outcome, 1));
    BOOST_TEST(contains(outcome.out + outcome.err, cause));
    BOOST_TEST(project.read("a.test.js") == source);
  }
}

BOOST_AUTO_TEST_CASE(files_that_share_a_helper_all_get_their_snapshots) {
  const Project project({
      {"helper.ts",
       "export const a = (v) => expect(v).toMatchInlineSnapshot();\nexport const b = (v) => "
       "expect(v).toMatchInlineSnapshot();"},
      {"a.test.js", "test('a', () => require('./helper').a(1));"},
      {"b.test.js", "test('b', () => { require('./helper').b(2); expect('😀'[0]).toMatchSnapshot('😀'[1]); });"},
  });
  BOOST_TEST(exited(project.test({"-u", "--jobs", "2"}), 0));
  BOOST_TEST(exited(project.test({"--ci"}), 0));
}

BOOST_AUTO_TEST_CASE(a_source_that_changes_during_the_run_is_not_written) {
  const Project project({{"a.test.js", R"(test('a', () => {
    expect(1).toMatchInlineSnapshot();
    jsb.fileUtils.writeStringToFile('// Edited.', __filename);
  });)"}});
  BOOST_TEST(contains(project.test({"--allow-write", "."}).err, "it has changed during the run"));
  BOOST_TEST(project.read("a.test.js") == "// Edited.");
}

BOOST_AUTO_TEST_SUITE_END()
