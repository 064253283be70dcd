#include "runtime/script/Isolate.h"

#include <libplatform/libplatform.h>

#include <atomic>
#include <cstdlib>

#include "runtime/script/Limits.h"

namespace se {
namespace {

constexpr const char* kV8Flags =
    "--no-flush-bytecode "                    // Later contexts and the code cache need it.
    "--no-wasm-async-compilation "            // So that runs repeat.
    "--no-concurrent-array-buffer-sweeping "  // Its thread would fight ours for malloc's lock.
    "--no-incremental-marking";  // It shortens pauses, which nobody sees here, and slows a boot by a fifth.

v8::Platform* platform() {
  static v8::Platform* const started = [] {
    v8::V8::SetFlagsFromString(kV8Flags);
    v8::Platform* created = v8::platform::NewDefaultPlatform().release();
    v8::V8::InitializePlatform(created);
    v8::V8::Initialize();
    return created;
  }();
  return started;
}

/// When it refuses, V8 collects garbage, tries again and then throws a RangeError.
class BoundedAllocator : public v8::ArrayBuffer::Allocator {
 public:
  void* Allocate(std::size_t size) override {
    void* bytes = _used + size <= kBufferLimit ? std::calloc(size, 1) : nullptr;
    if (bytes != nullptr) _used += size;
    return bytes;
  }
  void* AllocateUninitialized(std::size_t size) override { return Allocate(size); }
  void Free(void* bytes, std::size_t size) override {
    std::free(bytes);
    _used -= size;
  }

 private:
  std::atomic<std::size_t> _used = 0;
};

}  // namespace

void IsolateDisposer::operator()(v8::Isolate* isolate) const {
  v8::platform::NotifyIsolateShutdown(platform(), isolate);
  isolate->Dispose();
}

IsolateHandle createIsolate() {
  platform();
  v8::Isolate::CreateParams parameters;
  parameters.array_buffer_allocator_shared = std::make_shared<BoundedAllocator>();
  parameters.constraints.ConfigureDefaultsFromHeapSize(0, kHeapLimit);
  parameters.allow_atomics_wait = false;
  IsolateHandle isolate(v8::Isolate::New(parameters));
  isolate->SetMicrotasksPolicy(v8::MicrotasksPolicy::kExplicit);
  return isolate;
}

void runPlatformTasks(v8::Isolate* isolate) {
  while (v8::platform::PumpMessageLoop(platform(), isolate)) {
  }
}

}  // namespace se
