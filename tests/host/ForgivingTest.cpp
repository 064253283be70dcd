// What --ignore-error accepts, and what it never does.

#include "tests/device/Support.h"
#include "tests/runtime/update/Release.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// The small game with an update, and a test that taps its shop and plays on to the level.
struct Forgiven : Scratch {
  explicit Forgiven(std::string_view code) {
    Tree game = checkableGame(code);
    game["main.js"].insert(
        0, "jsb.fileUtils.setSearchPaths(JSON.parse(localStorage.getItem('HotUpdateSearchPaths') ?? '[]'));");
    publish(*this, "game", "1", game);
    game["news.txt"] = "new";
    publish(*this, "update", "2", game);
    write("a.test.js", R"(test('plays on', async () => {
      await game.boot();
      await game.getByName('Shop').tap();
      await game.getByName('Play').tap();
      await game.waitForScene('Level1');
    });)");
  }

  Outcome jsb(Arguments call, const char* pattern) const {
    call.insert(call.end(), {"--ignore-error", pattern});
    return runJsb(call, {.folder = path()});
  }
};

const std::vector<Arguments> kEveryCommand{{"run", "game"},
                                           {"tree", "game"},
                                           {"check", "game"},
                                           {"rehearse", "game", "update"},
                                           {"explore", "game", "--steps", "12"},
                                           {"test", "a.test.js", "--game", "game"}};

}  // namespace

BOOST_AUTO_TEST_CASE(a_throw_and_a_rejection_are_accepted_under_every_command) {
  const Forgiven game("Promise.reject(Error('known one')); throw Error('known two');");
  for (const Arguments& call : kEveryCommand) {
    BOOST_TEST_CONTEXT(call.front()) {
      BOOST_TEST(game.jsb(call, "known one").status == 1);
      const Outcome outcome = game.jsb(call, "known (one|two)");
      BOOST_TEST(outcome.status == 0, outcome.err);
      BOOST_TEST(contains(outcome.out + outcome.err, "ignored error: Error: known two"));
      BOOST_TEST(lacks(outcome.err, "matched nothing"));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_pattern_that_matched_nothing_is_a_warning) {
  const Forgiven game("");
  for (const Arguments& call : kEveryCommand) {
    const Outcome outcome = game.jsb(call, "mended long ago");
    BOOST_TEST(outcome.status == 0, outcome.err);
    BOOST_TEST(contains(outcome.err, "warning: --ignore-error \"mended long ago\" matched nothing"));
  }
}

BOOST_AUTO_TEST_CASE(a_test_plays_on_past_a_handler_that_throws) {
  const Forgiven game("cc.components.Menu.prototype.buyCoins = () => { throw Error('no shop'); };");
  BOOST_TEST(game.jsb(kEveryCommand.back(), "other").status == 1);
  BOOST_TEST(game.jsb(kEveryCommand.back(), "no shop").status == 0);
}

BOOST_AUTO_TEST_CASE(frames_that_an_accepted_throw_holds_up_are_a_warning_and_no_others) {
  const Outcome held = Forgiven("setTimeout(() => { throw Error('known'); }, 100);").jsb({"run", "game"}, "known");
  BOOST_TEST(held.status == 0);
  BOOST_TEST(contains(held.err, "since an ignored error is thrown in each of them"));
  const Forgiven paused("setTimeout(() => cc.game.pause(), 100); throw Error('known');");
  BOOST_TEST(contains(paused.jsb({"run", "game"}, "known").err, "error: the frames froze"));
}

BOOST_AUTO_TEST_CASE(the_errors_of_a_test_are_never_accepted) {
  const Forgiven game("");
  for (const char* test : {"test('a', () => {}); throw Error('own');",
                           "test('a', async () => { await game.boot(); setTimeout(() => expect(1).toBe(2)); "
                           "await game.step(5); });",
                           "test('a', async () => { await game.boot(); Promise.reject(Error('own')); "
                           "await game.step(5); });"}) {
    game.write("a.test.js", test);
    BOOST_TEST(game.jsb(kEveryCommand.back(), ".").status == 1, test);
  }
}

BOOST_AUTO_TEST_CASE(a_run_that_played_nothing_does_not_pass) {
  const Forgiven game("for (;;);");
  BOOST_TEST(contains(game.jsb({"run", "game", "--timeout", "0.3"}, ".").err, "error: timeout"));
  game.write("game/jsb-adapter/jsb-builtin.js", "throw Error('no builtin');");
  for (const Arguments& call : kEveryCommand) BOOST_TEST(game.jsb(call, ".").status == 1, call.front());
  game.write("update/project.manifest", "{");
  BOOST_TEST(contains(game.jsb({"rehearse", "game", "update"}, ".").err, "error: the update was not installed"));
}
