#include "runtime/script/engine/HeapSize.h"

#include "runtime/script/engine/V8Runtime.h"

namespace se {
namespace {

/// V8 owns it, and might keep it beyond the call.
class HeapMeasurement : public compat::MemoryMeasurer {
 public:
  HeapMeasurement(V8Runtime& runtime, std::shared_ptr<std::uint64_t> bytes)
      : _runtime(runtime), _bytes(std::move(bytes)) {}

  bool ShouldMeasure(v8::Local<v8::Context> context) override { return context == _runtime.context(); }
  void onMeasured(std::size_t bytes) override { *_bytes += bytes; }

 private:
  V8Runtime& _runtime;
  std::shared_ptr<std::uint64_t> _bytes;
};

}  // namespace

std::uint64_t measureHeap(ScriptEngine& engine) {
  V8Runtime& runtime = V8Runtime::of(engine);
  const V8Runtime::Scope scope(runtime);
  const auto bytes = std::make_shared<std::uint64_t>();
  runtime.isolate()->MeasureMemory(std::make_unique<HeapMeasurement>(runtime, bytes),
                                   v8::MeasureMemoryExecution::kEager);
  runPlatformTasks(runtime.isolate());
  return *bytes;
}

std::uint64_t bytesHeld(ScriptEngine& engine) {
  v8::HeapStatistics statistics;
  V8Runtime::of(engine).isolate()->GetHeapStatistics(&statistics);
  return statistics.used_heap_size() + statistics.external_memory();
}

}  // namespace se
