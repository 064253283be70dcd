// The least that a V8 program can do: start, run an empty script, and exit.

#include <libplatform/libplatform.h>
#include <v8.h>

int main() {
  const std::unique_ptr<v8::Platform> platform = v8::platform::NewDefaultPlatform();
  v8::V8::InitializePlatform(platform.get());
  v8::V8::Initialize();
  v8::Isolate::CreateParams parameters;
  parameters.array_buffer_allocator_shared.reset(v8::ArrayBuffer::Allocator::NewDefaultAllocator());
  v8::Isolate* isolate = v8::Isolate::New(parameters);
  const v8::Isolate::Scope isolateScope(isolate);
  const v8::HandleScope handles(isolate);
  const v8::Local<v8::Context> context = v8::Context::New(isolate);
  const v8::Context::Scope contextScope(context);
  const auto script = v8::Script::Compile(context, v8::String::Empty(isolate)).ToLocalChecked();
  std::exit(script->Run(context).IsEmpty() ? 1 : 0);
}
