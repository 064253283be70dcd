#pragma once

#include <pthread.h>

#include <string_view>

namespace jsb {

inline constexpr std::string_view kOwnThreadPrefix = "jsb:";

/// Every thread that jsb starts is marked so, to tell it from an SDK's. The threads that it starts inherit the name.
template <class Thread>
void markAsOwn(Thread& thread) {
  ::pthread_setname_np(thread.native_handle(), "jsb:worker");
}

}  // namespace jsb
