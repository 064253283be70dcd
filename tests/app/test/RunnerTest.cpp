#include <csignal>
#include <filesystem>
#include <set>

#include "runtime/base/Text.h"
#include "tests/app/test/Project.h"

using namespace jsb;
using namespace jsb::testing;

BOOST_AUTO_TEST_CASE(test_and_spec_files_are_found_once_each) {
  const Project project({{"a.test.js", kPassingTest},
                         {"deep/er/水 平.spec.js", kPassingTest},
                         {"named.js", kPassingTest},
                         {"._a.test.js", "\x05\x16"},
                         {"node_modules/x/x.test.js", "throw 1"}});
  const Outcome all = project.test();
  BOOST_TEST(exited(all, 0));
  BOOST_TEST(contains(all.out, "PASS deep/er/水 平.spec.js\n"));
  BOOST_TEST(contains(all.out, "Files: 2 passed, 2 total\nTests: 2 passed, 2 total\n"));
  BOOST_TEST(contains(project.test({"deep/", "./deep/er", "named.js", project / "named.js"}).out, "Files: 2 passed"));
}

BOOST_AUTO_TEST_CASE(an_unusable_call_exits_with_2) {
  const Project project({{"a.test.js", kPassingTest}, {"text.apk", "no zip"}});
  const std::vector<std::pair<Arguments, std::string>> calls{
      {{"missing"}, "cannot read missing: No such file"},
      {{"--shard", "3/2"}, "\"3/2\" is not I/N"},
      {{"--shard", "1/2x"}, "\"1/2x\" is not I/N"},
      {{"--filter", "("}, "--filter"},
      {{"--jobs", "0"}, "--jobs"},
      {{"--reporter", "pdf"}, "--reporter"},
      {{"--output", "report.xml"}, "--reporter"},
      {{"--reporter", "tap", "--output", "a.test.js/report"}, "a.test.js"},
      {{"--game", "text.apk"}, "text.apk"},
  };
  for (const auto& [arguments, message] : calls) {
    const Outcome outcome = project.test(arguments);
    BOOST_TEST(exited(outcome, 2));
    BOOST_TEST(contains(outcome.err, message));
  }
}

BOOST_AUTO_TEST_CASE(a_run_that_finds_no_files_fails) {
  const Outcome outcome = Project({{"helper.js", ""}}).test();
  BOOST_TEST(exited(outcome, 1));
  BOOST_TEST(contains(outcome.err, "no *.test.js or *.spec.js file"));
}

BOOST_AUTO_TEST_CASE(nothing_passes_by_accident) {
  const std::vector<std::pair<std::string, std::string>> accidents{
      {"test('a', () => new Promise(() => {}))", "can never end: its promise has not settled"},
      {"test('a', (done) => {})", "can never end: done has not been called"},
      {"test('a', () => new Promise(() => setInterval(() => {})), 30)", "exceeded its timeout of 30 ms"},
      {"beforeAll(() => { throw new Error('hook') }); test('a', () => {})", "Error: hook"},
      {"afterAll(async () => { throw new Error('hook') }); test('a', () => {})", "Error: hook"},
      {"test('a', (done) => { setTimeout(() => { throw new Error('timer') }, 5) })", "Error: timer"},
      {"test('a', () => { setTimeout(() => { throw new Error('left') }, 3600e3) })", "Error: left"},
      {"test('a', () => { Promise.reject(new Error('lost')) })", "Unhandled promise rejection: Error: lost"},
      {"test('a', () => { expect(Promise.resolve(1)).resolves.toBe(2) })", "resolves.toBe"},
      {"test('a', (done) => { done(); setTimeout(done) })", "done was called more than once"},
      {"test('a', (done) => { done(); setTimeout(done, 1, new Error('late')) })", "done was called more than once"},
      {"Promise.reject(new Error('top')); test('a', () => {})", "Error: top"},
      {"test('a', () => {});\nlet 1;", "SyntaxError"},
      {"", "The file has no tests"},
      {"describe('a', () => {})", "The file has no tests"},
      {"describe('a', async () => { test('a', () => {}) })", "must declare its tests synchronously"},
      {"test('a', () => {}); throw new Error('after')", "Error: after"},
      {"test('a')", "Use test.todo"},
      {"test.each([])('a', () => {})", "empty table"},
      {"test('a', () => { close() }); test('b', () => {})", "close() was called"},
      {"requireModule('./missing'); test('a', () => {})", "missing"},
      {"test('a', () => expect({}).toMatchObject(new Set([1])))", "toMatchObject"},
      {"test('a', () => expect(new ArrayBuffer(1)).toEqual(new ArrayBuffer(2)))", "toEqual"},
      {"test('a', () => expect(1).not.toMatchSnapshot())", "cannot be used with not"},
      {"require('./helper')", "Cannot find module './helper'"},
      {"require('fs')", "It is one of Node's own"},
      {"test('a', () => { throw new Error('a', { cause: 'b' }) })", "Caused by \"b\""},
      {"jest.mock('./a')", "Cannot find module './a'"},
      {"test.concurrent('a', async () => {})", "test.concurrent is a Jest feature"},
      {"beforeEach(function* () {}); test('a', () => {})", "A generator as a beforeEach is a Jest feature"},
      {"test('a', () => game.boot())", "pass --game"},
      {"test('a', () => { expect(new Promise(() => {})).resolves.toBe(1) })", "under way: await it"},
      {"beforeAll(() => { expect(new Promise(() => {})).resolves.toBe(1) }); test('a', () => {})",
       "under way: await it"},
      {"test('a', () => { expect.poll(() => 1).toBe(2) })", "under way: await it"},
      {"test('a', () => expect.poll(() => 1, { frames: 3 }).toBe(2))", "gave up after 3 frames"},
      {"test('a', () => { expect.soft(1).toBe(2); expect.soft(1, 'second').not.toBe(1) })", "second"},
      {"beforeAll(() => { expect.soft(1).toBe(2) }); test('a', () => {})", "Expected: 2"},
      {"test('a', () => test.step('pay', () => expect(1).toBe(2)))", "In the step \"pay\""},
      {"test('a', () => { setImmediate(() => { throw new Error('soon') }) })", "Error: soon"},
      {"test('a', () => {}); await new Promise(() => {})", "The loading of the file can never end"},
      {"test('a', () => {}); await 0; throw new Error('awaited')", "Error: awaited"},
      {"test('a', () => fetch(''))", "jsb test does not support Node's fetch"},
  };
  Project project;
  for (std::size_t i = 0; i < accidents.size(); ++i) project.write(concat(i, ".test.js"), accidents[i].first);
  const Outcome outcome = project.test();
  BOOST_TEST(exited(outcome, 1));
  for (std::size_t i = 0; i < accidents.size(); ++i) {
    BOOST_TEST(contains(sectionOf(outcome, concat("FAIL ", i, ".test.js")), accidents[i].second));
  }
}

BOOST_AUTO_TEST_CASE(an_error_fails_only_the_test_that_is_running) {
  const Outcome outcome = testScript(R"(
    test('first', () => {});
    test('second', () => { Promise.reject(new Error('lost')); });
    test('third', () => new Promise(() => {}));
    test('fourth', () => {});)");
  BOOST_TEST(contains(outcome.out, "  ✓ first\n  ✕ second\n  ✕ third\n  ✓ fourth\n"));
}

BOOST_AUTO_TEST_CASE(a_test_reads_a_real_asset_with_no_display) {
  const Project project({{"a.test.js", R"(const read = () => jsb.fileUtils.getStringFromFile('res/level.txt');
    test('right', () => expect(read()).toBe('one'));
    test('wrong', () => expect(read()).toBe('two'));)"}});
  const std::string apk = project.writeApk("game.apk", {{"res/level.txt", "one"}});
  const Outcome outcome = runJsb({"test", project.path(), "--game", apk}, {{"DISPLAY=", "WAYLAND_DISPLAY="}});
  BOOST_TEST(exited(outcome, 1));
  BOOST_TEST(contains(outcome.out, "  ✓ right\n  ✕ wrong\n"));
  BOOST_TEST(contains(outcome.out, "a.test.js:3:"));
  BOOST_TEST(exited(project.test({"--game", apk, "--filter", "right"}), 0));
}

BOOST_AUTO_TEST_CASE(helpers_come_from_beside_the_test_file) {
  const Project project({{"tests/one/helper.js", "exports.name = 'one' + requireModule('../shared').name;"},
                         {"tests/shared.js", "exports.name = '!';"},
                         {"tests/one/data.txt", "beside"},
                         {"secret.txt", "secret"},
                         {"tests/one/a.test.js", R"(
    test('helper', () => expect(requireModule('./helper').name).toBe('one!'));
    test('fixture', () => expect(jsb.fileUtils.getStringFromFile(__dirname + '/data.txt')).toBe('beside'));
    test('secret', () => expect(jsb.fileUtils.getStringFromFile(__dirname + '/../../secret.txt')).toBe(''));
    test('read-only', () => expect(jsb.fileUtils.writeStringToFile('', __filename)).toBe(false));)"}});
  BOOST_TEST(exited(project.test({"tests"}), 0));
}

BOOST_AUTO_TEST_CASE(each_file_is_isolated) {
  const std::string script = R"(const files = jsb.fileUtils;
    test('starts clean and leaves a mess', () => {
      expect([globalThis.leak, [].leak, localStorage.getItem('leak')]).toEqual([undefined, undefined, null]);
      expect(files.getSearchPaths()).toEqual(['@assets/']);
      expect(files.isFileExist('alias.js')).toBe(false);
      expect(files.getStringFromFile(files.getWritablePath() + 'save')).toBe('installed');
      expect(++requireModule('./helper').loads).toBe(1);
      globalThis.leak = Array.prototype.leak = 1;
      localStorage.setItem('leak', 1);
      files.writeStringToFile('changed', files.getWritablePath() + 'save');
      files.addSearchPath(__dirname, true);
      files.loadFilenameLookup('aliases.plist');
      expect(files.isFileExist('alias.js')).toBe(true);
      jest.useFakeTimers();
    });)";
  Project project(
      {{"helper.js", "exports.loads = 0;"}, {"install/save", "installed"}, {"aliases.plist", R"(<plist><dict>
    <key>metadata</key><dict><key>version</key><integer>1</integer></dict>
    <key>filenames</key><dict><key>alias.js</key><string>helper.js</string></dict></dict></plist>)"}});
  for (const char* name : {"a", "b", "c", "d"}) project.write(concat(name, ".test.js"), script);
  for (const char* jobs : {"1", "2"}) {
    const Outcome outcome = project.test({"--jobs", jobs, "--writable", "install"});
    BOOST_TEST(exited(outcome, 0));
    BOOST_TEST(contains(outcome.out, "Files: 4 passed"));
  }
}

BOOST_AUTO_TEST_CASE(each_file_finds_an_empty_writable_folder_whatever_the_last_one_did) {
  const auto doing = [](std::string_view deed) {
    return concat(R"(test('a', () => {
      const [files, folder] = [jsb.fileUtils, jsb.fileUtils.getWritablePath()];
      expect([files.isDirectoryExist(folder), files.isFileExist(folder + 'save')]).toEqual([true, false]);)",
                  deed, "});");
  };
  const Project project({{"1.test.js", doing("")},
                         {"2.test.js", doing("files.writeStringToFileAsync('late', folder + 'save');")},
                         {"3.test.js", doing("files.removeDirectory(folder);")},
                         {"4.test.js", doing("")}});
  BOOST_TEST(exited(project.test({"--jobs", "1"}), 0));
}

BOOST_AUTO_TEST_CASE(a_file_that_runs_away_or_crashes_fails_alone) {
  const Project project(
      {{"1.test.js", kPassingTest + "test('loops', () => {\n  for (;;);\n}, 10);"},
       {"2.test.js", "test('spins', async () => { for (;;) await null; }, 10);"},
       {"3.test.js", kPassingTest + "test('crashes', () => faults.crash());"},
       {"4.test.js", "test('grows', () => { for (const a = []; ; ) a.push(Array(1e7).fill(0.5)); }, 6e4);"},
       {"5.test.js", "const recurse = () => recurse() + 1; test('recurses', recurse);"},
       {"6.test.js", kPassingTest}});
  for (const char* jobs : {"1", "2"}) {
    const Outcome outcome =
        run({buildPath("tests/app/test/jsb_with_faults"), "test", "--jobs", jobs}, {{}, project.path()});
    BOOST_TEST(exited(outcome, 1));
    BOOST_TEST(contains(sectionOf(outcome, "FAIL 1.test.js"), "exceeded its timeout of 10 ms"));
    BOOST_TEST(contains(sectionOf(outcome, "FAIL 1.test.js"), "1.test.js:"));
    BOOST_TEST(contains(sectionOf(outcome, "FAIL 2.test.js"), "exceeded its timeout of 10 ms"));
    BOOST_TEST(contains(sectionOf(outcome, "FAIL 3.test.js"), "● crashes\n\n    The test crashed: Killed"));
    BOOST_TEST(contains(sectionOf(outcome, "FAIL 4.test.js"), "out of memory"));
    BOOST_TEST(contains(sectionOf(outcome, "FAIL 5.test.js"), "Maximum call stack size"));
    BOOST_TEST(contains(outcome.out, "Files: 1 passed, 5 failed, 6 total\nTests: 3 passed, 5 failed"));
  }
}

BOOST_AUTO_TEST_CASE(a_stack_that_overflows_inside_a_matcher_is_placed_at_its_test) {
  const Project project({{"a.test.js", R"(const deep = () => Array(1e5).fill().reduce((inner) => [inner], []);
                                          test('compares', () => expect(deep()).toEqual(deep()));)"}});
  BOOST_TEST(contains(project.test().out, "a.test.js:2:"));
}

BOOST_AUTO_TEST_CASE(a_worker_that_hangs_in_native_code_is_replaced) {
  const Project project({{"a.test.js", "test('hangs', () => faults.hang(), 10);"}, {"b.test.js", kPassingTest}});
  const Outcome outcome =
      run({buildPath("tests/app/test/jsb_with_faults"), "test", "--jobs", "1"}, {{}, project.path()});
  BOOST_TEST(contains(sectionOf(outcome, "FAIL a.test.js"), "stuck in native code"));
  BOOST_TEST(contains(outcome.out, "PASS b.test.js"));
}

BOOST_AUTO_TEST_CASE(timers_run_on_the_virtual_clock) {
  BOOST_TEST(exited(testScript(R"(
    test('an hour passes at once', async () => {
      const start = Date.now();
      await new Promise((resolve) => setTimeout(resolve, 3600e3));
      expect(Date.now() - start).toBeCloseTo(3600e3, -2);
    });
    test('the controls move it without fake timers', () => {
      const fired = jest.fn();
      setTimeout(fired, 1000);
      setTimeout(fired, 5000);
      jest.advanceTimersByTime(900);
      expect(fired).toHaveBeenCalledTimes(0);
      jest.advanceTimersByTime(100);
      expect(fired).toHaveBeenCalledTimes(1);
      jest.runAllTimers();
      expect(fired).toHaveBeenCalledTimes(2);
    });
    test('I/O completes under fake timers', async () => {
      jest.useFakeTimers();
      expect(await jsb.fileUtils.readTextFile(__filename)).toContain('an hour');
      jest.useRealTimers();
    });
    test('an interval may be left running', () => void setInterval(() => {}, 10));)"),
                    0));
}

BOOST_AUTO_TEST_CASE(the_timeout_option_is_for_each_test) {
  const std::string waits = "test('a', () => new Promise(() => setInterval(() => {})));";
  BOOST_TEST(contains(testScript(waits, {"--timeout", "0.02"}).out, "timeout of 20 ms"));
  BOOST_TEST(contains(testScript("jest.setTimeout(30);" + waits).out, "timeout of 30 ms"));
}

BOOST_AUTO_TEST_CASE(only_and_the_filter_choose_tests) {
  const std::string script = R"(
    describe.only('focused', () => { test('a', () => {}); test.skip('b', () => {}); });
    describe.only('narrowed', () => { test('c', () => {}); test.only('d', () => {}); });
    test('e', () => {});
    test.todo('f');)";
  BOOST_TEST(contains(testScript(script).out,
                      "  ✓ focused › a\n  ○ focused › b\n  ○ narrowed › c\n  ✓ narrowed › d\n  ○ e\n  ✎ f\n"));
  BOOST_TEST(contains(testScript(script, {"--filter", "^FOCUSED a$"}).out, "Tests: 1 passed, 4 skipped, 1 todo"));
  const Outcome unmatched = testScript(script, {"--filter", "nothing"});
  BOOST_TEST(exited(unmatched, 1));
  BOOST_TEST(contains(unmatched.err, "no test matches --filter nothing"));
}

BOOST_AUTO_TEST_CASE(shards_run_each_file_exactly_once) {
  const Project project({{"a.test.js", kPassingTest}, {"b/b.test.js", kPassingTest}, {"c.spec.js", kPassingTest}});
  for (const int count : {2, 4}) {
    std::multiset<std::string> seen;
    for (int number = 1; number <= count; ++number) {
      const Outcome outcome = project.test({"--shard", concat(number, '/', count)});
      BOOST_TEST(exited(outcome, 0));
      for (const char* file : {"a.test.js", "b/b.test.js", "c.spec.js"}) {
        if (contains(outcome.out, concat("PASS ", file))) seen.insert(file);
      }
    }
    BOOST_TEST(seen == (std::multiset<std::string>{"a.test.js", "b/b.test.js", "c.spec.js"}));
  }
}

BOOST_AUTO_TEST_CASE(watch_runs_again_after_a_change) {
  const Project project(
      {{"a.test.js", "test('a', () => expect(requireModule('./b').value).toBe(1));"}, {"b.js", "exports.value = 1;"}});
  Process watch(jsbCommand({"test", "--watch"}), {.folder = project.path()});
  watch.waitForOutput("Watching");
  project.write("b.js", "exports.value = 2;");
  BOOST_TEST(watch.waitForOutput("Received: ") == "2");
  project.write("new.test.js", kPassingTest);
  watch.waitForOutput("PASS new.test.js");
  watch.signal(SIGINT);
  BOOST_TEST(watch.wait().status == 128 + SIGINT);
}

BOOST_AUTO_TEST_CASE(watch_follows_what_a_test_imports_from_anywhere) {
  const Project project({{"tests/a.test.ts", "import { n } from '@src/a'; test('a', () => expect(n).toBe(1));"},
                         {"tsconfig.json", R"({"compilerOptions": {"paths": {"@src/*": ["src/*"]}}})"},
                         {"src/a.ts", "export * from './b';"}});
  Process watch(jsbCommand({"test", "tests", "--watch"}), {.folder = project.path()});
  watch.waitForOutput("Watching");
  project.write("src/b.ts", "export const n = 2;");
  BOOST_TEST(watch.waitForOutput("Received: ") == "2");
  project.write("src/b.ts", "export const n = 1;");
  watch.waitForOutput("PASS tests/a.test.ts");
}

BOOST_AUTO_TEST_CASE(ctrl_c_stops_the_workers_and_leaves_no_files) {
  const Project project({{"a.test.js", "test('a', () => { localStorage.setItem('a', 1); for (;;); }, 1e6);"},
                         {"b.test.js", kPassingTest},
                         {"temporary/", ""}});
  Process runner(jsbCommand({"test", "--jobs", "2"}), {{"TMPDIR=" + project / "temporary"}, project.path()});
  runner.waitForOutput("PASS b.test.js");
  BOOST_TEST(!std::filesystem::is_empty(project / "temporary"));
  runner.signal(SIGINT);
  BOOST_TEST(runner.wait().status == 128 + SIGINT);
  BOOST_TEST(std::filesystem::is_empty(project / "temporary"));
  // A worker inherits the runner's working folder, which no other process has.
  for (const auto& process : std::filesystem::directory_iterator("/proc")) {
    std::error_code unreadable;
    BOOST_TEST(std::filesystem::read_symlink(process.path() / "cwd", unreadable) / "" != project.path());
  }
}
