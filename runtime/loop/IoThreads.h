#pragma once

#include <functional>

namespace jsb {

/// Notes how to end the thread of a queue. Null takes the queue off the list.
void listIoThread(const void* queue, std::function<void()> end);

/// Lets every TaskQueue of the process finish its submitted work, and ends its thread. The completions stay queued, and
/// later work starts the thread again.
void restIoThreads();

}  // namespace jsb
