#pragma once

// Which runtimes the process has, and whose they are. Every call is safe from any thread.

namespace se {

class V8Runtime;

namespace threads {

/// Unlike the system's, it is never used again for a later thread.
using Id = unsigned;

Id makeId();

inline Id current() {
  static thread_local Id id = 0;
  return id != 0 ? id : id = makeId();
}

/// Lists the runtime as the one that was made or started last.
void remember(V8Runtime& runtime);
void forget(V8Runtime& runtime);
bool isListed(const V8Runtime* runtime);

/// The latest runtime of this thread, or null.
V8Runtime* findOwn();
/// The latest runtime of any thread that still runs, or null.
V8Runtime* findAny();

}  // namespace threads
}  // namespace se
