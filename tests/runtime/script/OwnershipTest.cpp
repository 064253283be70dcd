// Cocos' macro style, and who frees what. The sanitizer build makes these tests see leaks and double frees too.

#include "tests/runtime/script/Engine.h"

using namespace jsb::testing;

namespace {

struct Crate {
  static inline int alive = 0;
  static inline int finalized = 0;

  explicit Crate(int initial) : weight(initial) { ++alive; }
  Crate(const Crate&) = delete;
  ~Crate() { --alive; }

  int weight;
  se::Object* keptCallback = nullptr;
};

se::Class* crateClass = nullptr;

bool crateFinalize(se::State& s) {
  auto* crate = static_cast<Crate*>(s.nativeThisObject());
  if (crate->keptCallback != nullptr) crate->keptCallback->unroot();
  SAFE_DEC_REF(crate->keptCallback);
  ++Crate::finalized;
  delete crate;
  return true;
}
SE_BIND_FINALIZE_FUNC(crateFinalize)

bool crateConstruct(se::State& s) {
  std::int32_t weight = 0;
  SE_PRECONDITION2(s.args().size() == 1 && seval_to_int32(s.args()[0], &weight), false, "Crate takes %d number", 1);
  s.thisObject()->setPrivateData(new Crate(weight));
  return true;
}
SE_BIND_CTOR(crateConstruct, crateClass, crateFinalize)

bool crateSubclassConstruct(se::State& s) { return crateConstruct(s); }
SE_BIND_SUB_CLS_CTOR(crateSubclassConstruct, crateClass, crateFinalize)

bool crateWeight(se::State& s) { return int32_to_seval(static_cast<Crate*>(s.nativeThisObject())->weight, &s.rval()); }
SE_BIND_PROP_GET(crateWeight)

bool crateSetWeight(se::State& s) {
  return seval_to_int32(s.args()[0], &static_cast<Crate*>(s.nativeThisObject())->weight);
}
SE_BIND_PROP_SET(crateSetWeight)

bool crateKeep(se::State& s) {
  se::Object*& kept = static_cast<Crate*>(s.nativeThisObject())->keptCallback = s.args()[0].toObject();
  SAFE_INC_REF(kept);
  kept->root();
  return true;
}
SE_BIND_FUNC(crateKeep)

bool crateMake(se::State& s) { return native_ptr_to_seval<Crate>(new Crate(9), &s.rval()); }
SE_BIND_FUNC(crateMake)

bool registerCrate(se::Object* global) {
  crateClass = se::Class::create("Crate", global, nullptr, _SE(crateConstruct));
  crateClass->defineFunction("ctor", _SE(crateSubclassConstruct));
  crateClass->defineFunction("keep", _SE(crateKeep));
  crateClass->defineProperty("weight", _SE(crateWeight), _SE(crateSetWeight));
  crateClass->defineStaticFunction("make", _SE(crateMake));
  crateClass->defineFinalizeFunction(_SE(crateFinalize));
  JSBClassType::registerClass<Crate>(crateClass);
  return crateClass->install();
}

struct Crates : Engine {
  Crates() {
    Crate::finalized = 0;
    registerCrate(global());
  }
  ~Crates() {
    engine.cleanup();
    BOOST_TEST(Crate::alive == 0);
    BOOST_TEST(se::NativePtrToObjectMap::size() == 0U);
  }

  int aliveAfterCollection() {
    engine.garbageCollect();
    return Crate::alive;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(ownership, Crates)

BOOST_AUTO_TEST_CASE(the_macros_bind_a_class) {
  BOOST_TEST(eval("const c = new Crate(2); c.weight += 3; [c.weight, c instanceof Crate, Crate.make().weight]") ==
             "5,true,9");
  BOOST_TEST(eval("class Big extends Crate { _ctor(n) { this.twice = n * 2; } } new Big(4).twice") == "8");
  BOOST_TEST(eval("const o = Object.create(Crate.prototype); o.ctor(6); o.weight") == "6");
  BOOST_TEST(eval("Crate(1)") == "TypeError: Crate must be called with new");
}

BOOST_AUTO_TEST_CASE(returning_false_only_logs) {
  const LogCapture log;
  BOOST_TEST(eval("typeof new Crate('heavy')") == "object");
  BOOST_TEST(log.text == "Crate takes 1 number\nthe native function Crate failed\n");
}

BOOST_AUTO_TEST_CASE(each_finalizer_runs_once_at_collection_or_cleanup) {
  eval("var kept = new Crate(0); for (let i = 0; i < 100; i++) { new Crate(i); Crate.make(); }");
  BOOST_TEST(aliveAfterCollection() == 1);
  BOOST_TEST(Crate::finalized == 200);
  engine.start();
  BOOST_TEST(Crate::finalized == 201);
}

BOOST_AUTO_TEST_CASE(a_root_keeps_the_object_and_a_reference_only_its_handle) {
  se::Object* object = nullptr;
  {
    const se::Value made = value("new Crate(1)");
    object = made.toObject();
    object->incRef();
    object->root();
  }
  BOOST_TEST(aliveAfterCollection() == 1);
  object->unroot();
  BOOST_TEST(aliveAfterCollection() == 0);
  BOOST_TEST(object->getRefCount() == 1U);
  BOOST_TEST(!object->setProperty("gone", se::Value(1)));
  object->decRef();
}

BOOST_AUTO_TEST_CASE(a_value_roots_only_when_told_to) {
  se::Value rooting = value("new Crate(1)");
  const se::Value weak(rooting.toObject());
  BOOST_TEST(aliveAfterCollection() == 1);
  rooting.setUndefined();
  BOOST_TEST(aliveAfterCollection() == 0);
}

BOOST_AUTO_TEST_CASE(a_handle_object_adopts_and_roots) {
  {
    const se::HandleObject holder(se::Object::createPlainObject());
    BOOST_TEST(holder->getRefCount() == 1U);
    BOOST_TEST(holder->isRooted());
    holder->setProperty("crate", value("new Crate(1)"));
    BOOST_TEST(aliveAfterCollection() == 1);
  }
  BOOST_TEST(aliveAfterCollection() == 0);
}

BOOST_AUTO_TEST_CASE(a_new_object_is_safe_until_its_scope_ends) {
  {
    const se::AutoHandleScope scope;
    se::Object* unrooted = se::Object::createPlainObject();
    unrooted->setProperty("crate", value("new Crate(1)"));
    BOOST_TEST(!unrooted->isRooted());
    BOOST_TEST(aliveAfterCollection() == 1);
  }
  BOOST_TEST(aliveAfterCollection() == 0);
}

BOOST_AUTO_TEST_CASE(an_attached_object_lives_as_long_as_its_owner) {
  se::Value owner = value("new Crate(1)");
  const se::Value attached(value("new Crate(2)").toObject());
  owner.toObject()->attachObject(attached.toObject());
  owner.toObject()->attachObject(attached.toObject());
  attached.toObject()->attachObject(owner.toObject());
  BOOST_TEST(owner.toObject()->detachObject(attached.toObject()));
  BOOST_TEST(aliveAfterCollection() == 2);
  owner.setUndefined();
  BOOST_TEST(aliveAfterCollection() == 0);
}

BOOST_AUTO_TEST_CASE(a_finalizer_may_release_what_its_object_kept) {
  eval("new Crate(1).keep(new Crate(2)); var last = new Crate(3); last.keep(() => {})");
  BOOST_TEST(aliveAfterCollection() == 2);
  BOOST_TEST(aliveAfterCollection() == 1);
}

BOOST_AUTO_TEST_CASE(a_collected_object_is_finalized_before_the_next_native_function) {
  sebind::object_(global()).function("finalized", [] { return Crate::finalized; });
  const char* script =
      "Crate.make(); for (let i = 0; i < 99 && !finalized(); i++) new ArrayBuffer(2 ** 28); finalized()";
  BOOST_TEST(eval(script) == "1");
}

BOOST_AUTO_TEST_CASE(cleanup_finishes_whatever_its_hooks_and_finalizers_throw) {
  const LogCapture log;
  int native = 0;
  const se::Value thrower = value("({})");
  thrower.toObject()->setPrivateData(&native);
  thrower.toObject()->setFinalizer([](se::State&) -> bool { throw 1; });
  eval("var kept = new Crate(1)");
  engine.addBeforeCleanupHook([] { throw std::logic_error("no"); });
  engine.cleanup();
  BOOST_TEST(Crate::finalized == 1);
  BOOST_TEST(log.text == "a cleanup hook threw: no\na finalizer threw something that is no std::exception\n");
}

BOOST_AUTO_TEST_CASE(what_a_finalizer_makes_during_cleanup_is_cleaned_up_too) {
  int native = 0;
  se::Value made;
  const se::Value last = value("({})");
  last.toObject()->setPrivateData(&native);
  last.toObject()->setFinalizer([&](se::State&) {
    BOOST_TEST(contains(eval("forceGC()"), "belongs to the VM from before"));
    return native_ptr_to_seval<Crate>(new Crate(1), &made);
  });
  engine.cleanup();
  BOOST_TEST(Crate::finalized == 1);
  BOOST_TEST(made.toObject()->getPrivateData() == nullptr);
}

BOOST_AUTO_TEST_CASE(a_pointer_has_one_script_object) {
  const se::Value made = value("new Crate(1)");
  Crate* crate = nullptr;
  BOOST_TEST(seval_to_native_ptr(made, &crate));
  se::Value again;
  bool wasKnown = false;
  native_ptr_to_seval<Crate>(crate, &again, &wasKnown);
  BOOST_TEST((wasKnown && again.toObject()->strictEquals(made.toObject())));
  BOOST_TEST(se::NativePtrToObjectMap::find(crate)->second == made.toObject());
  BOOST_TEST(!seval_to_native_ptr(value("({})"), &crate));
}

BOOST_AUTO_TEST_CASE(a_rooted_conversion_lasts_until_cleanup) {
  se::Value made;
  native_ptr_to_rooted_seval<Crate>(new Crate(1), &made);
  made.setUndefined();
  BOOST_TEST(aliveAfterCollection() == 1);
}

BOOST_AUTO_TEST_CASE(cleared_private_data_is_not_finalized) {
  const se::Value made = value("new Crate(1)");
  const std::unique_ptr<Crate> mine(static_cast<Crate*>(made.toObject()->getPrivateData()));
  made.toObject()->clearPrivateData();
  BOOST_TEST(se::Object::getObjectWithPtr(mine.get()) == nullptr);
  engine.cleanup();
  BOOST_TEST(Crate::finalized == 0);
}

BOOST_AUTO_TEST_CASE(a_value_that_outlives_cleanup_does_nothing) {
  const se::Value function = value("() => 1");
  engine.start();
  BOOST_TEST(!function.toObject()->call({}, nullptr));
  global()->setProperty("stale", function);
  BOOST_TEST(eval("typeof stale") == "undefined");
}

BOOST_AUTO_TEST_CASE(a_collected_function_frees_what_it_captured) {
  const auto captured = std::make_shared<int>();
  sebind::object_().function("f", [captured] { return *captured; });
  BOOST_TEST(captured.use_count() > 1);
  engine.garbageCollect();
  BOOST_TEST(captured.use_count() == 1);
}

BOOST_AUTO_TEST_SUITE_END()
