#include "runtime/script/engine/HeapSize.h"

#include "runtime/script/engine/V8Runtime.h"

namespace se {

void expectLargeBoot(ScriptEngine& engine) { V8Runtime::of(engine).expectsLargeBoot = true; }

std::uint64_t measureHeap(ScriptEngine& engine) {
  engine.garbageCollect();
  V8Runtime& runtime = V8Runtime::of(engine);
  const V8Runtime::Scope scope(runtime);
  v8::HeapCodeStatistics code;
  runtime.isolate()->GetHeapCodeAndMetadataStatistics(&code);
  return bytesHeld(engine) - code.code_and_metadata_size() - code.bytecode_and_metadata_size();
}

std::uint64_t bytesHeld(ScriptEngine& engine) {
  v8::HeapStatistics statistics;
  V8Runtime::of(engine).isolate()->GetHeapStatistics(&statistics);
  return statistics.used_heap_size() + statistics.external_memory();
}

}  // namespace se
