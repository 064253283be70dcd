#include "runtime/sourcemap/SourceMap.h"

#include <cstdlib>

#include "runtime/base/Attempt.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  jsb::failureOf([&] {
    const auto map = jsb::SourceMap::parse("map", {reinterpret_cast<const char*>(data), size});
    for (const jsb::SourceMap::Mapping& each : map.mappings()) {
      const auto* found = map.find(each.generatedLine, each.generatedColumn);
      if (found != nullptr && (found->source < 0 || found->source >= std::ssize(map.sources()) || found->line < 0))
        std::abort();
    }
  });
  return 0;
}
