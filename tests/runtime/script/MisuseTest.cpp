// An embedder's mistakes give an error, and no crash.

#include <thread>

#include "tests/runtime/script/Engine.h"

using namespace jsb::testing;

namespace {

struct Spot {
  double x = 1;
};

struct Holder {
  static inline int alive = 0;

  Holder() { ++alive; }
  Holder(const Holder&) = delete;
  ~Holder() { --alive; }
  Spot& position() { return *spot; }

  std::unique_ptr<Spot> spot = std::make_unique<Spot>();
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(misuse, Engine)

BOOST_AUTO_TEST_CASE(a_call_from_another_thread_fails_and_names_the_rule) {
  const LogCapture log;
  const auto callback = sebind::fromValue<std::function<int(std::vector<int>)>>(value("(list) => list.length"));
  int result = -1;
  bool isAnyDone = true;
  std::jthread([&] {
    result = callback({1});
    const se::HandleObject made(se::Object::createPlainObject());
    isAnyDone =
        made->setProperty("x", se::Value(1)) || engine.evalString("1") || global()->isFunction() || engine.start();
    engine.cleanup();
  }).join();
  BOOST_TEST((result == 0 && !isAnyDone));
  BOOST_TEST(contains(log.text, "from another thread than its own"));
  BOOST_TEST(callback({1, 2}) == 2);
  BOOST_TEST_REQUIRE(errors.size() == 1U);
  BOOST_TEST(contains(errors[0].message, "from another thread than its own"));
}

BOOST_AUTO_TEST_CASE(another_thread_may_drop_a_callback) {
  auto callback =
      sebind::fromValue<std::function<void()>>(value("{ const f = () => {}; globalThis.weak = new WeakRef(f); f }"));
  std::jthread([last = std::move(callback)]() mutable { last = nullptr; }).join();
  engine.garbageCollect();
  BOOST_TEST(eval("weak.deref()") == "undefined");
  BOOST_TEST(errors.empty());
}

BOOST_AUTO_TEST_CASE(a_watchdog_finds_the_engine_and_stops_it) {
  std::jthread watchdog;
  sebind::object_(global()).function(
      "started", [&] { watchdog = std::jthread([] { se::ScriptEngine::getInstance()->terminate("enough"); }); });
  BOOST_TEST(eval("started(); for (;;);") == "enough");
}

BOOST_AUTO_TEST_CASE(a_thread_with_an_engine_of_its_own_gets_that_one) {
  bool isOwn = false;
  std::jthread([&] {
    Engine own;
    isOwn = se::ScriptEngine::getInstance() == &own.engine && own.eval("6 * 7") == "42";
  }).join();
  BOOST_TEST(isOwn);
}

BOOST_AUTO_TEST_CASE(a_callback_that_returns_nothing_is_reported_at_its_position) {
  BOOST_TEST(sebind::fromValue<std::function<int()>>(value("\n(function score() {})"))() == 0);
  BOOST_TEST_REQUIRE(errors.size() == 1U);
  BOOST_TEST(errors[0].message == "TypeError: the result of score must be a number, not undefined");
  BOOST_TEST(errors[0].stack == "    at score (test.js:2:16)");
}

BOOST_AUTO_TEST_CASE(a_returned_member_keeps_its_owner_alive) {
  static Spot origin;
  sebind::class_<Spot>("Spot").property("x", &Spot::x).install(global());
  sebind::class_<Holder>("Holder")
      .constructor<>()
      .function("position", &Holder::position)
      .function("origin", [](Holder&) { return &origin; })
      .staticFunction("positionOf", [](Holder& holder) { return holder.spot.get(); })
      .install(global());
  eval("var a = new Holder().position(), b = Holder.positionOf(new Holder()); forceGC()");
  BOOST_TEST(Holder::alive == 2);
  BOOST_TEST(eval("a.x + b.x") == "2");
  eval("a = b = null; forceGC()");
  BOOST_TEST(Holder::alive == 0);
  eval("for (let i = 0; i < 50; i++) a = new Holder().origin()");
  engine.garbageCollect();
  BOOST_TEST(Holder::alive == 1);
}

BOOST_AUTO_TEST_SUITE_END()
