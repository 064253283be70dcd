#include "runtime/script/engine/HeapSize.h"

#include <string_view>

#include "runtime/script/engine/V8Runtime.h"

namespace se {

void expectLargeBoot(ScriptEngine& engine) { V8Runtime::of(engine).expectsLargeBoot = true; }

std::uint64_t measureHeap(ScriptEngine& engine) {
  engine.garbageCollect();
  V8Runtime& runtime = V8Runtime::of(engine);
  const V8Runtime::Scope scope(runtime);
  v8::HeapCodeStatistics code;
  runtime.isolate()->GetHeapCodeAndMetadataStatistics(&code);
  std::uint64_t bytes = bytesHeld(engine) - code.bytecode_and_metadata_size();
  // From V8 11, the statistic of machine code counts the built-ins, which are not in the heap.
  for (std::size_t index = 0; index < runtime.isolate()->NumberOfHeapSpaces(); ++index) {
    v8::HeapSpaceStatistics space;
    runtime.isolate()->GetHeapSpaceStatistics(&space, index);
    if (std::string_view(space.space_name()).starts_with("code_")) bytes -= space.space_used_size();
  }
  return bytes;
}

std::uint64_t bytesHeld(ScriptEngine& engine) {
  v8::HeapStatistics statistics;
  V8Runtime::of(engine).isolate()->GetHeapStatistics(&statistics);
  return statistics.used_heap_size() + statistics.external_memory();
}

}  // namespace se
