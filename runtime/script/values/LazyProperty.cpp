#include "runtime/script/values/LazyProperty.h"

#include "runtime/script/values/Bridge.h"
#include "runtime/script/values/NativeCall.h"

namespace se {
namespace {

/// A lazy property's data is its VM's id times this, plus its index.
constexpr std::uint64_t kLazyPropertiesPerVm = std::uint64_t{1} << 20;

void readLazyProperty(v8::Local<v8::Name> /*name*/, const v8::PropertyCallbackInfo<v8::Value>& info) {
  V8Runtime& runtime = V8Runtime::of(info.GetIsolate());
  const auto data = static_cast<std::uint64_t>(info.Data().As<v8::Number>()->Value());
  if (data / kLazyPropertiesPerVm != runtime.id || !runtime.hasContext()) return;
  // Unlike a function, this runs in the context of the script that reads the property.
  const v8::Context::Scope entered(runtime.context());
  NativeCall call(runtime);
  try {
    // A copy, since making the value may define more lazy properties.
    Value value = std::function(runtime.lazyProperties.at(data % kLazyPropertiesPerVm))();
    call.finish(value, info.GetReturnValue());
  } catch (...) {
    call.fail();
  }
}

}  // namespace

bool makeLazyProperty(V8Runtime& runtime, v8::Local<v8::Object> object, std::string_view name,
                      std::function<Value()> make) {
  if (runtime.lazyProperties.size() == kLazyPropertiesPerVm) throw RangeError("too many lazy properties");
  const auto data = static_cast<double>(runtime.id * kLazyPropertiesPerVm + runtime.lazyProperties.size());
  runtime.lazyProperties.push_back(std::move(make));
  const v8::Local<v8::String> key = toV8(runtime.isolate(), name);
  // One that replaces a built-in property stays as hidden as that was.
  const v8::PropertyAttribute attributes = object->GetPropertyAttributes(runtime.context(), key).FromMaybe(v8::None);
  return object
      ->SetLazyDataProperty(runtime.context(), key, readLazyProperty, v8::Number::New(runtime.isolate(), data),
                            attributes)
      .FromMaybe(false);
}

}  // namespace se
