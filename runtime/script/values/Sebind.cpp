#include <jsb/sebind.h>

#include <algorithm>
#include <boost/core/demangle.hpp>

#include "runtime/base/Text.h"
#include "runtime/script/Limits.h"
#include "runtime/script/values/Wrapper.h"

namespace sebind {

using jsb::concat;

Mismatch::Mismatch(const std::string& wanted, const se::Value& got)
    : TypeError(concat("must be ", wanted, ", not ", got.describeType())) {}

se::Value makeObject(std::initializer_list<std::pair<std::string_view, se::Value>> properties) {
  se::Value object = se::Value::adopt(se::Object::createPlainObject());
  for (const auto& [name, value] : properties) object.toObject()->defineOwnProperty(name, value);
  return object;
}

se::Object* Converter<se::Object*>::from(const se::Value& value) {
  if (!value.isObject() && !value.isNullOrUndefined()) throw Mismatch("an object", value);
  return value.toObject();
}

object_& object_::lazy(std::string_view name, std::function<se::Value()> make) {
  get()->defineLazyProperty(name, std::move(make));
  return *this;
}

object_& object_::define(std::string_view name, detail::Overload overload) {
  get()->defineFunction(name, detail::dispatch(qualify(name), {std::move(overload)}));
  return *this;
}

std::string object_::qualify(std::string_view name) const { return concat(_name, _name.empty() ? "" : ".", name); }

namespace detail {
namespace {

/// For a count of arguments that no overload takes.
std::string describeWrongCount(const std::vector<Overload>& overloads, std::size_t count) {
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  std::size_t most = 0;
  for (const Overload& overload : overloads) {
    fewest = std::min(fewest, overload.fewest);
    most = std::max(most, overload.most);
  }
  if (fewest < count && count < most) return "no overload takes " + jsb::countOf(count, "argument");
  std::string counts = concat(fewest, most == fewest + 1 ? " or " : " to ", most, " arguments");
  if (fewest == most) counts = jsb::countOf(most, "argument");
  if (most == std::numeric_limits<std::size_t>::max()) counts = "at least " + jsb::countOf(fewest, "argument");
  return concat("takes ", counts, ", not ", count);
}

/// A script object that so far borrowed its native one now keeps it.
void handOver(se::Object* object, std::shared_ptr<void> owner) {
  se::Wrapper& wrapper = se::Wrapper::of(object);
  if (wrapper.owner) return;
  wrapper.owner = std::move(owner);
  if (!wrapper.finalizer && wrapper.cls != nullptr) wrapper.finalizer = wrapper.cls->getFinalizer();
}

bool isInstanceOf(se::Object* object, const se::Class& cls) {
  if (object->getClass() == &cls) return true;
  const se::Value test = cls.getProto()->get("isPrototypeOf");
  return test.isFunction() && test.toObject()->invoke({se::Value(object)}, cls.getProto()).isTruthy();
}

}  // namespace

const se::Value& number(const se::Value& value) {
  if (!value.isNumber() && !value.isBoolean()) throw Mismatch("a number", value);
  return value;
}

std::uint32_t arrayLength(const se::Value& value) {
  std::uint32_t length = 0;
  if (!value.isObject() || !value.toObject()->getArrayLength(&length)) throw Mismatch("an array", value);
  if (length > se::kArrayLengthLimit) {
    throw se::RangeError(concat("an array of ", length, " elements is over the limit of ", se::kArrayLengthLimit));
  }
  return length;
}

std::vector<std::string> keys(const se::Value& value) {
  if (!value.isObject()) throw Mismatch("an object", value);
  std::vector<std::string> names;
  value.toObject()->getAllKeys(&names);
  return names;
}

void throwNotInstance(const std::type_info& type, const se::Value& value) {
  const se::Class* cls = se::Class::find(type);
  throw Mismatch("an instance of " + (cls != nullptr ? cls->getName() : boost::core::demangle(type.name())), value);
}

se::Value wrap(void* native, const std::type_info& type, std::shared_ptr<void> owner) {
  if (native == nullptr) return se::Value::Null;
  se::Class* cls = se::Class::find(type);
  se::Value known = se::Value::adopt(se::Object::getObjectWithPtr(native));
  // An object and its first member share an address.
  if (known.isObject() && (cls == nullptr || isInstanceOf(known.toObject(), *cls))) {
    if (owner) handOver(known.toObject(), std::move(owner));
    return known;
  }
  if (cls == nullptr) throw se::TypeError("no class is bound for " + boost::core::demangle(type.name()));

  se::Value object = se::Value::adopt(se::Object::createObjectWithClass(cls));
  if (owner) {
    object.toObject()->setPrivateData(std::move(owner));
  } else {
    object.toObject()->setPrivateData(native);
    object.toObject()->setFinalizer(nullptr);
  }
  if (known.isObject()) se::NativePtrToObjectMap::instance()[native] = known.toObject();
  return object;
}

Overload raw(se::NativeFunction function) {
  return {0, std::numeric_limits<std::size_t>::max(), [function = std::move(function)](Cursor& cursor) {
            cursor.isConverting = false;
            return function(cursor.state);
          }};
}

se::NativeFunction dispatch(std::string name, std::vector<Overload> overloads) {
  return [name = std::move(name), overloads = std::move(overloads)](se::State& state) {
    const std::size_t count = state.args().size();
    std::string problem;
    for (const Overload& overload : overloads) {
      if (count < overload.fewest || count > overload.most) continue;
      Cursor cursor{state};
      try {
        return overload.call(cursor);
      } catch (const Mismatch& mismatch) {
        if (!cursor.isConverting) throw se::TypeError(concat(name, ": a value ", mismatch.what()));
        problem = concat(cursor.taken == 0 ? "this" : concat("argument ", cursor.taken), ' ', mismatch.what());
      }
    }
    if (problem.empty()) problem = describeWrongCount(overloads, count);
    throw se::TypeError(concat(name, ": ", problem));
  };
}

void ClassPlan::addFunction(Place place, std::string_view name, Overload overload) {
  const auto isSame = [&](const Member& member) { return member.place == place && member.name == name; };
  auto member = std::find_if(_members.begin(), _members.end(), isSame);
  if (member == _members.end()) member = _members.insert(member, {place, std::string(name)});
  member->overloads.push_back(std::move(overload));
}

void ClassPlan::addProperty(Place place, std::string_view name, std::optional<Overload> getter,
                            std::optional<Overload> setter) {
  _members.push_back({place, std::string(name), {}, std::move(getter), std::move(setter)});
}

void ClassPlan::define(se::Class& cls, Member member) const {
  se::Object* owner = member.place == Place::Prototype ? cls.getProto() : cls.getConstructor();
  const std::string name = concat(_name, '.', member.name);
  if (!member.overloads.empty()) {
    owner->defineFunction(member.name, dispatch(name, std::move(member.overloads)));
    return;
  }
  const auto accessor = [&](const std::optional<Overload>& given) {
    return given ? dispatch(name, {*given}) : nullptr;
  };
  owner->defineProperty(member.name, accessor(member.getter), accessor(member.setter));
}

se::Class* ClassPlan::install(se::Object* ns) {
  se::NativeFunction constructor;
  if (!_constructors.empty()) {
    constructor = [make = dispatch("new " + _name, std::move(_constructors))](se::State& state) {
      return se::construct(state, nullptr, make, nullptr);
    };
  }
  se::Class* cls = se::Class::create(_name, ns, _parentProto.toObject(), std::move(constructor));
  for (Member& member : std::exchange(_members, {})) define(*cls, std::move(member));
  if (!_finalizers.empty()) {
    cls->defineFinalizeFunction([finalizers = std::move(_finalizers)](se::State& state) {
      for (const auto& finalize : finalizers) finalize(state.nativeThisObject());
      return true;
    });
  }
  cls->install();
  return cls;
}

}  // namespace detail
}  // namespace sebind
