#pragma once

#include "runtime/script/V8.h"
#include "runtime/script/compile/CodeCache.h"
#include "runtime/script/compile/Snapshot.h"

namespace se {

/// A recipe's snapshot, as V8 takes it. It must outlive the isolate that starts from it.
class SnapshotBlob {
 public:
  /// From the cache, or else made and stored there. A recipe that throws ends the process.
  SnapshotBlob(const SnapshotRecipe& recipe, const CodeCache& cache);
  SnapshotBlob(const SnapshotBlob&) = delete;
  SnapshotBlob& operator=(const SnapshotBlob&) = delete;

  v8::StartupData* data() { return &_data; }

  static v8::Local<v8::Context> newContext(v8::Isolate* isolate);
  /// Only once for each context.
  static v8::Local<v8::Value> takeResult(v8::Local<v8::Context> context);

 private:
  std::string _bytes;
  v8::StartupData _data{};
};

}  // namespace se
