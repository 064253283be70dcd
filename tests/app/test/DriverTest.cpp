#include "tests/app/test/Project.h"

using namespace jsb::testing;

namespace {

Outcome play(const std::string& script, Arguments arguments = {}) {
  arguments.insert(arguments.end(), {"--game", sourcePath("tests/device/game")});
  return testScript("beforeAll(() => game.boot());\n" + script, arguments);
}

}  // namespace

BOOST_AUTO_TEST_CASE(an_error_in_the_game_fails_the_test_that_is_running) {
  const Outcome outcome = play(R"(
    test('before', () => game.step());
    test('thrown', async () => {
      requestAnimationFrame(() => cc.director.loadScene(Symbol()) ?? cc.Missing.call());
      await game.step(5);
      console.log('went on');
    });)");
  BOOST_TEST(exited(outcome, 1));
  BOOST_TEST(contains(outcome.out, "  ✓ before\n  ✕ thrown\n"));
  BOOST_TEST(contains(outcome.out, "TypeError"));
  BOOST_TEST(lacks(outcome.out, "| went on"));
}

BOOST_AUTO_TEST_CASE(a_logged_error_fails_a_creator_build_unless_it_is_ignored) {
  const std::string logs = "test('logs', async () => { console.error('no texture'); await game.step(); });";
  BOOST_TEST(contains(play(logs).out, "● logs\n\n    The game logged an error: no texture"));
  BOOST_TEST(exited(play(logs, {"--ignore-error", "text.re"}), 0));
  BOOST_TEST(exited(testScript("test('plain', () => console.error('no texture'));"), 0));
}

BOOST_AUTO_TEST_CASE(an_exception_that_the_engine_catches_and_logs_shows_where_it_was_thrown) {
  const Outcome outcome = play(R"(test('logs', () => {
    const caught = new Error('in onLoad');
    console.error(caught.stack);
  });)");
  BOOST_TEST(contains(outcome.out, "> 3 |     const caught = new Error('in onLoad');"));
}

BOOST_AUTO_TEST_CASE(scripted_replies_answer_the_game_across_a_restart) {
  BOOST_TEST(exited(play(R"(test('fetches', async () => {
    network.reply('https://example.test/prices', { body: { coins: 99 } });
    await game.restart();
    const request = Object.assign(new XMLHttpRequest(), { responseType: 'json' });
    request.open('GET', 'https://example.test/prices?v=2');
    request.send();
    expect(await game.waitFor(() => request.response)).toEqual({ coins: 99 });
    expect(network.requests()).toMatchObject([{ method: 'GET' }]);
  });)"),
                    0));
}

BOOST_AUTO_TEST_CASE(a_boot_that_throws_shows_the_games_line) {
  const Project project({{"a.test.js", "test('boots', () => game.boot());"}});
  const Outcome outcome = project.test({"--game", project.writeApk("game.apk", {{"main.js", "\nrtm.login();"}})});
  BOOST_TEST(contains(outcome.out, "ReferenceError: rtm is not defined"));
  BOOST_TEST(contains(outcome.out, "> 2 | rtm.login();"));
  BOOST_TEST(exited(project.test({"--game", "game.apk", "--stub", "rtm"}), 0));
  BOOST_TEST(contains(project.test({"--game", project.writeApk("empty.apk", {{"a", ""}})}).out, "main.js"));
}

BOOST_AUTO_TEST_CASE(a_wait_that_runs_out_shows_the_tests_line_and_the_scene) {
  const Outcome outcome = play(
      "test('waits', async () => {\n  await game.waitForScene('Level2');\n});\n"
      "test('hangs', () => new Promise(() => {}), 20);");
  BOOST_TEST(contains(outcome.out, "> 3 |   await game.waitForScene('Level2');"));
  BOOST_TEST(contains(outcome.out, "after 600 frames.\n\n    Scene Menu\n      Canvas\n"));
  BOOST_TEST(contains(outcome.out, "--timeout.\n\n    Scene Menu\n"));
}

BOOST_AUTO_TEST_CASE(a_call_that_is_not_awaited_fails) {
  const Outcome outcome = play("test('forgets', () => {\n  game.waitForScene('Level2');\n});");
  BOOST_TEST(contains(outcome.out, "ended while this call was under way: await it"));
  BOOST_TEST(contains(outcome.out, "a.test.js:3:"));
}

BOOST_AUTO_TEST_CASE(taps_follow_the_size_of_the_screen) {
  const std::string taps = "test('a', () => game.tap('Canvas/Menu/Play').then(() => game.waitForScene('Level1')));";
  BOOST_TEST(exited(play(taps, {"--screen", "750x1334"}), 0));
}

BOOST_AUTO_TEST_CASE(a_later_launch_moves_the_real_clocks_date_too) {
  BOOST_TEST(exited(play(R"(test('a', async () => {
    const left = Date.now();
    await game.restart({ after: 864e5 });
    expect(Math.round((new Date() - left) / 864e5)).toBe(1);
  });)",
                         {"--real-time"}),
                    0));
}

BOOST_AUTO_TEST_CASE(a_game_may_have_a_global_called_game) {
  const Project project({{"game/main.js", "var game = { score: 3 };"}, {"a.test.js", R"(test('a', async () => {
    await game.boot();
    await game.restart();
    await game.step();
    expect(window.game).toEqual({ score: 3 });
  });)"}});
  BOOST_TEST(exited(project.test({"--game", "game"}), 0));
}

BOOST_AUTO_TEST_CASE(recorded_calls_and_a_fake_date_keep_no_earlier_game_alive) {
  // Together the boots hold more than the heap's limit.
  const Project project({{"game/main.js", R"(
    var ballast = new Array(4e6);
    class Shop { name = 'shop'; owner = window; }
    sdk.listen({ ids: [1], onPaid() {} }, new Shop());)"},
                         {"a.test.js", R"(test('a', async () => {
    jest.useFakeTimers({ now: 0 });
    for (let i = 0; i < 40; i++) await game.boot();
    const { args } = game.nativeCalls('sdk.listen')[20];
    expect(args).toEqual([{ ids: [1], onPaid: expect.any(Function) }, { name: 'shop' }]);
    expect(args[0].onPaid).toThrow('before its restart');
    jest.useRealTimers();
    expect([new Date().getUTCFullYear(), jest.getRealSystemTime()]).toEqual([2025, Date.now()]);
  }, 120e3);)"}});
  BOOST_TEST(exited(project.test({"--game", "game", "--stub", "sdk"}), 0));
}

BOOST_AUTO_TEST_CASE(a_reply_answers_each_kind_of_recorded_call) {
  BOOST_TEST(exited(play(R"(test('a', () => {
    for (const name of ['jsb.AudioEngine.play2d', 'jsb.showInputBox', 'jsb.openURL', 'sdk.pay']) game.replyTo(name, -7);
    const results = [jsb.AudioEngine.play2d('main.js'), jsb.showInputBox({}), jsb.openURL(''), sdk.pay()];
    expect(results).toEqual([-7, -7, -7, -7]);
    expect(sdk.login()).not.toEqual({ name: 'unanswered' });
  });)",
                         {"--stub", "sdk"}),
                    0));
}

BOOST_AUTO_TEST_CASE(a_restart_renews_the_globals_of_a_plain_script) {
  const Project project(
      {{"game/main.js", "var boots = Number(localStorage.getItem('n')) + 1; localStorage.setItem('n', boots);"},
       {"a.test.js", R"(test('a', async () => {
                           await game.boot();
                           await game.restart();
                           expect(boots).toBe(2);
                         });)"}});
  BOOST_TEST(exited(project.test({"--game", "game"}), 0));
}
