#include "runtime/script/NativeFunction.h"

#include "runtime/script/Bridge.h"
#include "runtime/script/Vm.h"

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

v8::Local<v8::Value> currentExceptionAsValue(Vm& vm) {
  // A message may quote a script's longest string, and nothing may be thrown from here.
  const auto messageOf = [&vm](const std::exception& error) {
    return toV8(vm.isolate(), std::string_view(error.what()).substr(0, v8::String::kMaxLength));
  };
  try {
    throw;
  } catch (const ScriptException& error) {
    return toV8(vm, error.thrown());
  } catch (const TypeError& error) {
    return v8::Exception::TypeError(messageOf(error));
  } catch (const RangeError& error) {
    return v8::Exception::RangeError(messageOf(error));
  } catch (const std::bad_alloc&) {
    return v8::Exception::RangeError(toV8(vm.isolate(), "out of memory"));
  } catch (const std::exception& error) {
    return v8::Exception::Error(messageOf(error));
  } catch (...) {
    return v8::Exception::Error(toV8(vm.isolate(), "native code threw something that is no std::exception"));
  }
}

/// Runs `body`, and gives the script its Value or its exception.
template <class Body>
void crossBoundary(Vm& vm, v8::ReturnValue<v8::Value> result, const Body& body) {
  const Override inNative(vm.isInNativeFunction, true);
  const Override ownError(vm.errorToThrow, std::optional<std::string>());
  const std::size_t mark = vm.wrappers.openScope();
  try {
    Value value = body();
    if (vm.errorToThrow) throw std::runtime_error(*vm.errorToThrow);
    if (value.isString()) {
      result.Set(moveToV8(vm.isolate(), std::move(value).takeString()));
    } else {
      result.Set(toV8(vm, value));
    }
  } catch (...) {
    if (!vm.errors.isTerminated()) vm.isolate()->ThrowException(currentExceptionAsValue(vm));
  }
  vm.wrappers.closeScope(mark);
}

void callNative(const v8::FunctionCallbackInfo<v8::Value>& info) {
  Vm& vm = Vm::of(info.GetIsolate());
  crossBoundary(vm, info.GetReturnValue(), [&]() -> Value {
    // A function runs in the context that made it, whose cleanup drops the global and then frees the records.
    if (info.GetIsolate()->GetCurrentContext() != vm.context() || !vm.global.isObject()) {
      throw std::runtime_error(kOutlivedItsVm);
    }
    const auto& record = *static_cast<FunctionRecord*>(info.Data().As<v8::External>()->Value());

    ValueArray arguments;
    arguments.reserve(static_cast<std::size_t>(info.Length()));
    for (int i = 0; i < info.Length(); ++i) arguments.push_back(fromV8(vm, info[i]));
    if (record.callable == Callable::AsConstructor && !info.IsConstructCall() &&
        info.This() == vm.context()->Global()) {
      throw TypeError(record.name + " must be called with new");
    }
    State state(fromV8(vm, info.This()), std::move(arguments));
    // Or the function could hand out a native object that is about to be freed, and a long loop would free nothing.
    vm.wrappers.finalizeCollected();
    if (!record.function(state)) jsb::logError("the native function " + record.name + " failed");
    return std::move(state.rval());
  });
}

void readLazyProperty(v8::Local<v8::Name> /*name*/, const v8::PropertyCallbackInfo<v8::Value>& info) {
  Vm& vm = Vm::of(info.GetIsolate());
  crossBoundary(vm, info.GetReturnValue(), [&]() -> Value {
    const auto data = static_cast<std::uint64_t>(info.Data().As<v8::Number>()->Value());
    if (data / kLazyPropertiesPerVm != vm.id) return {};
    // A copy, since making the value may define more lazy properties.
    return std::function(vm.lazyProperties.at(data % kLazyPropertiesPerVm))();
  });
}

}  // namespace

v8::Local<v8::Function> makeFunction(Vm& vm, std::string_view name, NativeFunction function, Callable callable) {
  auto record = std::make_shared<FunctionRecord>(FunctionRecord{std::string(name), std::move(function), callable});
  const v8::Local<v8::External> data = v8::External::New(vm.isolate(), record.get());
  const auto behaviour =
      callable == Callable::AsConstructor ? v8::ConstructorBehavior::kAllow : v8::ConstructorBehavior::kThrow;
  v8::Local<v8::Function> created;
  if (!v8::Function::New(vm.context(), callNative, data, 0, behaviour).ToLocal(&created)) {
    throw ScriptException("cannot make the function " + record->name, {});
  }
  created->SetName(toV8(vm.isolate(), name));
  vm.wrappers.keepWith(created, std::move(record));
  return created;
}

bool makeLazyProperty(Vm& vm, v8::Local<v8::Object> object, std::string_view name, std::function<Value()> make) {
  if (vm.lazyProperties.size() == kLazyPropertiesPerVm) throw RangeError("too many lazy properties");
  const auto data = static_cast<double>(vm.id * kLazyPropertiesPerVm + vm.lazyProperties.size());
  vm.lazyProperties.push_back(std::move(make));
  const v8::Local<v8::String> key = toV8(vm.isolate(), name);
  // One that replaces a built-in property stays as hidden as that was.
  const v8::PropertyAttribute attributes = object->GetPropertyAttributes(vm.context(), key).FromMaybe(v8::None);
  return object
      ->SetLazyDataProperty(vm.context(), key, readLazyProperty, v8::Number::New(vm.isolate(), data), attributes)
      .FromMaybe(false);
}

}  // namespace se
