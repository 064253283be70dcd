#pragma once

#include <memory>

#include "runtime/script/V8.h"

namespace se {

struct IsolateDisposer {
  void operator()(v8::Isolate* isolate) const;
};
using IsolateHandle = std::unique_ptr<v8::Isolate, IsolateDisposer>;

/// Makes an isolate the thread's current one for a block. The outermost one stays current afterwards, until another
/// takes its place, since entering an isolate costs as much as calling a script.
class IsolateEntry {
 public:
  explicit IsolateEntry(v8::Isolate* isolate);
  ~IsolateEntry();
  IsolateEntry(const IsolateEntry&) = delete;
  IsolateEntry& operator=(const IsolateEntry&) = delete;

 private:
  v8::Isolate* _nested = nullptr;
};

/// Starts V8, for the rest of the process, unless it has started. The functions below call it.
void startV8();

/// V8's version and flags, which compiled code depends on.
std::string describeV8();

/// An isolate within the limits of Limits.h, from V8's own snapshot if `snapshot` is null.
IsolateHandle createIsolate(v8::StartupData* snapshot, bool isForLargeBoot);

/// Call it once a context has gone. Its objects would survive every young collection, since its hidden classes are old
/// and refer to them. So this runs a full collection if the next context would otherwise meet a young one.
void collectBetweenContexts(v8::Isolate* isolate);

/// Runs the tasks that V8 has posted for the isolate's thread.
void runPlatformTasks(v8::Isolate* isolate);

}  // namespace se
