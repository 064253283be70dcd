// A binding in the style of Creator 2's generator, with Cocos' own include paths.

#include "base/CCScheduler.h"
#include "cocos/scripting/js-bindings/jswrapper/SeApi.h"
#include "cocos2d.h"
#include "scripting/js-bindings/manual/jsb_conversions.hpp"
#include "tests/runtime/script/Engine.h"

using namespace jsb::testing;
USING_NS_CC;

namespace {

int banners = 0;
se::Class* bannerClass = nullptr;

struct Banner {
  Banner() { ++banners; }
  Banner(const Banner&) = delete;
  ~Banner() { --banners; }
};

struct Counted : Ref {
  Banner banner;
};

bool bannerFinalize(se::State& s) {
  CCLOGINFO("finalizing %p", s.nativeThisObject());
  const auto made = se::NonRefNativePtrCreatedByCtorMap::find(s.nativeThisObject());
  if (made == se::NonRefNativePtrCreatedByCtorMap::end()) return true;
  se::NonRefNativePtrCreatedByCtorMap::erase(made);
  delete static_cast<Banner*>(s.nativeThisObject());
  return true;
}
SE_BIND_FINALIZE_FUNC(bannerFinalize)

bool bannerConstruct(se::State& s) {
  CC_UNUSED bool ok = true;
  auto* banner = new Banner;
  s.thisObject()->setPrivateData(banner);
  se::NonRefNativePtrCreatedByCtorMap::emplace(banner);
  return true;
}
SE_BIND_CTOR(bannerConstruct, bannerClass, bannerFinalize)

void needPositive(int number) { SE_PRECONDITION2_VOID(number > 0, "%d is not positive", number); }

struct Creator2 : Engine {
  std::string json(const se::Value& converted) {
    global()->setProperty("converted", converted);
    return eval("JSON.stringify(converted)");
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(creator2, Creator2)

BOOST_AUTO_TEST_CASE(a_finalizer_deletes_only_what_its_constructor_made) {
  const LogCapture log;
  Banner shared;
  bannerClass = se::Class::create("Banner", global(), nullptr, _SE(bannerConstruct));
  bannerClass->defineFinalizeFunction(_SE(bannerFinalize));
  bannerClass->defineStaticFunction(
      "shared", [&](se::State& s) { return native_ptr_to_seval<Banner>(&shared, bannerClass, &s.rval()); });
  bannerClass->install();
  eval("new Banner(); Banner.shared(); 0");
  BOOST_TEST(banners == 2);
  engine.cleanup();
  JSBClassType::destroy();
  BOOST_TEST(banners == 1);
  BOOST_TEST(log.text.empty());
}

BOOST_AUTO_TEST_CASE(a_script_object_holds_one_reference_to_a_ref) {
  se::Class* cls = se::Class::create("Counted", global(), nullptr, nullptr);
  cls->defineFinalizeFunction(
      [](se::State& s) { return static_cast<Counted*>(s.nativeThisObject())->release(), true; });
  auto* counted = new Counted;
  se::Value first;
  se::Value second;
  native_ptr_to_seval<Counted>(counted, cls, &first);
  native_ptr_to_seval<Counted>(counted, cls, &second);
  BOOST_TEST(counted->getReferenceCount() == 2U);
  CC_SAFE_RELEASE_NULL(counted);
  engine.cleanup();
  BOOST_TEST(banners == 0);
}

BOOST_AUTO_TEST_CASE(vectors_sizes_and_colours_cross_as_plain_objects) {
  se::Value back;
  Vec2 point(1, 1);
  Color4B colour;
  Mat4 matrix;
  std::vector<Vec2> points;
  BOOST_TEST((!seval_to_Vec2(value("({ x: 1, y: '2' })"), &point) && point == Vec2::ZERO));
  BOOST_TEST((seval_to_std_vector_Vec2(value("[{ x: 1, y: 2.5 }]"), &points) && points.at(0) == Vec2(1, 2.5F)));
  BOOST_TEST((seval_to_Color4B(value("({ r: 255, g: 256, b: 2, a: 3 })"), &colour) && colour == Color4B(255, 0, 2, 3)));
  BOOST_TEST((Rect_to_seval(Rect(1, 2, 3, 4), &back) && json(back) == R"({"x":1,"y":2,"width":3,"height":4})"));
  BOOST_TEST((Size_to_seval({5, 6}, &back) && json(back) == R"({"width":5,"height":6})"));
  BOOST_TEST(seval_to_Mat4(value("Float32Array.from({ length: 16 }, (_, i) => i)"), &matrix));
  BOOST_TEST((Mat4_to_seval(matrix, &back) && json(back) == "[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]"));
}

BOOST_AUTO_TEST_CASE(a_map_with_whole_numbers_as_keys_skips_the_others) {
  ValueMapIntKey map;
  se::Value back;
  BOOST_TEST(seval_to_ccvaluemapintkey(value("({ 2: ['a', true], x: 1, '3x': 1 })"), &map));
  BOOST_TEST(Value(map).getDescription() == "{2: [a, true]}");
  BOOST_TEST((ccvalue_to_seval(Value(Value(map).asIntKeyMap()), &back) && json(back) == R"({"2":["a",true]})"));
}

BOOST_AUTO_TEST_CASE(the_logging_macros_reach_the_log) {
  const LogCapture captured;
  CCLOG("%d coins", 5);
  cocos2d::log("plain");
  needPositive(-1);
  BOOST_TEST(captured.text == "5 coins\nplain\n-1 is not positive\n");
}

BOOST_AUTO_TEST_CASE(a_class_gets_extend_once_the_engine_has_it) {
  eval("var sdk = { Ad: class {} }");
  BOOST_TEST(!jsb_set_extend_property("sdk", "Ad"));
  eval("var cc = { Class: { extend() {} } }");
  BOOST_TEST(jsb_set_extend_property("sdk", "Ad"));
  BOOST_TEST(eval("sdk.Ad.extend === cc.Class.extend") == "true");
}

BOOST_AUTO_TEST_SUITE_END()
