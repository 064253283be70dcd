// What a game and its tests see of each other.

#include <filesystem>

#include "tests/app/test/Project.h"
#include "tests/device/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// Runs a.test.js, one of `files`, on the game.
Outcome testGame(const Tree& game, const Tree& files, Arguments options = {}) {
  const Project project(files);
  options.insert(options.end(), {"--timeout", "60", "--game", project.writeFolder("game", game)});
  return project.test(options);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(scope)

BOOST_AUTO_TEST_CASE(the_builtin_and_the_game_see_the_globals_that_they_see_under_run) {
  Tree game = smallGame("console.log('game', names());");
  game["jsb-adapter/jsb-builtin.js"].insert(0, R"(
    const names = () => { const all = Object.getOwnPropertyNames(window); for (const name in window) all.push(name); return all.sort(); };
    console.log('builtin', typeof setTimeout, typeof gameTick, 'requestAnimationFrame' in window, names());)");
  const Scratch scratch;
  const std::string ran = runJsb({"run", scratch.writeFolder("game", game)}).out;
  BOOST_TEST(ran.starts_with("builtin undefined undefined false"));
  const Outcome tested =
      testGame(game, {{"a.test.js", "test('a', async () => { await game.boot(); await game.restart(); });"}});
  std::string logged;
  for (const std::string_view line : splitLines(tested.out)) {
    if (line.find("| ") != line.npos) logged += concat(line.substr(line.find("| ") + 2), '\n');
  }
  BOOST_TEST(logged == ran + ran);
}

BOOST_AUTO_TEST_CASE(helpers_keep_the_library_whenever_and_however_they_load) {
  const std::string helper =
      "exports.check = () => expect([typeof game.tap, typeof network.reply, typeof "
      "jest.fn]).toEqual(Array(3).fill('function'));";
  BOOST_TEST(exited(
      testGame(smallGame("window.network = window.network || { own: true };"),
               {{"early.js", helper},
                {"late.js", "module.exports = requireModule('./nested');"},
                {"nested.js", helper},
                {"restarted.js", helper},
                {"shadows.js", "const game = 'mine'; exports.game = game;"},
                {"script.js", "const sceneName = () => { expect(game.scene).toBeTruthy(); return game.scene.name; };"},
                {"a.test.js", R"(
    const early = requireModule('./early');
    test('a', async () => {
      await game.boot();
      early.check();
      requireModule('./late').check();
      require(__dirname + '/script.js');
      expect([sceneName(), requireModule('./shadows').game, window.network]).toEqual(['Menu', 'mine', { own: true }]);
      await game.restart();
      early.check();
      requireModule('./restarted').check();
      expect([globalThis.expect, require('@jest/globals').expect]).toEqual([expect, expect]);
    });)"}}),
      0));
}

BOOST_AUTO_TEST_CASE(a_stub_or_a_test_may_give_the_game_a_global_of_the_librarys_name) {
  BOOST_TEST(exited(testGame(smallGame("network.connect(); test.run();"), {{"a.test.js", R"(test('a', async () => {
    const run = jest.fn();
    window.test = { run };
    await game.boot();
    await game.restart();
    expect([game.nativeCalls('network.connect').length, run.mock.calls.length]).toEqual([2, 2]);
  });)"}},
                             {"--stub", "network"}),
                    0));
}

BOOST_AUTO_TEST_CASE(a_restart_reads_no_getter_of_the_engine) {
  const Tree game = smallGame("Object.defineProperty(window, 'CC_OLD', { get: () => console.error('deprecated') });");
  BOOST_TEST(exited(
      testGame(game, {{"a.test.js", "test('a', async () => { await game.boot(); await game.restart(); });"}}), 0));
}

BOOST_AUTO_TEST_CASE(the_timer_controls_go_on_with_the_game_that_has_restarted) {
  const Tree game = smallGame(R"(
    var frames = 0;
    setInterval(() => { frames++; localStorage.setItem('frames of ' + boot, frames); });
    const boot = Number(localStorage.getItem('launches')) + 1;
    if (boot === 1) setTimeout(__restartVM, 490);)");
  for (const char* advance : {"jest.advanceTimersByTime(450); jest.advanceTimersByTime(550); await game.step(0); await "
                              "jest.advanceTimersByTimeAsync(0);",
                              "await jest.advanceTimersByTimeAsync(1000);"}) {
    BOOST_TEST(exited(testGame(game, {{"a.test.js", concat("test('a', async () => { await game.boot();", advance, R"(
      expect([1, 2].map((boot) => localStorage.getItem('frames of ' + boot))).toEqual(['30', '31']);
      jest.advanceTimersByTime(100);
      expect(frames).toBe(37);
    });)")}}),
                      0));
  }
}

BOOST_AUTO_TEST_CASE(an_updated_install_is_tested_with_its_update_wherever_it_was_made) {
  const Project project(
      {{"game/main.js", R"(
    jsb.fileUtils.setSearchPaths(JSON.parse(localStorage.getItem('paths') ?? '[]'));
    require('version.js');)"},
       {"game/version.js", "var version = 1;"},
       {"phone/hot/version.js", "var version = 2;"},
       {"phone/hot/project.manifest", "{}"},
       {"save.js", "localStorage.setItem('paths', JSON.stringify([jsb.fileUtils.getWritablePath() + 'hot/']));"},
       {"a.test.js", "test('a', async () => { await game.boot(); expect(version).toBe(2); });"}});
  runJsb({"run", project / "save.js", "--writable", project / "phone"});
  BOOST_TEST(exited(project.test({"--game", "game", "--writable", "phone"}), 0));
  BOOST_TEST(runJsb({"run", project / "game", "--writable", project / "phone"}).err == "");

  std::filesystem::rename(project / "phone", project / "pulled");
  const Tree before = readTree(project / "pulled");
  BOOST_TEST(exited(project.test({"--game", "game", "--writable", "pulled"}), 0));
  BOOST_TEST((readTree(project / "pulled") == before));
  BOOST_TEST(
      contains(runJsb({"run", project / "game", "--writable", project / "pulled"}).err, "will not find the update in"));
}

BOOST_AUTO_TEST_CASE(a_failure_after_an_await_shows_the_waiting_callers) {
  const Outcome outcome = testScript(
      "async function helper() {\n  await null;\n  expect(1).toBe(2);\n}\ntest('a', async () => {\n  await "
      "helper();\n});");
  BOOST_TEST(contains(outcome.out, "at helper (a.test.js:3:13)\n    at async a.test.js:6:3"));
}

BOOST_AUTO_TEST_SUITE_END()
