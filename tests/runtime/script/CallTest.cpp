// The ways in which a call reaches C++. Each must give the same answers, however hot the script is.

#include <limits>

#include "runtime/base/Text.h"
#include "tests/runtime/script/Engine.h"

using namespace jsb::testing;

namespace {

struct Gauge {
  virtual ~Gauge() = default;
  double move(double amount, bool isUp) { return level += isUp ? amount : -amount; }
  double level = 0;
};

struct Left : virtual Gauge {
  int left = 1;
};

struct Right : virtual Gauge {
  int right = 2;
};

/// It is not bound, and its Gauge lies elsewhere than a plain Left's.
struct Both : Left, Right {};

struct Calls : Engine {
  Calls() {
    sebind::class_<Gauge> gauge("Gauge");
    gauge.constructor<>()
        .function("move", &Gauge::move)
        .function("moveFast", sebind::fast(&Gauge::move))
        .property("level", &Gauge::level)
        .install(global());
    sebind::class_<Left>("Left", gauge.prototype())
        .constructor([](bool isBoth) -> Left* { return isBoth ? new Both : new Left; })
        .install(global());
    // It calls `use` often enough for V8 to optimise it, and gives what it then returns or throws for `last`.
    eval(R"(function whenHot(use, usual, last) {
      const attempt = (argument) => { try { return use(argument); } catch (error) { return String(error); } };
      for (let i = 0; i < 300000; i++) attempt(usual);
      return attempt(last);
    })");
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(calls, Calls)

BOOST_AUTO_TEST_CASE(numbers_keep_their_value_on_the_short_way) {
  sebind::object_(global())
      .function("same", [](double number) { return number; })
      .function("narrow", [](std::int8_t number) { return number; })
      .function("unsign", [](std::uint32_t number) { return number; })
      .function("truth", [](bool given) { return given; });
  BOOST_TEST(eval("[0, -0, 1, -3, 0.5, 1.5, 5e-324, 2 ** 29 + 2 ** -23, NaN, -Infinity, 2 ** 30, -(2 ** 31), 2 ** 60]"
                  ".every((n) => Object.is(same(n), n))") == "true");
  BOOST_TEST(eval("[same(true), narrow(200), narrow(-1.9), narrow(NaN), unsign(-1), unsign(2 ** 64 + 4096)]") ==
             "1,-56,-1,0,4294967295,4096");
  BOOST_TEST(eval("[truth(0.5), truth(NaN), truth(0), truth('x'), truth(null)]") == "true,false,false,true,false");
}

BOOST_AUTO_TEST_CASE(a_function_has_one_state_whichever_way_it_is_called) {
  sebind::object_(global()).function("count", [calls = 0](bool) mutable { return ++calls; });
  BOOST_TEST(eval("[count(true), count('text'), count(1)]") == "1,2,3");
}

BOOST_AUTO_TEST_CASE(a_64_bit_result_is_never_rounded) {
  sebind::object_(global())
      .function("next", [](std::int64_t number) { return number + 1; })
      .function("largest", [] { return std::numeric_limits<std::uint64_t>::max(); })
      .function("list", [](std::vector<std::int64_t> numbers) { return numbers; });
  BOOST_TEST(eval("[next(-8), typeof next(2 ** 53 - 1), typeof next(2 ** 53), next(2 ** 53)]") ==
             "-7,number,bigint,9007199254740993");
  BOOST_TEST(eval("[next(2n ** 62n), next(-(2n ** 63n)), largest()]") ==
             "4611686018427387905,-9223372036854775807,18446744073709551615");
  BOOST_TEST(eval("list([1n, 2n ** 60n + 1n])") == "1,1152921504606846977");
  se::Value converted;
  BOOST_TEST((longlong_to_seval((1LL << 60) + 1, &converted) && converted.toInt64() == (1LL << 60) + 1));
  converted.setInt64(1);
  global()->setProperty("one", converted);
  BOOST_TEST(eval("one === 1n") == "true");
}

BOOST_AUTO_TEST_CASE(a_virtual_base_is_found_in_each_layout) {
  BOOST_TEST(eval("const gauges = [new Left(false), new Left(true), new Left(false)];"
                  "gauges.map((gauge, i) => gauge.move(i + 1, true) + gauge.level)") == "2,4,6");
  BOOST_TEST(sebind::fromValue<Left*>(value("gauges[1]"))->level == 2);
}

BOOST_AUTO_TEST_CASE(other_objects_with_fields_are_no_instances) {
  for (const std::string other : {"new ArrayBuffer(8)", "Uint8Array.of(1)", "Promise.resolve()", "globalThis"}) {
    BOOST_TEST(
        contains(eval("Gauge.prototype.move.call(" + other + ", 1, true)"), "this must be an instance of Gauge"));
  }
}

BOOST_AUTO_TEST_CASE(an_overload_is_chosen_by_type_with_no_failed_conversion) {
  struct Overloaded {};
  sebind::class_<Overloaded>("Overloaded")
      .staticFunction("kind", [](double) { return "number"; })
      .staticFunction("kind", [](const Gauge&) { return "gauge"; })
      .staticFunction("kind", [](const std::vector<float>&) { return "list"; })
      .staticFunction("kind", [](const std::function<void()>&) { return "function"; })
      .install(global());
  BOOST_TEST(eval("[1, new Left(true), Float32Array.of(1), () => {}].map((x) => Overloaded.kind(x))") ==
             "number,gauge,list,function");
  BOOST_TEST(eval("Overloaded.kind('x')") == "TypeError: Overloaded.kind: argument 1 must be a function, not a string");
}

BOOST_AUTO_TEST_CASE(a_hot_function_may_call_scripts_and_collect_garbage) {
  const auto callback = sebind::fromValue<std::function<int(int)>>(value("(n) => (forceGC(), n * 2)"));
  sebind::object_(global()).function("rare", [&](int number) { return number > 1 ? callback(number) : number; });
  BOOST_TEST(eval("whenHot((n) => rare(n), 1, 21)") == "42");
}

BOOST_AUTO_TEST_CASE(a_fast_function_answers_alike_when_it_is_hot) {
  int calls = 0;
  sebind::object_(global()).function("half", sebind::fast([&](int number) {
                                       ++calls;
                                       if (number < 0) throw se::RangeError("negative");
                                       return number / 2;
                                     }));
  for (const std::string argument : {"9.9", "2 ** 32 + 8", "true", "null", "undefined", "'4'", "-1"}) {
    // The name makes each a new function, which V8 has not yet given up optimising.
    const std::string use = "function use" + std::to_string(calls) + "(x) { return half(x); }";
    BOOST_TEST(eval(jsb::concat("whenHot(", use, ", 2.5, ", argument, ")")) == eval("half(" + argument + ")"));
  }
  calls = 0;
  BOOST_TEST(eval("whenHot((x) => half(x), 2, -1)") == "RangeError: negative");
  BOOST_TEST(calls == 300001);
  BOOST_TEST(eval("whenHot((x) => x ? half(2) : half(), 1, 0)") == "TypeError: half: takes 1 argument, not 0");
}

BOOST_AUTO_TEST_CASE(a_fast_method_checks_its_receiver_when_it_is_hot) {
  BOOST_TEST(eval("var g = new Left(true); whenHot((up) => g.moveFast(2, up), true, '')") == "599998");
  BOOST_TEST(contains(eval("whenHot((on) => on.moveFast(1, true), g, Object.create(Gauge.prototype))"),
                      "this must be an instance of Gauge"));
}

BOOST_AUTO_TEST_CASE(a_fast_function_that_uses_the_engine_gives_an_error) {
  sebind::object_(global()).function("sly", sebind::fast([this](bool collects) {
                                       if (collects) engine.garbageCollect();
                                     }));
  const std::string error = "Error: sly is bound with sebind::fast, so it must not use the script engine";
  BOOST_TEST(eval("sly(true)") == error);
  BOOST_TEST(eval("whenHot((x) => sly(x), false, true)") == error);
}

BOOST_AUTO_TEST_CASE(nested_calls_keep_their_own_arguments) {
  global()->defineFunction("around", [](se::State& s) {
    const se::Value& label = s.args()[0];
    s.rval().setString(label.toString() + s.args()[1].toObject()->invoke({}).toString() + label.toString());
    return true;
  });
  BOOST_TEST(eval("around('a', () => around('b', () => around('c', () => '-')))") == "abc-cba");
}

BOOST_AUTO_TEST_CASE(two_engines_take_turns_on_one_thread) {
  auto other = std::make_unique<Engine>();
  sebind::object_(global()).function("ask", [&] { return other->eval("[1].concat(2)"); }).function("drop", [&] {
    other = nullptr;
  });
  BOOST_TEST(eval("ask() + new Gauge().move(3, true)") == "1,23");
  BOOST_TEST(other->eval("typeof Gauge") == "undefined");
  BOOST_TEST(eval("drop(); new Gauge().move(3, false)") == "-3");
}

BOOST_AUTO_TEST_SUITE_END()
