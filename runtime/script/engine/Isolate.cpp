#include "runtime/script/engine/Isolate.h"

#include <libplatform/libplatform.h>
#include <sys/resource.h>

#include <atomic>
#include <cstdlib>
#include <utility>

#include "runtime/base/Text.h"
#include "runtime/script/Limits.h"
#include "runtime/script/engine/Platform.h"

namespace se {
namespace {

constexpr const char* kV8Flags =
    "--no-flush-bytecode "                    // Later contexts and the code cache need it.
    "--no-rehash-snapshot "                   // A new seed for the hashes would cost a tenth of making each context.
    "--no-wasm-async-compilation "            // So that runs repeat.
    "--no-concurrent-array-buffer-sweeping "  // Its thread would fight ours for malloc's lock.
    JSB_FAST_CALL_FLAGS JSB_PHONE_FEATURE_FLAGS JSB_CODE_PAGE_FLAGS
    "--no-incremental-marking";  // It shortens pauses, which nobody sees here, and slows a boot by a fifth.

/// V8 fills a third of the young generation at a time. The first size holds dozens of test files, and keeps them in
/// the processor's cache. The largest holds a real game's boot.
constexpr std::size_t kFirstYoungSize = std::size_t{24} << 20;
constexpr std::size_t kLargestYoungSize = std::size_t{96} << 20;
/// V8 collects after 64 MiB more of external memory.
constexpr std::int64_t kExternalMemoryThatCollects = std::int64_t{65} << 20;

/// V8 takes it that there is a megabyte. With less, endless recursion would crash and not throw.
void fitScriptsIntoSmallStack() {
  rlimit stack{};
  if (::getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur >= (2U << 20)) return;
  v8::V8::SetFlagsFromString(jsb::concat("--stack-size=", stack.rlim_cur / 1024 / 2).c_str());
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

thread_local v8::Isolate* outermostIsolate = nullptr;
thread_local int openEntries = 0;
thread_local int nestedEntries = 0;

}  // namespace

IsolateEntry::IsolateEntry(v8::Isolate* isolate) {
  if (openEntries++ > 0) {
    if (isolate == outermostIsolate && nestedEntries == 0) return;
    ++nestedEntries;
    (_nested = isolate)->Enter();
  } else if (outermostIsolate != isolate) {
    if (outermostIsolate != nullptr) outermostIsolate->Exit();
    (outermostIsolate = isolate)->Enter();
  }
}

IsolateEntry::~IsolateEntry() {
  --openEntries;
  if (_nested == nullptr) return;
  --nestedEntries;
  _nested->Exit();
}

void IsolateDisposer::operator()(v8::Isolate* isolate) const {
  // Dispose waits for the optimiser, and would do so for ever if that were waiting for this thread to collect garbage.
  awaitV8Threads([isolate] {
    const IsolateEntry entry(isolate);
    runPlatformTasks(isolate);
  });
  if (outermostIsolate == isolate) std::exchange(outermostIsolate, nullptr)->Exit();
  v8::platform::NotifyIsolateShutdown(&foregroundPlatform(), isolate);
  isolate->Dispose();
}

void startV8() {
  [[maybe_unused]] static const bool hasStarted = [] {
    v8::V8::SetFlagsFromString(kV8Flags);
    fitScriptsIntoSmallStack();
    v8::V8::InitializePlatform(&platform());
    return v8::V8::Initialize();
  }();
}

std::string describeV8() {
  startV8();
  return jsb::concat(v8::V8::GetVersion(), ' ', v8::ScriptCompiler::CachedDataVersionTag());
}

IsolateHandle createIsolate(v8::StartupData* snapshot, bool isForLargeBoot) {
  startV8();
  v8::Isolate::CreateParams parameters;
  parameters.snapshot_blob = snapshot;
  parameters.array_buffer_allocator_shared = std::make_shared<BoundedAllocator>();
  parameters.constraints.ConfigureDefaultsFromHeapSize(0, kHeapLimit);
  parameters.constraints.set_initial_young_generation_size_in_bytes(isForLargeBoot ? kLargestYoungSize
                                                                                   : kFirstYoungSize);
  parameters.constraints.set_max_young_generation_size_in_bytes(kLargestYoungSize);
  parameters.allow_atomics_wait = false;
  IsolateHandle isolate(v8::Isolate::New(parameters));
  isolate->SetMicrotasksPolicy(v8::MicrotasksPolicy::kExplicit);
  return isolate;
}

void collectBetweenContexts(v8::Isolate* isolate) {
  const IsolateEntry entry(isolate);
  v8::HeapSpaceStatistics space;
  for (std::size_t index = 0; isolate->GetHeapSpaceStatistics(&space, index); ++index) {
    if (std::string_view(space.space_name()) != "new_space") continue;
    if (2 * space.space_used_size() < space.space_available_size()) return;
    // V8's calls that ask for a collection also give the heap's pages back, and faulting them in again costs more.
    isolate->AdjustAmountOfExternalAllocatedMemory(kExternalMemoryThatCollects);
    isolate->AdjustAmountOfExternalAllocatedMemory(-kExternalMemoryThatCollects);
  }
}

void runPlatformTasks(v8::Isolate* isolate) {
  while (v8::platform::PumpMessageLoop(&foregroundPlatform(), isolate)) {
  }
}

}  // namespace se
