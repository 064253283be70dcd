#include "runtime/base/Text.h"
#include "runtime/script/values/Access.h"
#include "runtime/script/values/LazyProperty.h"
#include "runtime/script/values/NativeFunction.h"

namespace se {
namespace {

/// Changes how often `other` is attached. The counts are in a map that only native code can reach.
bool countAttachment(Object* owner, Object* other, int change) {
  return other != nullptr && operate(owner, [&](const Access& at) {
           const v8::Local<v8::Private> key = v8::Private::ForApi(at.runtime.isolate(), at.name("jsb attachments"));
           v8::Local<v8::Value> stored;
           if (!at.self->GetPrivate(at.context, key).ToLocal(&stored)) return false;
           if (!stored->IsMap()) at.self->SetPrivate(at.context, key, stored = v8::Map::New(at.runtime.isolate()));

           const v8::Local<v8::Map> counts = stored.As<v8::Map>();
           const v8::Local<v8::Value> attached = at.local(Value(other));
           Value earlier;
           if (!at.store(counts->Get(at.context, attached), &earlier)) return false;
           const int count = (earlier.isNumber() ? earlier.toInt32() : 0) + change;
           if (count <= 0) return counts->Delete(at.context, attached).FromMaybe(false);
           return !counts->Set(at.context, attached, at.local(Value(count))).IsEmpty();
         });
}

}  // namespace

Object* Object::createPlainObject() {
  return manufacture([](V8Runtime& runtime) { return v8::Object::New(runtime.isolate()); });
}

Object* Object::createJSONObject(const std::string& json) {
  try {
    const Value parsed = ScriptEngine::getInstance()->parseJson(json);
    return parsed.isObject() ? manufacture([&](V8Runtime& runtime) { return toV8(runtime, parsed); }) : nullptr;
  } catch (const ScriptException&) {
    return nullptr;
  }
}

Object* Object::createFunction(std::string_view name, NativeFunction function) {
  return manufacture([&](V8Runtime& runtime) { return makeFunction(runtime, name, std::move(function)); });
}

Object* Object::createDate(double millisecondsSinceEpoch) {
  return manufacture([&](V8Runtime& runtime) {
    return v8::Date::New(runtime.context(), millisecondsSinceEpoch).FromMaybe(v8::Local<v8::Value>());
  });
}

Object* Object::createError(std::string_view message) {
  return manufacture([&](V8Runtime& runtime) { return v8::Exception::Error(toV8(runtime.isolate(), message)); });
}

Object* Object::createPromise() {
  return manufacture([](V8Runtime& runtime) {
    return v8::Promise::Resolver::New(runtime.context()).FromMaybe(v8::Local<v8::Promise::Resolver>());
  });
}

bool Object::getProperty(std::string_view name, Value* value) {
  Value found;
  bool isPresent = false;
  operate(this, [&](const Access& at) {
    const v8::Local<v8::String> key = at.name(name);
    if (!at.store(at.self->Get(at.context, key), &found)) return false;
    isPresent = !found.isUndefined() || at.self->Has(at.context, key).FromMaybe(false);
    return true;
  });
  *value = std::move(found);
  return isPresent;
}

Value Object::get(std::string_view name) {
  Value value;
  operate(this, [&](const Access& at) { return at.store(at.self->Get(at.context, at.name(name)), &value); });
  return value;
}

bool Object::setProperty(std::string_view name, const Value& value) {
  return operate(this, [&](const Access& at) {
    return at.self->Set(at.context, at.name(name), at.local(value)).FromMaybe(false);
  });
}

bool Object::defineOwnProperty(std::string_view name, const Value& value) {
  return operate(this, [&](const Access& at) {
    return at.self->CreateDataProperty(at.context, at.name(name), at.local(value)).FromMaybe(false);
  });
}

bool Object::defineOwnProperty(std::string_view name, const Value& value, bool isWritable, bool isEnumerable,
                               bool isConfigurable) {
  const int attributes =
      (isWritable ? 0 : v8::ReadOnly) | (isEnumerable ? 0 : v8::DontEnum) | (isConfigurable ? 0 : v8::DontDelete);
  return operate(this, [&](const Access& at) {
    return at.self
        ->DefineOwnProperty(at.context, at.name(name), at.local(value), static_cast<v8::PropertyAttribute>(attributes))
        .FromMaybe(false);
  });
}

bool Object::deleteProperty(std::string_view name) {
  return operate(this, [&](const Access& at) { return at.self->Delete(at.context, at.name(name)).FromMaybe(false); });
}

bool Object::defineFunction(std::string_view name, NativeFunction function) {
  return operate(this, [&](const Access& at) {
    const v8::Local<v8::Function> made = makeFunction(at.runtime, name, std::move(function));
    return at.self->CreateDataProperty(at.context, at.name(name), made).FromMaybe(false);
  });
}

bool Object::defineProperty(std::string_view name, NativeFunction getter, NativeFunction setter) {
  return operate(this, [&](const Access& at) {
    const auto accessor = [&](NativeFunction& function) -> v8::Local<v8::Value> {
      if (!function) return v8::Undefined(at.runtime.isolate());
      return makeFunction(at.runtime, name, std::move(function));
    };
    v8::PropertyDescriptor descriptor(accessor(getter), accessor(setter));
    descriptor.set_enumerable(true);
    descriptor.set_configurable(true);
    return at.self->DefineProperty(at.context, at.name(name), descriptor).FromMaybe(false);
  });
}

bool Object::defineLazyProperty(std::string_view name, std::function<Value()> make) {
  return operate(this, [&](const Access& at) { return makeLazyProperty(at.runtime, at.self, name, std::move(make)); });
}

bool Object::getAllKeys(std::vector<std::string>* keys) const {
  return operate(this, [&](const Access& at) {
    constexpr auto kFilter = static_cast<v8::PropertyFilter>(v8::ONLY_ENUMERABLE | v8::SKIP_SYMBOLS);
    v8::Local<v8::Array> names;
    if (!at.self->GetOwnPropertyNames(at.context, kFilter, v8::KeyConversionMode::kConvertToString).ToLocal(&names)) {
      return false;
    }
    for (std::uint32_t i = 0; i < names->Length(); ++i) {
      keys->push_back(textOf(at.runtime.isolate(), names->Get(at.context, i).FromMaybe(v8::Local<v8::Value>())));
    }
    return true;
  });
}

std::optional<double> Object::getDateValue() const {
  return inspect(this, [](const Access& at) {
    return at.self->IsDate() ? std::optional(at.self.As<v8::Date>()->ValueOf()) : std::nullopt;
  });
}

bool Object::resolve(const Value& value) {
  return operate(this, [&](const Access& at) {
    return at.self->IsPromise() &&
           at.self.As<v8::Promise::Resolver>()->Resolve(at.context, at.local(value)).FromMaybe(false);
  });
}

bool Object::reject(const Value& reason) {
  return operate(this, [&](const Access& at) {
    return at.self->IsPromise() &&
           at.self.As<v8::Promise::Resolver>()->Reject(at.context, at.local(reason)).FromMaybe(false);
  });
}

bool Object::attachObject(Object* other) { return countAttachment(this, other, 1); }

bool Object::detachObject(Object* other) { return countAttachment(this, other, -1); }

bool Object::strictEquals(Object* other) const {
  return other != nullptr && Wrapper::of(this).isAlive() && Wrapper::of(this).handle == Wrapper::of(other).handle;
}

std::string Object::toString() const {
  Value text("");
  operate(this, [&](const Access& at) { return at.store(at.self->ToString(at.context), &text); });
  return std::move(text).takeString();
}

std::string Object::toStringExt() const {
  if (isFunction()) return "[function]";
  if (isArray() || isTypedArray()) return toString();
  std::vector<std::string> keys;
  getAllKeys(&keys);
  std::string text;
  for (const std::string& key : keys) {
    text += jsb::concat(text.empty() ? "" : ", ", key, ": ", Wrapper::of(this).get(key).toStringForce());
  }
  return jsb::concat('{', text, '}');
}

}  // namespace se
