#include <cxxabi.h>

#include <algorithm>
#include <span>

#include "runtime/base/Text.h"
#include "runtime/script/values/Access.h"
#include "runtime/script/values/NativeFunction.h"

namespace se {
namespace {

void makeInstance(Object* object, Class* cls) {
  Wrapper::of(object).cls = cls;
  Wrapper::of(object).finalizer = static_cast<ClassRecord*>(cls)->finalizer;
}

void setPrototype(Object* object, Object* prototype) {
  inspect(object,
          [&](const Access& at) { return compat::setPrototype(at.context, at.self, at.local(Value(prototype))); });
}

bool isSameFunction(const NativeFunction& one, const NativeFunction& other) {
  const auto* first = one.target<bool (*)(State&)>();
  const auto* second = other.target<bool (*)(State&)>();
  return first != nullptr && second != nullptr && *first == *second;
}

/// Such a type begins with a pointer to the table that says where its bases lie.
bool hasVirtualBase(const std::type_info& type) {
  if (const auto* single = dynamic_cast<const abi::__si_class_type_info*>(&type)) {
    return hasVirtualBase(*single->__base_type);
  }
  const auto* several = dynamic_cast<const abi::__vmi_class_type_info*>(&type);
  return several != nullptr &&
         std::ranges::any_of(std::span(&several->__base_info[0], several->__base_count), [](const auto& base) {
           return base.__is_virtual_p() || hasVirtualBase(*base.__base_type);
         });
}

}  // namespace

Class* Class::create(const std::string& name, Object* ns, Object* parentProto, NativeFunction constructor,
                     void* /*data*/) {
  V8Runtime& runtime = V8Runtime::current();
  const V8Runtime::Scope scope(runtime);
  ClassRecord* cls = runtime.wrappers.classes.emplace_back(std::make_unique<ClassRecord>()).get();
  cls->_name = name;
  cls->_namespace.setObject(ns, true);

  const auto construct = [cls, constructor = std::move(constructor)](State& state) {
    if (!constructor) throw TypeError(cls->_name + " cannot be constructed by a script");
    if (state.nativeThisObject() != nullptr) throw TypeError(cls->_name + " cannot construct an object twice");
    makeInstance(state.thisObject(), cls);
    return constructor(state);
  };
  const Constructor made = makeConstructor(runtime, name, construct);
  cls->instanceTemplate.Reset(runtime.isolate(), made.instanceTemplate);
  cls->_constructor = fromV8(runtime, made.function);
  cls->_prototype = cls->getConstructor()->get("prototype");
  if (parentProto != nullptr) setPrototype(cls->getProto(), parentProto);
  return cls;
}

Class* Class::create(std::initializer_list<const char*> path, Object* ns, Object* parentProto,
                     NativeFunction constructor, void* data) {
  if (path.size() == 0) throw TypeError("a class needs a name");
  const char* name = *std::rbegin(path);
  Value owner(ns, true);
  for (const char* step : std::span(path.begin(), path.size() - 1)) {
    owner = owner.isObject() ? owner.toObject()->get(step) : Value();
    if (!owner.isObject()) throw TypeError(jsb::concat("the class ", name, " belongs in ", step, ", which is missing"));
  }
  return create(std::string(name), owner.toObject(), parentProto, std::move(constructor), data);
}

bool Class::defineFunction(std::string_view name, NativeFunction function) {
  return getProto()->defineFunction(name, std::move(function));
}

bool Class::defineProperty(std::string_view name, NativeFunction getter, NativeFunction setter) {
  return getProto()->defineProperty(name, std::move(getter), std::move(setter));
}

bool Class::defineProperty(std::initializer_list<const char*> names, const NativeFunction& getter,
                           const NativeFunction& setter) {
  return std::ranges::all_of(names, [&](const char* name) { return defineProperty(name, getter, setter); });
}

bool Class::defineStaticFunction(std::string_view name, NativeFunction function) {
  return getConstructor()->defineFunction(name, std::move(function));
}

bool Class::defineStaticProperty(std::string_view name, NativeFunction getter, NativeFunction setter) {
  return getConstructor()->defineProperty(name, std::move(getter), std::move(setter));
}

bool Class::defineStaticProperty(std::string_view name, const Value& value, PropertyAttribute attributes) {
  const auto lacks = [attributes](PropertyAttribute one) { return (attributes | one) != attributes; };
  return getConstructor()->defineOwnProperty(name, value, lacks(PropertyAttribute::READ_ONLY),
                                             lacks(PropertyAttribute::DONT_ENUM),
                                             lacks(PropertyAttribute::DONT_DELETE));
}

bool Class::defineFinalizeFunction(NativeFunction finalizer) {
  _finalizer = std::move(finalizer);
  static_cast<ClassRecord*>(this)->finalizer = _finalizer ? std::make_shared<NativeFunction>(_finalizer) : nullptr;
  return true;
}

bool Class::install() { return !_namespace.isObject() || _namespace.toObject()->setProperty(_name, _constructor); }

void Class::setType(const std::type_info& type) {
  _type = &type;
  _bases.clear();
  V8Runtime::current().wrappers.classByType[type] = this;
}

void* Class::findBase(void* native, const std::type_info& wanted) const {
  if (_type == nullptr || native == nullptr) return nullptr;
  // This is how the C++ library matches an exception to a catch clause of its base.
  void* base = native;
  const bool isFound = wanted.__do_catch(_type, &base, 1);
  const std::ptrdiff_t offset = static_cast<char*>(base) - static_cast<char*>(native);
  _bases.push_back(
      {&wanted, hasVirtualBase(*_type) ? layoutOf(native) : nullptr, isFound ? std::optional(offset) : std::nullopt});
  return isFound ? base : nullptr;
}

Class* Class::find(const std::type_info& type) {
  const auto& classes = V8Runtime::current().wrappers.classByType;
  const auto entry = classes.find(type);
  return entry != classes.end() ? entry->second : nullptr;
}

Object* Object::createObjectWithClass(Class* cls) {
  Object* object = manufacture([cls](V8Runtime& runtime) {
    const v8::Local<v8::ObjectTemplate> shape = static_cast<ClassRecord*>(cls)->instanceTemplate.Get(runtime.isolate());
    return shape->NewInstance(runtime.context()).FromMaybe(v8::Local<v8::Object>());
  });
  if (object == nullptr) throw ScriptException(std::string("cannot make an instance of ") + cls->getName(), {});
  inspect(object, [object](const Access& at) { return Wrapper::of(object).moveInto(at.self), true; });
  makeInstance(object, cls);
  return object;
}

bool construct(State& state, Class* cls, const NativeFunction& constructor, NativeFunction finalizer) {
  Object* self = state.thisObject();
  if (cls != nullptr) makeInstance(self, cls);
  if (finalizer && !(cls != nullptr && isSameFunction(finalizer, cls->getFinalizer())))
    self->setFinalizer(std::move(finalizer));
  if (!constructor(state)) return false;
  const bool hasScriptPart = inspect(self, [](const Access& at) {
    return at.self->GetRealNamedPropertyAttributes(at.context, at.runtime.wrappers.scriptConstructorName()).IsJust();
  });
  const Value scriptPart = hasScriptPart ? self->get("_ctor") : Value();
  if (scriptPart.isFunction()) scriptPart.toObject()->invoke(state.args(), self);
  return true;
}

}  // namespace se
