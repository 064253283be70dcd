// A project that was made for Jest runs whole, or is told what does not.
#include "tests/app/test/Project.h"

using namespace jsb::testing;

BOOST_AUTO_TEST_SUITE(jest_project)

BOOST_AUTO_TEST_CASE(it_finds_the_files_that_jest_finds_and_names_its_configuration) {
  const Project project({{"src/__tests__/deep/shop.ts", "require('../helper').declare();"},
                         {"src/__tests__/helper.js", "exports.declare = () => test('a', () => expect(1).toBe(2));"},
                         {"src/__tests__/types.d.ts", "declare const a: 1;"},
                         {"src/test.js", kPassingTest},
                         {"src/view.test.tsx", kPassingTest},
                         {"assets/test.ts", "cc.Class({});"},
                         {"package.json", R"({"jest": {}})"}});
  const Outcome outcome = project.test();
  BOOST_TEST(contains(outcome.out, "FAIL src/__tests__/deep/shop.ts"));
  BOOST_TEST(contains(outcome.out, "Files: 2 passed, 1 failed, 3 total\n"));
  BOOST_TEST(contains(outcome.err, "jsb does not read \"jest\" in package.json"));
  project.write("jest.config.ts", "");
  BOOST_TEST(contains(project.test().err, "jsb does not read jest.config.ts"));
  BOOST_TEST(exited(project.test({"src/__tests__/helper.js"}), 1));
}

BOOST_AUTO_TEST_CASE(it_takes_the_options_of_jest_or_says_that_it_does_not) {
  const Project project({{"shop.test.js", kPassingTest + "test('fails', () => expect(1).toBe(2));"},
                         {"menu.test.js", kPassingTest},
                         {"empty/", ""}});
  for (const Arguments& options : std::vector<Arguments>{{"-t", "passes", "--runInBand"},
                                                         {"--testNamePattern=passes", "--maxWorkers=50%"},
                                                         {"MENU|nothing", "-i"},
                                                         {"empty", "nothing", "--passWithNoTests"}}) {
    BOOST_TEST(exited(project.test(options), 0));
  }
  BOOST_TEST(exited(project.test({"empty"}), 1));
  BOOST_TEST(contains(project.test({"menu", "nothing"}).err, "no test file's path matches it"));
  BOOST_TEST(
      contains(project.test({"--json"}).err, "an option of Jest's that jsb test does not support; use --reporter"));
}

BOOST_AUTO_TEST_CASE(under_ci_a_forgotten_only_and_a_missing_snapshot_fail) {
  for (const char* script :
       {"test.only('a', () => {}); test('b', () => {});", "fdescribe('a', () => test('b', () => {}));",
        "it.only.each([1])('a', () => {});", "test('a', () => expect(1).toMatchSnapshot());"}) {
    const Project project({{"a.test.js", script}});
    BOOST_TEST(exited(runJsb({"test"}, {{"CI=true"}, project.path()}), 1));
    BOOST_TEST(exited(runJsb({"test"}, {{"CI=", "JENKINS_URL=a"}, project.path()}), 1));
    BOOST_TEST(exited(project.test(), 0));
  }
}

BOOST_AUTO_TEST_CASE(coverage_under_its_threshold_fails_in_every_report) {
  const Project project({{"rules.ts", "export const used = () => 1;\nexport const unused = () => 2;\n"},
                         {"a.test.ts", "import { used } from './rules'; test('a', () => expect(used()).toBe(1));"},
                         {"b.test.js", kPassingTest}});
  BOOST_TEST(exited(project.test({"--coverage-threshold", "functions=50", "--coverage-threshold", "100"}), 0));
  const Outcome outcome = project.test({"--coverage-threshold", "functions=50.5", "--reporter", "junit"});
  BOOST_TEST(exited(outcome, 1));
  BOOST_TEST(
      contains(outcome.out, "<failure message=\"the coverage of functions is 50.0%, under the threshold of 50.5%"));
  BOOST_TEST(contains(project.test({"b.test.js", "--coverage-threshold", "1"}).err, "no code was covered"));
  BOOST_TEST(exited(project.test({"--coverage-threshold", "branches=1"}), 2));
}

BOOST_AUTO_TEST_CASE(no_report_hides_a_failure_or_outlives_its_run) {
  const Project project({{"a.test.js", "for (const title of ['a', 'a (2)', 'a', 'a']) test(title, () => {});"},
                         {"hangs.js", "test('a', () => { for (;;); }, 1e6);"}});
  const Arguments toFile{"--reporter", "junit", "--output", "r.xml"};
  const auto with = [&](Arguments more) { return more.insert(more.end(), toFile.begin(), toFile.end()), more; };
  project.test(toFile);
  for (const char* name : {"\"a\"", "\"a (2)\"", "\"a (3)\"", "\"a (4)\""})
    BOOST_TEST(contains(project.read("r.xml"), name));
  project.test(with({"--writable", "absent"}));
  BOOST_TEST(contains(project.read("r.xml"), "<failure"));

  project.test(toFile);
  const Process killed(jsbCommand(with({"test", "a.test.js", "hangs.js"})),
                       {{"TMPDIR=" + project.path()}, project.path()});
  killed.waitForOutput("PASS a.test.js");
  BOOST_TEST(project.read("r.xml") == "");
}

BOOST_AUTO_TEST_CASE(tests_have_the_globals_of_node_and_the_game_has_none) {
  const Project project({
      {"game/main.js", "window.seen = () => [typeof global, typeof URL, typeof setImmediate, typeof Buffer].join();"},
      {"a.test.js", R"(
        test('values', () => {
          expect([global === globalThis, process.env.NODE_ENV, require.resolve('./a.test')]).toEqual([true, 'test', __filename]);
          const ring = { at: new Date(1), items: new Map([[1, new Set([2])]]) };
          expect(structuredClone(Object.assign(ring, { ring }))).toStrictEqual(ring);
          expect(() => structuredClone(() => {})).toThrow('could not be cloned');
          expect(new URL('../é?a=1+2', 'https://例え.test/a/b').href).toBe('https://xn--r8jz45g.test/%C3%A9?a=1+2');
          expect(new URLSearchParams('a=1+2').get('a')).toBe('1 2');
          expect(new TextDecoder().decode(new TextEncoder().encode('é😀').subarray(2))).toBe('😀');
          expect([btoa('é'), atob('6Q=='), Buffer.from('é').toString('hex')]).toEqual(['6Q==', 'é', 'c3a9']);
          const [controller, heard] = [new AbortController(), jest.fn()];
          controller.signal.addEventListener('abort', heard);
          controller.abort();
          expect([heard.mock.calls.length, controller.signal.reason.name]).toEqual([1, 'AbortError']);
        });
        test('order', async () => {
          const order = [];
          setTimeout(() => order.push('timer'), 1);
          clearImmediate(setImmediate(() => order.push('cleared')));
          setImmediate(() => order.push('immediate'));
          process.nextTick((word) => order.push(word), 'tick');
          queueMicrotask(() => order.push('microtask'));
          while (!order.includes('timer')) await new Promise(setImmediate);
          expect(order).toEqual(['tick', 'microtask', 'immediate', 'timer']);
        });
        test('fake timers', async () => {
          const heard = jest.fn();
          jest.useFakeTimers();
          [process.nextTick, setImmediate, requestAnimationFrame].forEach((soon) => soon(heard));
          await null;
          expect(heard).not.toBeCalled();
          jest.advanceTimersToNextFrame();
          expect(heard).toBeCalledTimes(3);
          jest.useFakeTimers({ advanceTimers: true });
          await new Promise((done) => setTimeout(done, 100));
        });
        test.each([1])('logs %$', () => console.log({ a: [1, new Map([[2, 3]])] }, 'b'));
        test('the game', async () => {
          if (!process.env.HAS_GAME) return;
          await game.boot();
          expect([seen(), typeof URL]).toEqual(['undefined,undefined,undefined,undefined', 'function']);
        });)"},
  });
  const Outcome outcome = project.test();
  BOOST_TEST(exited(outcome, 0));
  BOOST_TEST(contains(outcome.out, R"(| {"a": [1, Map {2 => 3}]} b)"));
  BOOST_TEST(contains(outcome.out, "✓ logs 1"));
  BOOST_TEST(exited(runJsb({"test", "--game", "game"}, {{"HAS_GAME=1"}, project.path()}), 0));
}

BOOST_AUTO_TEST_CASE(with_a_game_nothing_passes_unchecked) {
  const Tree accidents{
      {"expect(new Promise((done) => setTimeout(done, 100, 1))).resolves.toBe(1)", "under way: await it"},
      {"setTimeout(() => expect(1).toBe(2), 3000)", "Expected: 2"},
      {"expect(game.getByName('Nope')).toBeTruthy()", "A locator is there whether or not its node is"},
      {"await expect.soft(game.getByName('Nope')).toBeVisible({ frames: 1 })", "Nope"},
  };
  for (const auto& [body, cause] : accidents) {
    const Outcome outcome = testScript("test('a', async () => { await game.boot(); " + body + " });",
                                       {"--game", sourcePath("tests/device/game"), "--timeout", "60"});
    BOOST_TEST(exited(outcome, 1));
    BOOST_TEST(contains(outcome.out, cause));
  }
}

BOOST_AUTO_TEST_CASE(init_keeps_the_paths_of_the_project) {
  const Project project({{"tsconfig.json", R"({"compilerOptions": {"paths": {"@game/*": ["./assets/*"]}}})"},
                         {"assets/a.ts", "export default 1;"},
                         {"tests/a.test.ts", "import a from '@game/a'; test('a', () => expect(a).toBe(1));"}});
  BOOST_TEST(contains(runJsb({"init"}, {.folder = project.path()}).out, "wrote tests/tsconfig.json"));
  BOOST_TEST(exited(project.test(), 0));
}

BOOST_AUTO_TEST_SUITE_END()
