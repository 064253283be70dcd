#include "runtime/script/values/Access.h"
#include "runtime/script/values/NativeFunction.h"

namespace se {
namespace {

void makeInstance(Object* object, Class* cls) {
  Wrapper::of(object).cls = cls;
  object->setFinalizer(cls->getFinalizer());
}

void setPrototype(Object* object, Object* prototype) {
  inspect(object,
          [&](const Access& at) { return compat::setPrototype(at.context, at.self, at.local(Value(prototype))); });
}

}  // namespace

Class* Class::create(const std::string& name, Object* ns, Object* parentProto, NativeFunction constructor) {
  Class* cls = V8Runtime::current().wrappers.classes.emplace_back(new Class).get();
  cls->_name = name;
  cls->_namespace.setObject(ns, true);

  const auto construct = [cls, constructor = std::move(constructor)](State& state) {
    if (!constructor) throw TypeError(cls->_name + " cannot be constructed by a script");
    if (state.nativeThisObject() != nullptr) throw TypeError(cls->_name + " cannot construct an object twice");
    makeInstance(state.thisObject(), cls);
    return constructor(state);
  };
  cls->_constructor = Value::adopt(
      manufacture([&](V8Runtime& runtime) { return makeFunction(runtime, name, construct, Callable::AsConstructor); }));
  cls->_prototype = cls->getConstructor()->get("prototype");
  if (parentProto != nullptr) setPrototype(cls->getProto(), parentProto);
  return cls;
}

bool Class::defineFunction(std::string_view name, NativeFunction function) {
  return getProto()->defineFunction(name, std::move(function));
}

bool Class::defineProperty(std::string_view name, NativeFunction getter, NativeFunction setter) {
  return getProto()->defineProperty(name, std::move(getter), std::move(setter));
}

bool Class::defineStaticFunction(std::string_view name, NativeFunction function) {
  return getConstructor()->defineFunction(name, std::move(function));
}

bool Class::defineStaticProperty(std::string_view name, NativeFunction getter, NativeFunction setter) {
  return getConstructor()->defineProperty(name, std::move(getter), std::move(setter));
}

bool Class::defineFinalizeFunction(NativeFunction finalizer) {
  _finalizer = std::move(finalizer);
  return true;
}

bool Class::install() { return !_namespace.isObject() || _namespace.toObject()->setProperty(_name, _constructor); }

void Class::setType(const std::type_info& type, void (*throwTyped)(void*)) {
  _type = &type;
  _throwTyped = throwTyped;
  V8Runtime::current().wrappers.classByType[type] = this;
}

Class* Class::find(const std::type_info& type) {
  const auto& classes = V8Runtime::current().wrappers.classByType;
  const auto entry = classes.find(type);
  return entry != classes.end() ? entry->second : nullptr;
}

Object* Object::createObjectWithClass(Class* cls) {
  const HandleObject object(createPlainObject());
  setPrototype(object.get(), cls->getProto());
  makeInstance(object.get(), cls);
  object->incRef();
  return object.get();
}

bool construct(State& state, Class* cls, const NativeFunction& constructor, NativeFunction finalizer) {
  Object* self = state.thisObject();
  if (cls != nullptr) makeInstance(self, cls);
  if (finalizer) self->setFinalizer(std::move(finalizer));
  if (!constructor(state)) return false;
  const Value scriptPart = self->get("_ctor");
  if (scriptPart.isFunction()) scriptPart.toObject()->invoke(state.args(), self);
  return true;
}

}  // namespace se
