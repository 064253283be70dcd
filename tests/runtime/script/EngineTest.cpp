#include <thread>

#include "runtime/script/values/CrossContextValue.h"
#include "tests/runtime/script/Engine.h"
#include "tests/support/Files.h"

using namespace jsb::testing;

namespace {

se::ScriptEngine::FileOperationDelegate delegateOver(const Tree& files) {
  return {[](const std::string&, const auto&) {},
          [files](const std::string& path) { return files.contains(path) ? files.at(path) : ""; },
          [files](const std::string& path) { return files.contains(path); },
          [](const std::string& path) { return "/game/" + path; }};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(lifecycle)

BOOST_AUTO_TEST_CASE(hooks_and_register_callbacks_run_once_and_in_order) {
  se::ScriptEngine engine;
  std::string order;
  const auto note = [&](const char* step) { return [&, step] { order += step + std::to_string(engine.isValid()); }; };
  const auto registers = [&](const char* step, bool result) {
    return [&, step, result](se::Object*) { return order += step, result; };
  };
  engine.addAfterCleanupHook(note(" after-cleanup"));
  engine.addBeforeCleanupHook(note(" before-cleanup"));
  engine.addAfterInitHook(note(" after-init"));
  engine.addBeforeInitHook(note("before-init"));
  engine.addPermanentRegisterCallback(registers(" always", true));
  engine.addRegisterCallback(registers(" refuses", false));
  engine.addRegisterCallback(registers(" skipped", true));

  BOOST_TEST(!engine.start());
  const std::uint32_t firstId = engine.getVMId();
  BOOST_TEST(engine.start());
  BOOST_TEST(order == "before-init0 after-init1 always refuses before-cleanup1 after-cleanup0 always");
  BOOST_TEST(engine.getVMId() == firstId + 1);
}

BOOST_FIXTURE_TEST_CASE(each_init_gives_new_globals, Engine) {
  BOOST_TEST(eval("let a = 1; Array.prototype.extra = 2; window === globalThis && scriptEngineType") == "V8");
  engine.start();
  BOOST_TEST(eval("let a = 3; [a, [].extra]") == "3,");
  engine.cleanup();
  BOOST_TEST(!engine.evalString("1"));
}

BOOST_AUTO_TEST_CASE(two_engines_keep_apart) {
  Engine first;
  Engine second;
  first.eval("var name = 'first'");
  second.eval("var name = 'second'");
  sebind::object_(first.global()).function("fresh", [] { return sebind::makeObject({{"n", se::Value(1)}}); });
  BOOST_TEST(first.eval("name + fresh().n") == "first1");
  BOOST_TEST(second.eval("name") == "second");
  BOOST_TEST(se::ScriptEngine::getInstance() == &second.engine);
}

BOOST_FIXTURE_TEST_CASE(a_cross_context_value_outlives_a_restart_but_its_native_functions_do_not, Engine) {
  const se::CrossContextValue kept(engine, value("var n = 41; (native) => native ? forceGC() : ++n"));
  engine.start();
  global()->setProperty("kept", kept.get());
  BOOST_TEST(eval("kept(false)") == "42");
  BOOST_TEST(eval("kept(true)") == "Error: this native function belongs to the VM from before the restart");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(scripts, Engine)

BOOST_AUTO_TEST_CASE(an_undefined_result_leaves_the_value_alone) {
  se::Value result(7);
  BOOST_TEST(engine.evalString("undefined", -1, &result));
  BOOST_TEST(result.toInt32() == 7);
  BOOST_TEST(engine.evalString("12345", 2, &result));
  BOOST_TEST(result.toInt32() == 12);
}

BOOST_AUTO_TEST_CASE(run_script_tells_empty_from_missing) {
  engine.setFileOperationDelegate(delegateOver({{"empty.js", ""}, {"bom.js", "\xEF\xBB\xBF'é'\r\n"}}));
  se::Value result;
  BOOST_TEST(engine.runScript("empty.js"));
  BOOST_TEST(!engine.runScript("missing.js"));
  BOOST_TEST(engine.runScript("bom.js", &result));
  BOOST_TEST(result.toString() == "é");
}

BOOST_AUTO_TEST_CASE(a_utf16_script_is_named_as_such) {
  engine.setFileOperationDelegate(delegateOver({{"wide.js", std::string("\xFF\xFE;\0", 4)}}));
  BOOST_TEST(!engine.runScript("wide.js"));
  BOOST_TEST(errors.at(0).message == "cannot load /game/wide.js: it is UTF-16; save it as UTF-8");
}

BOOST_AUTO_TEST_CASE(errors_carry_the_real_position_to_every_handler) {
  engine.setFileOperationDelegate(delegateOver({{"a.js", "function f() {\n  throw new Error('no');\n}\nf();"}}));
  std::string heard;
  const auto hear = [&](const char* location, const char* message, const char* stack) {
    heard += std::string(location) + '|' + message + '|' + stack + '\n';
  };
  engine.setExceptionCallback(hear);
  engine.setJSExceptionCallback(hear);
  eval("function __errorHandler(file, line) { window.where = file + ':' + line; }");

  BOOST_TEST(!engine.runScript("a.js"));
  const std::string line = "/game/a.js:2:9|Uncaught Error: no|[0]f@/game/a.js:2\n[1]anonymous@/game/a.js:4\n";
  BOOST_TEST(heard == line + line);
  BOOST_TEST(eval("where") == "/game/a.js:2");
  BOOST_TEST(errors.at(0).stack == "    at f (/game/a.js:2:9)\n    at /game/a.js:4:1");
}

BOOST_AUTO_TEST_CASE(a_syntax_error_points_into_its_file) {
  BOOST_TEST(!engine.evalString("\nlet x = ;", -1, nullptr, "bad.js"));
  BOOST_TEST(errors.at(0).stack == "    at bad.js:2:9");
}

BOOST_AUTO_TEST_CASE(a_handler_that_throws_does_not_recurse) {
  eval("function __errorHandler() { throw new Error('again'); }");
  eval("throw 1");
  BOOST_TEST(errors.size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_rejection_counts_only_once_the_microtasks_have_run) {
  eval("const p = Promise.reject(1); Promise.resolve().then(() => p.catch(() => {}))");
  BOOST_TEST(errors.empty());
  std::string message;
  engine.setExceptionCallback([&](const char*, const char* text, const char*) { message = text; });
  BOOST_TEST(eval("(async () => { await 0; throw new RangeError('late'); })()") == "RangeError: late");
  BOOST_TEST(message == "unhandledRejectedPromise");
}

BOOST_AUTO_TEST_CASE(terminate_stops_a_script_that_catches_everything) {
  std::jthread stopper;
  eval("Object.defineProperty(window, 'endless', { get() { for (;;); } })");
  sebind::object_(global()).function("started", [&] { stopper = std::jthread([&] { engine.terminate("enough"); }); });
  BOOST_TEST(eval("function spin() { started(); for (;;) try { for (;;); } catch {} } spin()") == "enough");
  BOOST_TEST(contains(errors.at(0).stack, "at spin (test.js:1:"));
  BOOST_TEST(!engine.evalString("1"));
  BOOST_TEST(global()->get("spin").isFunction());
  BOOST_TEST(global()->get("endless").isUndefined());
  engine.resume();
  BOOST_TEST(eval("1 + 1") == "2");
  BOOST_TEST(errors.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_stopped_scripts_microtasks_do_not_run_after_a_restart) {
  sebind::object_(global()).function("stop", [&] { engine.terminate("enough"); });
  eval("async function fail() { await 0; throw 'stale'; }");
  BOOST_TEST(eval("fail(); Promise.resolve().then(fail); stop(); for (;;);") == "enough");
  engine.start();
  BOOST_TEST(eval("1") == "1");
  BOOST_TEST(errors.size() == 1U);
}

BOOST_AUTO_TEST_CASE(console_substitutes_and_never_throws) {
  const LogCapture log;
  eval("console.log('%s is %d%', 'it', 0.1, null, [1, 2], Object.create(null)); console.warn(Symbol('s'), 2n ** 64n)");
  eval("console.assert(true, 'no'); console.assert(0, 'a %s', 'b')");
  BOOST_TEST(log.text ==
             "JS: it is 0.1% null 1,2 [object Object]\nJS: [WARN]: Symbol(s) 18446744073709551616\n"
             "JS: [ERROR]: Assertion failed: a b\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(objects, Engine)

BOOST_AUTO_TEST_CASE(values_do_not_convert_unless_forced) {
  BOOST_TEST(se::Value(true).toInt32() == 1);
  BOOST_TEST(se::Value(-1).toUint32() == 0xFFFFFFFFU);
  BOOST_TEST(se::Value(0x1p32 + 5.9).toInt32() == 5);
  BOOST_TEST(se::Value(static_cast<se::Object*>(nullptr)).isNull());
  BOOST_TEST(errorOf([] { se::Value("7").toNumber(); }) == "expected a number, not a string");
  BOOST_TEST(se::Value(1e21).toStringForce() == "1e+21");
  BOOST_TEST(value("'a\\0é'").toString() == std::string("a\0é", 4));
}

BOOST_AUTO_TEST_CASE(a_moved_object_leaves_undefined) {
  se::ValueArray values{value("[1]"), {}};
  values[1] = std::move(values[0]);
  const se::Value taken(std::move(values[1]));
  BOOST_TEST((values[0].isUndefined() && values[1].isUndefined()));
  BOOST_TEST(taken.toStringForce() == "1");
}

BOOST_AUTO_TEST_CASE(static_bytes_need_no_release) {
  static std::array<std::uint8_t, 2> bytes{4, 2};
  global()->setProperty("b", se::Value::adopt(se::Object::createExternalArrayBufferObject(bytes.data(), 2, nullptr)));
  BOOST_TEST(eval("const text = new Uint8Array(b).join(); b = null; forceGC(); text") == "4,2");
}

BOOST_AUTO_TEST_CASE(long_text_crosses_whole) {
  for (const std::string& text : {std::string(1 << 20, 'x'), std::string(1 << 20, 'x') + "é"}) {
    sebind::object_(global()).function("text", [&] { return text; });
    BOOST_TEST((value("text()").toString() == text));
  }
}

BOOST_AUTO_TEST_CASE(properties_tell_absent_from_undefined) {
  const se::HandleObject object(se::Object::createJSONObject(R"({"a": 1, "b": [true, "x"]})"));
  se::Value found(1);
  BOOST_TEST(!object->getProperty("c", &found));
  BOOST_TEST(found.isUndefined());
  object->setProperty("c", se::Value());
  BOOST_TEST(object->getProperty("c", &found));
  object->deleteProperty("a");
  std::vector<std::string> keys;
  object->getAllKeys(&keys);
  BOOST_TEST((keys == std::vector<std::string>{"b", "c"}));
  BOOST_TEST(object->get("b").toObject()->getArrayElement(1, &found));
  BOOST_TEST(found.toString() == "x");
  BOOST_TEST(se::Object::createJSONObject("{") == nullptr);
}

BOOST_AUTO_TEST_CASE(typed_arrays_are_copied_in_and_lent_out) {
  std::array<float, 2> floats{1.5F, 2.5F};
  const se::HandleObject array(se::Object::createTypedArray(se::Object::TypedArrayType::FLOAT32, floats.data(), 8));
  floats[0] = 0;
  global()->setProperty("floats", se::Value(array));
  BOOST_TEST(eval("floats.constructor.name + floats") == "Float32Array1.5,2.5");

  const se::Value view = value("new Uint8Array([1, 2, 3]).subarray(1)");
  std::uint8_t* bytes = nullptr;
  std::size_t size = 0;
  BOOST_TEST(view.toObject()->getTypedArrayData(&bytes, &size));
  BOOST_TEST((std::vector(bytes, bytes + size) == std::vector<std::uint8_t>{2, 3}));
  BOOST_TEST((view.toObject()->getTypedArrayType() == se::Object::TypedArrayType::UINT8));
  BOOST_TEST(!view.toObject()->getArrayBufferData(&bytes, &size));
}

BOOST_AUTO_TEST_CASE(call_reports_a_throw_and_invoke_raises_it) {
  const se::Value function =
      value("(function (n) { 'use strict'; if (!n) throw new Error('zero'); return typeof this })");
  se::Value result;
  BOOST_TEST(function.toObject()->call({se::Value(1)}, nullptr, &result));
  BOOST_TEST(result.toString() == "undefined");
  BOOST_TEST(!function.toObject()->call({se::Value(0)}, nullptr));
  BOOST_TEST(errorOf([&] { function.toObject()->invoke({se::Value(0)}); }) == "Error: zero");
  BOOST_TEST(errors.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_getter_that_throws_under_a_native_function_reaches_its_caller) {
  sebind::object_(global()).function("read", [](se::Object* object) { return object->get("x"); });
  BOOST_TEST(eval("const e = {}; try { read({ get x() { throw e; } }); } catch (caught) { caught === e }") == "true");
}

BOOST_AUTO_TEST_CASE(a_lazy_property_is_made_once_and_only_if_read) {
  int made = 0;
  for (const char* name : {"read", "replaced"}) global()->defineLazyProperty(name, [&] { return se::Value(++made); });
  BOOST_TEST(eval("replaced = 'mine'; [read, read, replaced, delete read]") == "1,1,mine,true");
  BOOST_TEST(made == 1);
}

BOOST_AUTO_TEST_CASE(throw_exception_reaches_the_caller_of_that_native_function_alone) {
  sebind::object_(global()).function("fine", [] { return 1; }).function("fail", [&](se::Object* then) {
    engine.throwException("refused");
    then->invoke({});
  });
  BOOST_TEST(eval("var n; try { fail(() => (n = fine())); } catch (error) { error.message + n }") == "refused1");
  BOOST_TEST(eval("try { fail(() => null.x); } catch {} fine()") == "1");
}

BOOST_AUTO_TEST_CASE(a_message_that_is_too_long_for_a_string_is_cut) {
  sebind::object_(global()).function("fail", [] { throw std::runtime_error(std::string(1 << 29, 'x')); });
  BOOST_TEST(eval("try { fail(); } catch (error) { error.message[0] }") == "x");
}

BOOST_AUTO_TEST_SUITE_END()
