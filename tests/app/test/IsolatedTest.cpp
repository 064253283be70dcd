// `describe.isolated`: one set-up, and a copy of everything for each test.
#include "tests/app/test/Project.h"

using namespace jsb::testing;

namespace {

Outcome testWithGame(const Project& project, Arguments options = {}) {
  options.insert(options.end(), {"--game", sourcePath("tests/device/game"), "--timeout", "60"});
  return project.test(options);
}

std::string isolated(const std::string& body) {
  return "describe.isolated('menu', () => { beforeAll(() => game.boot());\n" + body + "});\n";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(isolation)

BOOST_AUTO_TEST_CASE(each_test_gets_the_game_the_saves_the_clock_and_the_variables_as_they_were_set_up) {
  const Project project({{"a.test.js", R"(
    let count = 0, start;
    const file = () => jsb.fileUtils.getWritablePath() + 'save';
    const state = () => [game.scene.name, localStorage.getItem('coins'), jsb.fileUtils.getStringFromFile(file()), Date.now() - start, count];
    const asSetUp = (count) => async () => {
      expect(state()).toEqual(['Menu', '1', 'one', 0, count]);
      await game.getByName('Play').tap();
      await game.waitForScene('Level1');
      localStorage.setItem('coins', 2);
      jsb.fileUtils.writeStringToFile('two', file());
      await game.restart();
    };
    afterEach(() => void count++);
    )" + isolated(R"(
      beforeAll(() => {
        localStorage.setItem('coins', 1);
        jsb.fileUtils.writeStringToFile('one', file());
        start = Date.now();
        console.log('set up', ++count);
      });
      test('first', asSetUp(1));
      describe('inner', () => {
        beforeAll(() => void (count += 10));
        test.each([1, 2])('%i', asSetUp(11));
      });
      test('last', asSetUp(1));
      afterAll(() => expect(count).toBe(1));)") +
                                           "test('outside', asSetUp(1));"}});
  const Outcome outcome = testWithGame(project);
  BOOST_TEST(exited(outcome, 0));
  BOOST_TEST(contains(outcome.out, "Tests: 5 passed, 5 total"));
  BOOST_TEST(outcome.out.find("| set up 1") == outcome.out.rfind("| set up"));
}

BOOST_AUTO_TEST_CASE(snapshots_screenshots_and_coverage_are_gathered_from_every_copy) {
  const auto script = [](const std::string& more) {
    return isolated(R"(
      test.each([0, 1])('same', async (index) => {
        expect(require('./rules.ts').ranks[index]()).toMatchSnapshot();
        await game.step(1);
        await expect(game).toHaveScreenshot();
      });
      test('inline', () => expect(game.scene.name).toMatchInlineSnapshot());)" +
                    more);
  };
  const Project project({{"a.test.js", script("test('gone', () => expect(3).toMatchSnapshot());")},
                         {"rules.ts", "export const ranks = [\n() => 'low',\n() => 'high',\n() => 'unused',\n];"}});
  BOOST_TEST(exited(testWithGame(project), 0));
  BOOST_TEST(contains(project.read("a.test.js"), "toMatchInlineSnapshot(`\"Menu\"`)"));
  BOOST_TEST(readTree(project / "a.test.js-snapshots").size() == 2);
  BOOST_TEST(exited(testWithGame(project, {"--ci", "--coverage"}), 0));
  BOOST_TEST(contains(project.read("coverage/lcov.info"), "FNF:3\nFNH:2\n"));

  project.write("a.test.js", script(""));
  BOOST_TEST(exited(testWithGame(project, {"-u"}), 0));
  BOOST_TEST(project.read("__snapshots__/a.test.js.snap")
                 .ends_with("\n\nexports[`menu same 1`] = `\"low\"`;\n\nexports[`menu same 2`] = `\"high\"`;\n"));
}

BOOST_AUTO_TEST_CASE(a_retry_gets_a_new_copy) {
  const Project project({{"a.test.js", "jest.retryTimes(2); let tries = 0;" + isolated(R"(
      test('flaky', () => {
        const hasTried = jsb.fileUtils.isFileExist(`${__dirname}/tried`);
        jsb.fileUtils.writeStringToFile('yes', `${__dirname}/tried`);
        expect([++tries, hasTried]).toEqual([1, true]);
      });
      test('broken', () => expect(++tries).toBe(2));
      test('sound', () => {});)")}});
  BOOST_TEST(
      contains(testWithGame(project, {"--allow-write", "."}).out, "Tests: 2 passed, 1 failed, 3 total (1 flaky)"));
}

BOOST_AUTO_TEST_CASE(a_test_that_fails_in_any_way_leaves_the_others_running) {
  const Project project({{"a.test.js", isolated(R"(
      test('hangs', () => { for (;;); }, 50);
      test('fails', () => expect(1).toBe(2));
      test('leaves a fault behind', () => void setTimeout(() => null.late, 500));
      describe('inner', () => { beforeAll(() => { for (;;); }, 50); test('lost', () => {}); });
      test('passes', () => {});)")}});
  const Outcome outcome = testWithGame(project, {"--reporter", "html", "--output", "r.html"});
  BOOST_TEST(exited(outcome, 1));
  for (const char* text : {"✕ menu › hangs", "never yielded", "menu-fails-failed.png", "reading 'late'",
                           "The rest of its block did not run", "✓ menu › passes"})
    BOOST_TEST(contains(outcome.out, text));
  BOOST_TEST(contains(project.read("r.html"), "The last screen"));
}

BOOST_AUTO_TEST_CASE(a_game_that_cannot_be_copied_is_refused_unless_one_test_runs_alone) {
  const Project project({{"a.test.js", isolated("test('one', () => {}); test('two', () => {});")}});
  BOOST_TEST(contains(testWithGame(project, {"--real-time"}).out,
                      "cannot copy the game, since the game follows the real clock"));
  BOOST_TEST(exited(testWithGame(project, {"--real-time", "--filter", "two"}), 0));
}

BOOST_AUTO_TEST_SUITE_END()
