// The parts of se::Object that concern Map, Set and Proxy.

#include "runtime/script/values/Access.h"

namespace se {
namespace {

template <class Action>
bool withMap(const Object* object, const Action& action) {
  return operate(object, [&](const Access& at) { return at.self->IsMap() && action(at, at.self.As<v8::Map>()); });
}

template <class Action>
bool withSet(const Object* object, const Action& action) {
  return operate(object, [&](const Access& at) { return at.self->IsSet() && action(at, at.self.As<v8::Set>()); });
}

bool readAll(const Access& at, v8::Local<v8::Array> array, ValueArray& values) {
  values.resize(array->Length());
  for (std::uint32_t i = 0; i < values.size(); ++i) at.store(array->Get(at.context, i), &values[i]);
  return true;
}

}  // namespace

Object* Object::createMapObject() {
  return manufacture([](V8Runtime& runtime) { return v8::Map::New(runtime.isolate()); });
}

Object* Object::createSetObject() {
  return manufacture([](V8Runtime& runtime) { return v8::Set::New(runtime.isolate()); });
}

Object* Object::createProxyTarget(Object* proxy) {
  if (proxy == nullptr) return nullptr;
  return inspect(proxy, [](const Access& at) -> Object* {
    if (!at.self->IsProxy()) return nullptr;
    const v8::Local<v8::Value> target = at.self.As<v8::Proxy>()->GetTarget();
    return target->IsObject() ? at.runtime.wrappers.wrapNew(target.As<v8::Object>(), true) : nullptr;
  });
}

bool Object::isMap() const { return isOfKind(this, &v8::Value::IsMap); }
bool Object::isWeakMap() const { return isOfKind(this, &v8::Value::IsWeakMap); }
bool Object::isSet() const { return isOfKind(this, &v8::Value::IsSet); }
bool Object::isWeakSet() const { return isOfKind(this, &v8::Value::IsWeakSet); }
bool Object::isProxy() const { return isOfKind(this, &v8::Value::IsProxy); }

void Object::clearMap() {
  withMap(this, [](const Access&, auto map) { return map->Clear(), true; });
}

bool Object::removeMapElement(const Value& key) {
  return withMap(this,
                 [&](const Access& at, auto map) { return map->Delete(at.context, at.local(key)).FromMaybe(false); });
}

bool Object::getMapElement(const Value& key, Value* value) const {
  return withMap(this,
                 [&](const Access& at, auto map) { return at.store(map->Get(at.context, at.local(key)), value); });
}

bool Object::setMapElement(const Value& key, const Value& value) {
  return withMap(this, [&](const Access& at, auto map) {
    return !map->Set(at.context, at.local(key), at.local(value)).IsEmpty();
  });
}

std::uint32_t Object::getMapSize() const {
  return inspect(this, [](const Access& at) { return at.self->IsMap() ? at.self.As<v8::Map>()->Size() : 0; });
}

std::vector<std::pair<Value, Value>> Object::getAllElementsInMap() const {
  ValueArray keysAndValues;
  withMap(this, [&](const Access& at, auto map) { return readAll(at, map->AsArray(), keysAndValues); });
  std::vector<std::pair<Value, Value>> entries;
  for (std::size_t i = 0; i < keysAndValues.size(); i += 2)
    entries.emplace_back(keysAndValues[i], keysAndValues[i + 1]);
  return entries;
}

void Object::clearSet() {
  withSet(this, [](const Access&, auto set) { return set->Clear(), true; });
}

bool Object::removeSetElement(const Value& value) {
  return withSet(this,
                 [&](const Access& at, auto set) { return set->Delete(at.context, at.local(value)).FromMaybe(false); });
}

bool Object::addSetElement(const Value& value) {
  return withSet(this, [&](const Access& at, auto set) { return !set->Add(at.context, at.local(value)).IsEmpty(); });
}

bool Object::isElementInSet(const Value& value) const {
  return withSet(this,
                 [&](const Access& at, auto set) { return set->Has(at.context, at.local(value)).FromMaybe(false); });
}

std::uint32_t Object::getSetSize() const {
  return inspect(this, [](const Access& at) { return at.self->IsSet() ? at.self.As<v8::Set>()->Size() : 0; });
}

ValueArray Object::getAllElementsInSet() const {
  ValueArray values;
  withSet(this, [&](const Access& at, auto set) { return readAll(at, set->AsArray(), values); });
  return values;
}

}  // namespace se
