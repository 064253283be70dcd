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
  if (!accepts(value)) throw Mismatch("an object", value);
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

/// A script object that so far borrowed its native one now keeps it.
void handOver(se::Object* object, std::shared_ptr<void> owner) {
  se::Wrapper& wrapper = se::Wrapper::of(object);
  if (wrapper.owner) return;
  wrapper.owner = std::move(owner);
  if (!wrapper.finalizer && wrapper.cls != nullptr)
    wrapper.finalizer = static_cast<se::ClassRecord*>(wrapper.cls)->finalizer;
}

bool isInstanceOf(se::Object* object, const se::Class& cls) {
  if (object->getClass() == &cls) return true;
  const se::Value test = cls.getProto()->get("isPrototypeOf");
  return test.isFunction() && test.toObject()->invoke({se::Value(object)}, cls.getProto()).isTruthy();
}

}  // namespace

bool isList(const se::Value& value, bool orTyped) {
  return value.isObject() && (value.toObject()->isArray() || (orTyped && value.toObject()->isTypedArray()));
}

std::uint32_t arrayLength(const se::Value& value, bool orTyped) {
  if (!isList(value, orTyped)) throw Mismatch("an array", value);
  std::uint32_t length = 0;
  if (!value.toObject()->getArrayLength(&length)) length = value.toObject()->get("length").toUint32();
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

void keepOwnersOfResult(se::State& state) {
  if (state.rval().isObject()) keepOwners(state.rval(), state.thisObject(), state.args());
}

void keepOwners(const se::Value& borrowed, se::Object* self, const se::ValueArray& arguments) {
  se::Wrapper& result = se::Wrapper::of(borrowed.toObject());
  // Only the first time, or a shared object that a script holds would keep everything that ever returned it.
  if (result.native == nullptr || result.owner || result.finalizer || std::exchange(result.keepsOwners, true)) return;
  const auto keep = [&result](se::Object* owner) {
    if (owner != nullptr && owner != &result && owner->getPrivateData() != nullptr) result.attachObject(owner);
  };
  keep(self);
  for (const se::Value& argument : arguments) keep(argument.isObject() ? argument.toObject() : nullptr);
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
