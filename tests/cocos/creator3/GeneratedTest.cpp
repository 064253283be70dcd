// What Creator 3's generators lean on, and the conversions that are its own.

#include "bindings/jswrapper/SeApi.h"
#include "bindings/manual/jsb_conversions.h"
#include "tests/runtime/script/Engine.h"

using namespace jsb::testing;

namespace {

struct Price {
  static inline int alive = 0;

  Price() { ++alive; }
  Price(const Price& other) : cents(other.cents) { ++alive; }
  Price& operator=(const Price&) = default;
  ~Price() { --alive; }

  int cents = 0;
};

struct Offer : cc::RefCounted {
  Price price;
};

struct Receipt {
  std::unique_ptr<int> number = std::make_unique<int>(7);
};

}  // namespace

static bool nativevalue_to_se(const Receipt& from, se::Value& to, se::Object* context) {
  return nativevalue_to_se(*from.number, to, context);
}

JSB_REGISTER_OBJECT_TYPE(Price);
JSB_REGISTER_OBJECT_TYPE(Offer);

template <>
bool sevalue_to_native(const se::Value& from, Price* to, se::Object* context) {
  se::Value field;
  return from.toObject()->getProperty("cents", &field, true) && sevalue_to_native(field, &to->cents, context);
}

namespace {

bool offerPrice(se::State& s) {
  auto* offer = SE_THIS_OBJECT<Offer>(s);
  const bool ok = nativevalue_to_se(offer->price, s.rval(), s.thisObject());
  SE_HOLD_RETURN_VALUE(offer->price, s.thisObject(), s.rval());
  return ok;
}

bool offerSetPrice(se::State& s) {
  HolderType<Price, true> price = {};
  if (!sevalue_to_native(s.args()[0], &price, s.thisObject())) return false;
  return SE_THIS_OBJECT<Offer>(s)->price = price.value(), true;
}

/// A result by value.
template <class T>
bool giveCopy(se::State& s) {
  if (!nativevalue_to_se(ccnew T(), s.rval(), s.thisObject())) return false;
  s.rval().toObject()->getPrivateObject()->tryAllowDestroyInGC();
  return true;
}

struct Generated : Engine {
  Generated() {
    using Flag = se::PropertyAttribute;
    se::Class* offer = se::Class::create(
        "Offer", global(), nullptr,
        [](se::State& s) {
          return s.thisObject()->setPrivateObject(JSB_MAKE_PRIVATE_OBJECT_WITH_INSTANCE(new Offer)), true;
        },
        nullptr);
    offer->defineStaticProperty("marker", se::Value(true), Flag::READ_ONLY | Flag::DONT_ENUM | Flag::DONT_DELETE);
    offer->defineProperty({"price", "cost"}, offerPrice, offerSetPrice);
    offer->defineStaticFunction("free", giveCopy<Price>);
    offer->defineStaticFunction("place", giveCopy<cc::Vec2>);
    offer->install();
    JSBClassType::registerClass<Offer>(offer);

    se::Class* price = se::Class::create({"Offer", "Price"}, global(), nullptr, nullptr);
    price->defineProperty(
        "cents", [](se::State& s) { return nativevalue_to_se(SE_THIS_OBJECT<Price>(s)->cents, s.rval()); },
        [](se::State& s) { return sevalue_to_native(s.args()[0], &SE_THIS_OBJECT<Price>(s)->cents); });
    price->install();
    JSBClassType::registerClass<Price>(price);
  }
  ~Generated() {
    engine.cleanup();
    BOOST_TEST(Price::alive == 0);
  }

  template <class T>
  void echo(const char* name) {
    sebind::object_(global()).function(name, [](const T& given) { return given; });
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(generated, Generated)

BOOST_AUTO_TEST_CASE(a_static_value_has_its_attributes) {
  BOOST_TEST(eval("Object.values(Object.getOwnPropertyDescriptor(Offer, 'marker'))") == "true,false,false,false");
}

BOOST_AUTO_TEST_CASE(a_class_goes_where_its_path_leads) {
  BOOST_TEST(eval("Offer.free() instanceof Offer.Price") == "true");
  BOOST_CHECK_THROW(se::Class::create({"Absent", "Price"}, global(), nullptr, nullptr), se::TypeError);
}

BOOST_AUTO_TEST_CASE(a_member_is_the_original_and_keeps_its_owner) {
  BOOST_TEST(eval("var offer = new Offer(); offer.price = { cents: 5 }; offer.cost.cents += 2; offer.price.cents") ==
             "7");
  BOOST_TEST(eval("var price = offer.price; offer = null; forceGC(); price.cents") == "7");
  BOOST_TEST(Price::alive == 1);
}

BOOST_AUTO_TEST_CASE(a_result_by_value_belongs_to_the_script) {
  BOOST_TEST(eval("Offer.free(); forceGC(); JSON.stringify(Offer.place())") == R"({"x":0,"y":0})");
  BOOST_TEST(Price::alive == 0);
}

BOOST_AUTO_TEST_CASE(an_intrusive_pointer_and_a_script_share_an_object) {
  cc::IntrusivePtr<Offer> offer = new Offer;
  se::Value handle;
  BOOST_TEST(native_ptr_to_seval(offer.get(), &handle));
  BOOST_TEST(offer->getRefCount() == 2U);
  Offer* raw = nullptr;
  BOOST_TEST((seval_to_native_ptr<Offer*>(handle, &raw) && raw == offer));
  offer = nullptr;
  BOOST_TEST((sevalue_to_native(handle, &offer) && offer == handle.toObject()->getPrivateInstrusivePtr<Offer>()));
}

BOOST_AUTO_TEST_CASE(an_overload_serves_a_call_with_no_context_and_a_callback) {
  const Receipt receipt;
  se::Value converted;
  BOOST_TEST((nativevalue_to_se(receipt, converted) && converted.toInt32() == 7));
  std::function<int(const Receipt&)> callback;
  BOOST_TEST((sevalue_to_native(value("(number) => number + 1"), &callback) && callback(receipt) == 8));
}

BOOST_AUTO_TEST_CASE(bytes_come_from_any_buffer_and_go_to_a_typed_array) {
  echo<std::vector<std::uint8_t>>("bytes");
  echo<std::vector<std::int8_t>>("signed");
  echo<cc::Data>("data");
  BOOST_TEST(eval("[bytes([1]), signed([1]), data(new Uint8Array(1))].map((one) => one.constructor.name)") ==
             "Uint8Array,Int8Array,ArrayBuffer");
  BOOST_TEST(eval("[new ArrayBuffer(2), null, Uint16Array.of(258), [3, 4]].map((one) => bytes(one)).join('|')") ==
             "0,0||2,1|3,4");
  BOOST_TEST(contains(eval("bytes('text')"), "must be an array, a typed array or an ArrayBuffer"));
  sebind::object_(global()).function("fill", [](float* numbers) { numbers[1] = 2.5F; });
  BOOST_TEST(eval("const numbers = new Float32Array(2); fill(numbers); numbers") == "0,2.5");
}

BOOST_AUTO_TEST_CASE(null_is_an_empty_string_or_list) {
  echo<std::string>("text");
  echo<std::vector<int>>("list");
  echo<std::optional<int>>("maybe");
  BOOST_TEST(eval("JSON.stringify([text(null), list(undefined), typeof maybe(null)])") == R"(["",[],"undefined"])");
  std::string text = "earlier";
  BOOST_TEST((sevalue_to_native(se::Value::Null, &text) && text.empty()));
}

BOOST_AUTO_TEST_CASE(tuples_arrays_variants_and_number_keys_convert) {
  echo<std::tuple<int, std::string>>("pair");
  echo<std::array<std::uint8_t, 3>>("key");
  sebind::object_(global()).function("table", [] {
    return std::map<int, ccstd::variant<ccstd::monostate, bool>>{{1, true}, {2, {}}};
  });
  BOOST_TEST(eval("JSON.stringify([pair([1, 'a']), [...key([7])], table()])") ==
             R"([[1,"a"],[7,0,0],{"1":true,"2":null}])");
}

BOOST_AUTO_TEST_CASE(a_class_with_no_constructor_gets_the_default_one) {
  struct Bare {};
  sebind::class_<Bare>("Bare").install(global());
  BOOST_TEST(eval("new Bare() instanceof Bare") == "true");
}

BOOST_AUTO_TEST_SUITE_END()
