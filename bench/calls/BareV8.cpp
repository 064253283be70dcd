// Usage: bench_calls_v8 measure.js
// Hand-written callbacks, which check their arguments and do nothing more.

#include <libplatform/libplatform.h>
#include <v8.h>

#include <cstdio>

#include "Work.h"

namespace {

using Info = const v8::FunctionCallbackInfo<v8::Value>&;

v8::Local<v8::String> text(v8::Isolate* isolate, const std::string& given) {
  return v8::String::NewFromUtf8(isolate, given.data(), v8::NewStringType::kNormal, static_cast<int>(given.size()))
      .ToLocalChecked();
}

void refuse(Info info) { info.GetIsolate()->ThrowError("wrong arguments"); }

double numberOf(v8::Local<v8::Value> value) { return value.As<v8::Number>()->Value(); }

work::Counter& counterOf(Info info) {
  return *static_cast<work::Counter*>(info.This()->GetAlignedPointerFromInternalField(0));
}

void add(Info info) {
  if (info.Length() != 2 || !info[0]->IsNumber() || !info[1]->IsNumber()) return refuse(info);
  info.GetReturnValue().Set(work::add(numberOf(info[0]), numberOf(info[1])));
}

void step(Info info) {
  if (info.Length() != 2 || !info[0]->IsNumber()) return refuse(info);
  info.GetReturnValue().Set(counterOf(info).step(numberOf(info[0]), info[1]->IsTrue()));
}

void getTotal(Info info) { info.GetReturnValue().Set(counterOf(info).total); }

void setTotal(Info info) {
  if (!info[0]->IsNumber()) return refuse(info);
  counterOf(info).total = numberOf(info[0]);
}

void greet(Info info) {
  if (info.Length() != 1 || !info[0]->IsString()) return refuse(info);
  const v8::String::Utf8Value name(info.GetIsolate(), info[0]);
  info.GetReturnValue().Set(text(info.GetIsolate(), work::greet({*name, static_cast<std::size_t>(name.length())})));
}

template <class T>
void construct(Info info) {
  struct Instance {
    T native;
    v8::Global<v8::Object> handle;
  };
  if (!info.IsConstructCall()) return refuse(info);
  auto* instance = new Instance{{}, {info.GetIsolate(), info.This()}};
  info.This()->SetAlignedPointerInInternalField(0, static_cast<work::Counter*>(&instance->native));
  instance->handle.SetWeak(
      instance, [](const v8::WeakCallbackInfo<Instance>& gone) { delete gone.GetParameter(); },
      v8::WeakCallbackType::kParameter);
}

double timeCallback(v8::Isolate* isolate, v8::Local<v8::Value> callback) {
  const v8::Global<v8::Function> function(isolate, callback.As<v8::Function>());
  return work::timeEach([&](int i) {
    const v8::HandleScope handles(isolate);
    const v8::TryCatch caught(isolate);
    v8::Local<v8::Value> argument = v8::Number::New(isolate, i);
    auto result = function.Get(isolate)->Call(isolate->GetCurrentContext(), v8::Undefined(isolate), 1, &argument);
    return numberOf(result.ToLocalChecked());
  });
}

v8::Local<v8::ObjectTemplate> bindWork(v8::Isolate* isolate) {
  const auto counter = v8::FunctionTemplate::New(isolate, construct<work::Counter>);
  const auto named = v8::FunctionTemplate::New(isolate, construct<work::NamedCounter>);
  counter->InstanceTemplate()->SetInternalFieldCount(1);
  named->InstanceTemplate()->SetInternalFieldCount(1);
  named->Inherit(counter);
  const auto method = [&](v8::FunctionCallback callback) {
    return v8::FunctionTemplate::New(isolate, callback, {}, v8::Signature::New(isolate, counter));
  };
  for (const char* name : {"step", "stepFast"}) counter->PrototypeTemplate()->Set(isolate, name, method(step));
  counter->PrototypeTemplate()->SetAccessorProperty(text(isolate, "total"), method(getTotal), method(setTotal));

  const auto native = v8::ObjectTemplate::New(isolate);
  const auto define = [&](const char* name, v8::FunctionCallback callback) {
    native->Set(isolate, name, v8::FunctionTemplate::New(isolate, callback));
  };
  for (const char* name : {"add", "addFast", "addWithMacro"}) define(name, add);
  define("greet", greet);
  define("nanoseconds", [](Info info) { info.GetReturnValue().Set(work::nanoseconds()); });
  define("timeCallback", [](Info info) { info.GetReturnValue().Set(timeCallback(info.GetIsolate(), info[0])); });
  native->Set(isolate, "Counter", counter);
  native->Set(isolate, "NamedCounter", named);
  return native;
}

}  // namespace

int main(int /*argc*/, char** argv) {
  const std::unique_ptr<v8::Platform> platform = v8::platform::NewDefaultPlatform();
  v8::V8::InitializePlatform(platform.get());
  v8::V8::Initialize();
  v8::Isolate::CreateParams parameters;
  parameters.array_buffer_allocator_shared.reset(v8::ArrayBuffer::Allocator::NewDefaultAllocator());
  // As in jsb. The size decides how many objects wait for one collection, and so how many of them stay in the cache.
  parameters.constraints.set_initial_young_generation_size_in_bytes(std::size_t{24} << 20);
  v8::Isolate* isolate = v8::Isolate::New(parameters);
  const v8::Isolate::Scope isolateScope(isolate);
  const v8::HandleScope handles(isolate);
  const v8::Local<v8::Context> context = v8::Context::New(isolate);
  const v8::Context::Scope contextScope(context);
  const auto run = [&](const std::string& source) {
    return v8::Script::Compile(context, text(isolate, source)).ToLocalChecked()->Run(context).ToLocalChecked();
  };

  run(work::readFile(argv[1]));
  context->Global()
      ->Set(context, text(isolate, "native"), bindWork(isolate)->NewInstance(context).ToLocalChecked())
      .Check();
  const double fromOutside = timeCallback(isolate, run("increment"));
  std::puts(*v8::String::Utf8Value(isolate, run("measure(native, " + std::to_string(fromOutside) + ")")));
  std::exit(0);
}
