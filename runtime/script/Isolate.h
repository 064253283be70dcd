#pragma once

#include <memory>

#include "runtime/script/V8.h"

namespace se {

struct IsolateDisposer {
  void operator()(v8::Isolate* isolate) const;
};
using IsolateHandle = std::unique_ptr<v8::Isolate, IsolateDisposer>;

/// An isolate within the limits of Limits.h. The first call starts V8, for the rest of the process.
IsolateHandle createIsolate();

/// Runs the tasks that V8 has posted for the isolate's thread.
void runPlatformTasks(v8::Isolate* isolate);

}  // namespace se
