#include "tests/runtime/script/Engine.h"

using namespace jsb::testing;

namespace shapes {

struct Point {
  double x = 0;
};

struct Shape {
  static inline int alive = 0;

  explicit Shape(std::string given = "shape") : name(std::move(given)) { ++alive; }
  Shape(const Shape& other) : Shape(other.name) {}
  Shape& operator=(const Shape&) = default;
  virtual ~Shape() { --alive; }
  std::string describe() const { return "a " + name; }
  Shape& rename(const std::string& given) noexcept { return name = given, *this; }

  std::string name;
};

struct Padding {
  virtual ~Padding() = default;
  int filler = 0;
};

struct Circle : Padding, Shape {
  explicit Circle(double given) : Shape("circle"), radius(given) {}
  double radius;
};

}  // namespace shapes

bool sevalue_to_native(const se::Value& from, shapes::Point* to, se::Object* context) {
  return from.isObject() && sevalue_to_native(from.toObject()->get("x"), &to->x, context);
}

bool nativevalue_to_se(const shapes::Point& from, se::Value& to, se::Object* /*context*/) {
  to = sebind::makeObject({{"x", se::Value(from.x)}});
  return true;
}

namespace {

using shapes::Circle;
using shapes::Shape;

struct Shapes : Engine {
  Shapes() {
    sebind::class_<Shape> shape("Shape");
    shape.constructor<>()
        .constructor<std::string>()
        .finalizer([this](Shape* finalized) { gone += finalized->name; })
        .function("describe", &Shape::describe)
        .function("rename", &Shape::rename)
        .function("same", [](Shape* self, const Shape& other) { return self == &other; })
        .function("count", [](se::State& s) { return s.rval().setUlong(s.args().size()), true; })
        .property("name", &Shape::name)
        .staticProperty(
            "alive", [] { return Shape::alive; }, nullptr)
        .staticFunction("circle",
                        [](double radius) -> std::unique_ptr<Shape> { return std::make_unique<Circle>(radius); })
        .staticFunction("borrow", [this] { return &borrowed; })
        .install(global());
    sebind::class_<Circle>("Circle", shape.prototype())
        .constructor([](sebind::ThisObject self, double radius) {
          self->setProperty("tag", se::Value("round"));
          return new Circle(radius);
        })
        .property(
            "diameter", [](const Circle& self) { return self.radius * 2; }, nullptr)
        .install(global());
  }
  ~Shapes() { engine.cleanup(); }

  std::string gone;
  Shape borrowed{"borrowed"};
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(classes, Shapes)

BOOST_AUTO_TEST_CASE(members_are_bound_from_their_signatures) {
  BOOST_TEST(eval("[new Shape().describe(), new Shape('box').name]") == "a shape,box");
  BOOST_TEST(eval("const s = new Shape(); s.name = 'x'; [s.rename('y') === s, s.name, s.same(s), s.count(1, 2)]") ==
             "true,y,true,2");
}

BOOST_AUTO_TEST_CASE(a_subclass_reaches_a_base_that_is_not_its_first) {
  BOOST_TEST(eval("const c = new Circle(2); [c.describe(), c.diameter, c.tag, c instanceof Shape]") ==
             "a circle,4,round,true");
  BOOST_TEST(eval("[c.rename('o') === c, Shape.circle(5).diameter]") == "true,10");
}

BOOST_AUTO_TEST_CASE(scripts_own_what_they_construct_and_borrow_raw_pointers) {
  eval("new Shape('made'); Shape.borrow(); Shape.circle(1); 0");
  engine.garbageCollect();
  BOOST_TEST(gone == "made");
  BOOST_TEST(eval("Shape.alive") == "1");
}

BOOST_AUTO_TEST_CASE(a_smart_pointer_to_a_borrowed_object_hands_it_over) {
  auto held = std::make_unique<Shape>("held");
  sebind::object_(global()).function("peek", [&] { return held.get(); }).function("take", [&] {
    return std::move(held);
  });
  BOOST_TEST(eval("var s = peek(); [take() === s, Shape.alive]") == "true,2");
  BOOST_TEST(eval("s = null; forceGC(); Shape.alive") == "1");
  BOOST_TEST(gone == "held");
}

BOOST_AUTO_TEST_CASE(clearing_a_first_member_leaves_its_owner_mapped) {
  sebind::class_<std::pair<Shape, int>>("Pair")
      .constructor<>()
      .function("first", [](std::pair<Shape, int>& self) -> Shape& { return self.first; })
      .install(global());
  const se::Value pair = value("var pair = new Pair(); pair");
  value("pair.first()").toObject()->clearPrivateData();
  BOOST_TEST(se::NativePtrToObjectMap::instance()[pair.toObject()->getPrivateData()] == pair.toObject());
}

BOOST_AUTO_TEST_CASE(type_errors_name_the_method_the_argument_and_the_type) {
  BOOST_TEST(eval("new Circle('big')") == "TypeError: new Circle: argument 1 must be a number, not a string");
  BOOST_TEST(eval("new Shape(1, 2)") == "TypeError: new Shape: takes 0 or 1 arguments, not 2");
  sebind::class_<shapes::Point>("Point")
      .constructor<>()
      .constructor([](int, int) { return new shapes::Point; })
      .install(global());
  BOOST_TEST(eval("new Point(1)") == "TypeError: new Point: no overload takes 1 argument");
  BOOST_TEST(eval("new Shape().same([])") ==
             "TypeError: Shape.same: argument 1 must be an instance of Shape, not an array");
  BOOST_TEST(eval("Reflect.get(Circle.prototype, 'diameter', new Shape())") ==
             "TypeError: Circle.diameter: this must be an instance of Circle, not an object");
  BOOST_TEST(eval("Shape.prototype.describe.call(undefined)") ==
             "TypeError: Shape.describe: this must be an instance of Shape, not an object");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(conversions, Engine)

BOOST_AUTO_TEST_CASE(containers_optionals_and_callbacks_cross_both_ways) {
  using Table = std::map<std::string, std::vector<int>>;
  sebind::object_(global())
      .function("echo", [](Table table) { return table; })
      .function("greet",
                [](const std::string& name, std::optional<int> n) { return name + std::to_string(n.value_or(-1)); })
      .function("twice", [](const std::function<int(int)>& f) { return f(f(1)); })
      .function("shift", [](const shapes::Point& point) { return shapes::Point{point.x + 1}; });
  BOOST_TEST(eval("JSON.stringify(echo(JSON.parse('{\"__proto__\":[1],\"a\":[2.9]}')))") ==
             R"({"__proto__":[1],"a":[2]})");
  BOOST_TEST(eval("[greet(null), greet(1.5, 2), twice((n) => n * 3), shift({ x: 1 }).x]") == "null-1,1.52,9,2");
  BOOST_TEST(eval("echo({ a: new Array(2 ** 31) })") ==
             "RangeError: an array of 2147483648 elements is over the limit of 16777216");
}

BOOST_AUTO_TEST_CASE(a_function_of_one_text_acts_alike_whatever_its_argument_is) {
  sebind::object_(global())
      .function("echo", [](std::string text) { return text; })
      .function("size", [](std::string_view text) { return text.size(); })
      .function("isEmpty", [](const std::string& text) { return text.empty(); })
      .function("fail", [](const std::string& text) { throw se::RangeError(text); });
  BOOST_TEST(eval(R"(['', 'a\0b', 'é', '世界', 'x'.repeat(1e5)].map((text) => [echo(text) === text, size(text)]))") ==
             "true,0,true,3,true,2,true,6,true,100000");
  BOOST_TEST(eval("[echo(1.5), size([10, 2]), isEmpty('') === true, isEmpty(null)]") == "1.5,4,true,false");
  BOOST_TEST(eval("fail('far')") == "RangeError: far");
  BOOST_TEST(contains(eval("echo()"), "takes 1 argument, not 0"));
}

BOOST_AUTO_TEST_CASE(native_exceptions_become_script_ones) {
  sebind::object_(global()).function("fail", [] { throw std::logic_error("broken"); });
  BOOST_TEST(eval("try { fail(); } catch (error) { `${error instanceof Error} ${error.message}` }") == "true broken");
}

BOOST_AUTO_TEST_CASE(creator_2s_conversions_judge_as_creator_2_does) {
  std::vector<int> list;
  std::map<std::string, std::string> map{{"old", "entry"}};
  float single = 1;
  double real = 1;
  std::int32_t integer = 77;
  long wide = 77;
  bool truth = true;
  BOOST_TEST((seval_to_std_vector_int(value("new Uint16Array([1, 2])"), &list) && list == std::vector{1, 2}));
  BOOST_TEST((seval_to_std_map_string_string(se::Value::Null, &map) && map.empty()));
  BOOST_TEST((!seval_to_float(value("NaN"), &single) && single == 0));
  BOOST_TEST((!seval_to_double(se::Value(true), &real) && real == 0));
  BOOST_TEST((!seval_to_int32(se::Value("x"), &integer) && integer == 0));
  BOOST_TEST((seval_to_int32(se::Value(true), &integer) && integer == 1));
  BOOST_TEST((!seval_to_long(se::Value(true), &wide) && wide == 0));
  BOOST_TEST((seval_to_boolean(se::Value(0.5), &truth) && !truth));
}

BOOST_AUTO_TEST_CASE(maps_sets_and_proxies_are_within_reach) {
  const se::HandleObject map(se::Object::createMapObject());
  const se::HandleObject set(se::Object::createSetObject());
  se::Value found;
  BOOST_TEST((map->setMapElement(se::Value(1), se::Value("one")) && map->setMapElement(se::Value(2), se::Value(set))));
  BOOST_TEST((map->getMapElement(se::Value(1), &found) && found.toString() == "one"));
  BOOST_TEST((map->removeMapElement(se::Value(1)) && map->getMapSize() == 1));
  BOOST_TEST(map->getAllElementsInMap().at(0).second.toObject()->isSet());
  BOOST_TEST((set->addSetElement(se::Value("a")) && set->isElementInSet(se::Value("a")) && set->getSetSize() == 1));
  BOOST_TEST(set->getAllElementsInSet().at(0).toString() == "a");
  BOOST_TEST((!set->setMapElement(found, found) && !map->addSetElement(found)));
  map->clearMap();
  BOOST_TEST((set->removeSetElement(se::Value("a")) && map->getMapSize() + set->getSetSize() == 0));

  const se::HandleObject target(
      se::Object::createProxyTarget(value("new Proxy({ a: 1 }, { get: () => 2 })").toObject()));
  BOOST_TEST(target->toStringExt() == "{a: 1}");
  const se::HandleObject date(se::Object::createObjectWithConstructor(value("Date").toObject(), {se::Value(5)}));
  BOOST_TEST((engine.callFunction(date.get(), "getTime", 0, nullptr, &found) && found.toInt32() == 5));
}

BOOST_AUTO_TEST_CASE(a_typed_array_over_part_of_a_buffer_stays_within_it) {
  const se::Value buffer = value("Uint16Array.of(1, 2, 3).buffer");
  const auto view = [&](std::size_t offset, std::size_t size) {
    return se::Value::adopt(se::Object::createTypedArrayWithBuffer(se::Object::TypedArrayType::UINT16,
                                                                   buffer.toObject(), offset, size))
        .toStringForce();
  };
  BOOST_TEST(view(2, 4) == "2,3");
  BOOST_TEST(view(2, 6) + view(1, 2) + view(8, 0) == "nullnullnull");
}

BOOST_AUTO_TEST_CASE(both_of_cocos_families_give_false_for_a_wrong_type) {
  float number = 0;
  std::vector<std::string> names;
  BOOST_TEST((seval_to_float(se::Value(1.5), &number) && number == 1.5F));
  BOOST_TEST(!seval_to_float(se::Value("1.5"), &number));
  BOOST_TEST(!seval_to_std_vector_string(value("['a', 1]"), &names));
  BOOST_TEST(sevalue_to_native(value("['a', 'b']"), &names, nullptr));
  se::Value back;
  BOOST_TEST(nativevalue_to_se(names, back, nullptr));
  BOOST_TEST(back.toStringForce() == "a,b");

  jsb::ValueMap map;
  jsb::Data data;
  BOOST_TEST(seval_to_ccvaluemap(value("({ list: [true, 'x'] })"), &map));
  BOOST_TEST(ccvalue_to_seval(map.at("list"), &back));
  BOOST_TEST(back.toStringForce() == "true,x");
  BOOST_TEST(seval_to_Data(value("Uint8Array.of(104, 105)"), &data));
  BOOST_TEST(data.view() == "hi");
}

BOOST_AUTO_TEST_SUITE_END()
