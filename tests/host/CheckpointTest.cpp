// Copies of a running game. Each case plays in a worker, since this process must not start V8.

#include "host/Checkpoint.h"

#include <sys/socket.h>

#include <csignal>
#include <future>
#include <random>

#include "runtime/base/Attempt.h"
#include "runtime/script/debug/Coverage.h"
#include "tests/device/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

using Json = nlohmann::json;

std::string whyNotForkable(Playthrough& playthrough) {
  return failureOf([&] { Checkpoint(playthrough).resume(); }).value_or("");
}

/// Each touch leaves work pending: a timer, a read and a write. What they do shows in the saves and on the screen.
constexpr const char* kRestlessGame = R"(
  const files = jsb.fileUtils, home = files.getWritablePath(), roll = (count) => Math.floor(Math.random() * count);
  const note = (text) => localStorage.setItem(`key${roll(4)}`, `${text} at ${Date.now()}`);
  const touchEnd = () => {
    const name = `${home}f${roll(3)}`;
    setTimeout(() => note('timer'), roll(300));
    files.writeStringToFileAsync(`${roll(99)}`, `${home}kept`).then(note);
    files.getStringFromFileAsync(`${home}kept`).then(note);
    [() => files.writeStringToFile(`${roll(9)}`, name), () => files.isFileExist(name) && files.removeFile(name),
     () => files.createDirectory(`${name}d/e`), () => files.removeDirectory(`${name}d/`), () => localStorage.clear(),
     () => Array.from({length: 200000}, (_, index) => ({index})), () => note('touch')][roll(7)]();
    cc.director.getScene().children[0].children[0].x += roll(9) - 4;
  };
  const ownTouchEnd = jsb.onTouchEnd;
  jsb.onTouchEnd = (touches) => (touchEnd(), ownTouchEnd(touches));)";

Tree restlessGame() {
  Tree game = smallGame(kRestlessGame);
  game["src/engine.js"] += readFile(sourcePath("tests/pictures/renderer-2.4.js"));
  return game;
}

struct Playing {
  std::string evaluate(const std::string& code) const {
    se::Value value;
    playthrough.application.engine().evalString(code.c_str(), std::ssize(code), &value);
    return value.toStringForce();
  }

  /// A tap, or now and then a restart, and a few frames.
  void move(std::mt19937::result_type seed) const {
    std::mt19937 random(seed);
    evaluate(random() % 12 == 0
                 ? "__restartVM()"
                 : concat("{ const touches = [{identifier: 0, clientX: ", 500 + random() % 280,
                          ", clientY: ", random() % 720, "}]; jsb.onTouchStart(touches); jsb.onTouchEnd(touches); }"));
    if (playthrough.wantsRestart()) playthrough.awaitScene();
    playthrough.playFrames(random() % 3 * 4);
  }

  Json state() const {
    Application& application = playthrough.application;
    playthrough.playFrames(30);
    Tree files = readTree(application.writablePath());
    files.erase("jsb.sqlite");
    const Bitmap screen = application.paint(application.observer().collectScreen()).bitmap;
    return {{"tree", application.observer().describeTree(GameObserver::TreeFormat::Json)},
            {"pixels", std::hash<std::string_view>()(screen.bytes())},
            {"files", files},
            {"saves", evaluate("Array.from({length: localStorage.length}, (_, at) => localStorage.key(at))"
                               ".map((key) => key + localStorage.getItem(key)).join() + Date.now()")},
            {"problems", playthrough.verdict.problems()}};
  }

  Ending copy(const std::function<Json()>& work) const { return playCopy(playthrough, worker, work); }
  void tell(Json fact) const { worker.send("fact", std::move(fact)); }

  Playthrough& playthrough;
  Worker& worker;
  se::Coverage& coverage;
};

/// Gives what the worker has told.
Json playInWorker(const std::function<void(const Playing&)>& play, ApplicationOptions options = {}) {
  const Scratch scratch;
  const Game game = Game::open(scratch.writeFolder("game", restlessGame()), {}, "");
  options.writable = scratch / "writable";
  options.isWritableTemporary = true;
  const auto work = [&](Worker& worker) {
    se::ScriptEngine engine;
    Watchdog watchdog(engine, [&](const std::string& reason) { worker.abandon({Problem::Kind::Stopped, reason}); });
    se::Coverage coverage(engine);
    Playthrough playthrough(engine, watchdog, game, options, {}, [](LogLevel, std::string_view) {});
    playthrough.boot();
    playthrough.awaitScene();
    play({playthrough, worker, coverage});
    worker.finishJob();
  };
  Json told = Json::array();
  Processes{.jobCount = 1,
            .work = work,
            .onMessage = [&](std::size_t, const std::string&, const Json& body) { told.push_back(body); },
            .onEnd = [](std::size_t, double, const std::optional<Problem>& fault) { BOOST_TEST(!fault); }}
      .run();
  return told;
}

/// Each move is made in a copy of a copy, after a sibling has played something else.
Json playThroughCopies(const Playing& game, std::mt19937 route, int movesLeft) {
  if (movesLeft == 0) return game.state();
  const auto seed = route();
  game.copy([&] { return game.move(seed + 1), game.move(seed + 2), game.state(); });
  return game.copy([&] { return game.move(seed), playThroughCopies(game, route, movesLeft - 1); }).answer;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(checkpoints)

BOOST_AUTO_TEST_CASE(a_checkpoint_and_a_replay_of_its_route_give_the_same_tree_saves_and_pixels) {
  constexpr int kMoves = 10;
  std::map<std::string, std::set<Json>> seen;
  for (unsigned seed = 1; seed <= 5; ++seed) {
    ApplicationOptions options;
    options.device.seed = seed;
    const auto replay = [&](const Playing& game) {
      std::mt19937 route(seed);
      for (int made = 0; made < kMoves; ++made) game.move(route());
      game.tell(game.state());
    };
    const auto copy = [&](const Playing& game) { game.tell(playThroughCopies(game, std::mt19937(seed), kMoves)); };
    const Json replayed = playInWorker(replay, options).at(0);
    BOOST_TEST(Json::diff(replayed, playInWorker(copy, options).at(0)).dump() == "[]");
    BOOST_TEST(replayed["problems"].dump() == "[]");
    for (const auto& part : replayed.items()) seen[part.key()].insert(part.value());
  }
  for (const char* part : {"tree", "pixels", "files", "saves"})
    BOOST_TEST(seen[part].size() > 1, part << " never varies");
}

BOOST_AUTO_TEST_CASE(a_copy_is_heard_in_order_and_its_end_is_its_own) {
  const Json told = playInWorker([](const Playing& game) {
    const auto tellFaultOf = [&](const std::function<void()>& work) {
      game.tell(game.copy([&] { return work(), Json(); }).fault.value().message);
    };
    game.worker.queue("fact", "before");
    game.tell(game.copy([&] { return game.worker.queue("fact", "within"), "answer"; }).answer);
    tellFaultOf([&] { game.evaluate("jsb.fileUtils.removeDirectory(home)"), std::raise(SIGKILL); });
    tellFaultOf([&] { game.worker.abandon({Problem::Kind::Stopped, "gave up"}); });
    game.tell(game.copy([&] {
                    game.playthrough.limitTo({0.05, "too slow"});
                    game.evaluate("for (;;);");
                    return game.playthrough.hasBrokenOff();
                  })
                  .answer);
    game.tell(game.evaluate("localStorage.getItem('launches')"));
  });
  BOOST_TEST(told == R"(["before", "within", "answer", "Killed", "gave up", true, "1"])"_json);
}

BOOST_AUTO_TEST_CASE(blocks_are_counted_in_a_copy) {
  const Json told = playInWorker([](const Playing& game) {
    const auto countPurchases = [&] {
      for (const auto& script : game.coverage.take()) {
        for (const auto& function : script.functions)
          if (function.name == "buyCoins") return Json{function.ranges.front().count, function.ranges.size()};
      }
      return Json();
    };
    countPurchases();
    game.tell(game.copy([&] { return game.evaluate("new cc.components.Menu().buyCoins()"), countPurchases(); }).answer);
    game.tell(countPurchases());
  });
  BOOST_TEST(told == R"([[1, 2], null])"_json);
}

BOOST_AUTO_TEST_CASE(what_cannot_be_copied_is_named) {
  const Json told = playInWorker([](const Playing& game) {
    const auto tellWhyNot = [&] { game.tell(whyNotForkable(game.playthrough)); };
    if (const UniqueFd unconnected(::socket(AF_INET, SOCK_STREAM, 0)); unconnected) tellWhyNot();
    std::promise<void> end;
    std::thread plugIn([&] { end.get_future().wait(); });
    tellWhyNot();
    end.set_value();
    plugIn.join();
    tellWhyNot();
  });
  BOOST_TEST(told == R"(["a socket to a real server is open", "a plug-in has a thread of its own", ""])"_json);

  ApplicationOptions options;
  options.realTime = true;
  BOOST_TEST(playInWorker([](const Playing& game) { game.tell(whyNotForkable(game.playthrough)); }, options).at(0) ==
             "the game follows the real clock");
}

BOOST_AUTO_TEST_SUITE_END()
