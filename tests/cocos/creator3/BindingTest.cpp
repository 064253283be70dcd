// Bindings in the two styles of Creator 3, with Cocos' own include paths.

#include "bindings/sebind/sebind.h"
#include "cocos/bindings/manual/jsb_conversions.h"
#include "tests/runtime/script/Engine.h"

namespace cocos2d = cc;
using namespace jsb::testing;

namespace {

struct Chest {
  static inline int alive = 0;

  Chest() { ++alive; }
  Chest(const Chest&) = delete;
  ~Chest() { --alive; }

  int coins = 3;
};

struct Counted : cc::RefCounted {
  Chest chest;
};

bool chestCoins(se::State& s) {
  auto* chest = SE_THIS_OBJECT<Chest>(s);
  HolderType<int, false> coins;
  if (s.args().size() == 1 && sevalue_to_native(s.args()[0], &coins, s.thisObject())) chest->coins = coins.value();
  return nativevalue_to_se(chest->coins, s.rval(), nullptr);
}
SE_BIND_FUNC_AS_PROP_GET(chestCoins)
SE_BIND_FUNC_AS_PROP_SET(chestCoins)

void chestEmpty(void* chest) { static_cast<Chest*>(chest)->coins = 0; }
SE_BIND_FUNC_FAST(chestEmpty)

struct Creator3 : Engine {
  ~Creator3() {
    engine.cleanup();
    BOOST_TEST(Chest::alive == 0);
  }
};

}  // namespace

JSB_REGISTER_OBJECT_TYPE(Chest);

BOOST_FIXTURE_TEST_SUITE(creator3, Creator3)

BOOST_AUTO_TEST_CASE(a_script_object_owns_its_private_object) {
  se::Class* cls = se::Class::create("Chest", global(), nullptr, [](se::State& s) {
    s.args().empty() ? s.thisObject()->setPrivateObject(JSB_MAKE_PRIVATE_OBJECT(Chest))
                     : s.thisObject()->setPrivateData(new Chest);
    return true;
  });
  cls->defineProperty("coins", _SE(chestCoins_asGetter), _SE(chestCoins_asSetter));
  cls->defineFunction("empty", _SE(chestEmpty));
  cls->install();
  BOOST_TEST(eval("const a = new Chest(), b = new Chest(1); a.coins += 4; b.empty(); [a.coins, b.coins]") == "7,0");
  BOOST_TEST(value("a").toObject()->getPrivateSharedPtr<Chest>()->coins == 7);
  BOOST_TEST(Chest::alive == 2);
}

BOOST_AUTO_TEST_CASE(code_that_uses_the_constructor_map_deletes_for_itself) {
  const se::Value object = value("({})");
  auto* chest = new Chest;
  object.toObject()->setPrivateData(chest);
  se::NonRefNativePtrCreatedByCtorMap::emplace(chest);
  object.toObject()->setFinalizer([](se::State& s) { return delete static_cast<Chest*>(s.nativeThisObject()), true; });
  BOOST_TEST(object.toObject()->getTypedPrivateData<Chest>() == chest);
}

BOOST_AUTO_TEST_CASE(a_shared_pointer_parameter_shares_ownership) {
  std::shared_ptr<Chest> kept;
  Chest borrowed;
  sebind::class_<Chest>("Chest")
      .constructor<>()
      .staticFunction("keep", [&](std::shared_ptr<Chest>& chest) { kept = chest; })
      .staticFunction("borrow", [&] { return &borrowed; })
      .install(global());
  eval("Chest.keep(new Chest()); forceGC()");
  BOOST_TEST(kept->coins == 3);
  BOOST_TEST(contains(eval("Chest.keep(Chest.borrow())"), "must be an instance that the script owns"));
}

BOOST_AUTO_TEST_CASE(a_ref_counted_lives_until_both_sides_let_go) {
  sebind::class_<Counted>("Counted").constructor<>().install(global());
  auto* counted = sebind::fromValue<Counted*>(value("var counted = new Counted(); counted"));
  counted->addRef();
  eval("counted = null; forceGC()");
  BOOST_TEST(counted->getRefCount() == 1U);
  global()->setProperty("again", sebind::toValue(counted));
  counted->release();
  BOOST_TEST(Chest::alive == 1);
}

BOOST_AUTO_TEST_CASE(native_code_calls_scripts_with_typed_arguments) {
  sebind::object_(global()).function("join", [](const se::Value& function, const char* text, const se::Object* self) {
    return sebind::bindFunction<ccstd::string(const char*, int)>(function)(text, 1) +
           sebind::callFunction<ccstd::string>(function, text, 2) +
           sebind::callFunction<ccstd::string, const char*, int>(const_cast<se::Object*>(self), function, text, 3);
  });
  BOOST_TEST(eval("join(function (text, n) { return text + n + (this.mark ?? ''); }, 'a', { mark: '!' })") ==
             "a1a2a3!");
}

BOOST_AUTO_TEST_CASE(the_value_types_are_parameters_and_results) {
  sebind::object_(global())
      .function("around",
                [](const cocos2d::Vec2& at, cc::Size size) { return cc::Rect(at.x, at.y, size.width, size.height); })
      .function("same", [](const cc::Mat4& matrix) { return matrix; });
  BOOST_TEST(eval("Object.values(around({ x: 1, y: 2 }, { width: 3, height: 4 }))") == "1,2,3,4");
  BOOST_TEST(eval("around({ x: 1 }, {})") ==
             "TypeError: around: argument 1 must be an object with the number y, not an object");
  BOOST_TEST(eval("same(same(Array.from({ length: 16 }, (_, i) => i))).m09") == "9");
}

BOOST_AUTO_TEST_SUITE_END()
