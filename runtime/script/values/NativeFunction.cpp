#include "runtime/script/values/NativeFunction.h"

#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"

namespace se {
namespace {

constexpr const char* kOutlivedItsVm = "this native function belongs to the VM from before the restart";
/// A lazy property's data is its VM's id times this, plus its index.
constexpr std::uint64_t kLazyPropertiesPerVm = std::uint64_t{1} << 20;

struct FunctionRecord {
  std::string name;
  NativeFunction function;
  Callable callable;
};

v8::Local<v8::Value> currentExceptionAsValue(V8Runtime& runtime) {
  // A message may quote a script's longest string, and nothing may be thrown from here.
  const auto messageOf = [&runtime](const std::exception& error) {
    return toV8(runtime.isolate(), std::string_view(error.what()).substr(0, v8::String::kMaxLength));
  };
  try {
    throw;
  } catch (const ScriptException& error) {
    return toV8(runtime, error.thrown());
  } catch (const TypeError& error) {
    return v8::Exception::TypeError(messageOf(error));
  } catch (const RangeError& error) {
    return v8::Exception::RangeError(messageOf(error));
  } catch (const std::bad_alloc&) {
    return v8::Exception::RangeError(toV8(runtime.isolate(), "out of memory"));
  } catch (const std::exception& error) {
    return v8::Exception::Error(messageOf(error));
  } catch (...) {
    return v8::Exception::Error(toV8(runtime.isolate(), "native code threw something that is no std::exception"));
  }
}

/// Runs `body`, and gives the script its Value or its exception.
template <class Body>
void crossBoundary(V8Runtime& runtime, v8::ReturnValue<v8::Value> result, const Body& body) {
  const Override inNative(runtime.isInNativeFunction, true);
  const Override ownError(runtime.errorToThrow, std::optional<std::string>());
  const std::size_t mark = runtime.wrappers.openScope();
  try {
    Value value = body();
    if (runtime.errorToThrow) throw std::runtime_error(*runtime.errorToThrow);
    if (value.isString()) {
      result.Set(moveToV8(runtime.isolate(), std::move(value).takeString()));
    } else {
      result.Set(toV8(runtime, value));
    }
  } catch (...) {
    if (!runtime.errors.isTerminated()) runtime.isolate()->ThrowException(currentExceptionAsValue(runtime));
  }
  runtime.wrappers.closeScope(mark);
}

void callNative(const v8::FunctionCallbackInfo<v8::Value>& info) {
  V8Runtime& runtime = V8Runtime::of(info.GetIsolate());
  crossBoundary(runtime, info.GetReturnValue(), [&]() -> Value {
    // A function runs in the context that made it, whose cleanup drops the global and then frees the records.
    if (info.GetIsolate()->GetCurrentContext() != runtime.context() || !runtime.global.isObject()) {
      throw std::runtime_error(kOutlivedItsVm);
    }
    const auto& record = *static_cast<FunctionRecord*>(info.Data().As<v8::External>()->Value());

    ValueArray arguments;
    arguments.reserve(static_cast<std::size_t>(info.Length()));
    for (int i = 0; i < info.Length(); ++i) arguments.push_back(fromV8(runtime, info[i]));
    if (record.callable == Callable::AsConstructor && !info.IsConstructCall() &&
        info.This() == runtime.context()->Global()) {
      throw TypeError(record.name + " must be called with new");
    }
    State state(fromV8(runtime, info.This()), std::move(arguments));
    // Or the function could hand out a native object that is about to be freed, and a long loop would free nothing.
    runtime.wrappers.finalizeCollected();
    if (!record.function(state)) jsb::logError("the native function " + record.name + " failed");
    return std::move(state.rval());
  });
}

void readLazyProperty(v8::Local<v8::Name> /*name*/, const v8::PropertyCallbackInfo<v8::Value>& info) {
  V8Runtime& runtime = V8Runtime::of(info.GetIsolate());
  crossBoundary(runtime, info.GetReturnValue(), [&]() -> Value {
    const auto data = static_cast<std::uint64_t>(info.Data().As<v8::Number>()->Value());
    if (data / kLazyPropertiesPerVm != runtime.id) return {};
    // A copy, since making the value may define more lazy properties.
    return std::function(runtime.lazyProperties.at(data % kLazyPropertiesPerVm))();
  });
}

}  // namespace

v8::Local<v8::Function> makeFunction(V8Runtime& runtime, std::string_view name, NativeFunction function,
                                     Callable callable) {
  auto record = std::make_shared<FunctionRecord>(FunctionRecord{std::string(name), std::move(function), callable});
  const v8::Local<v8::External> data = v8::External::New(runtime.isolate(), record.get());
  const auto behaviour =
      callable == Callable::AsConstructor ? v8::ConstructorBehavior::kAllow : v8::ConstructorBehavior::kThrow;
  v8::Local<v8::Function> created;
  if (!v8::Function::New(runtime.context(), callNative, data, 0, behaviour).ToLocal(&created)) {
    throw ScriptException("cannot make the function " + record->name, {});
  }
  created->SetName(toV8(runtime.isolate(), name));
  runtime.wrappers.keepWith(created, std::move(record));
  return created;
}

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
