#pragma once

#include <atomic>
#include <cstring>
#include <string>

namespace jsb {

/// The signal that has asked this process to end, or 0. The command notes it here, and all long work looks for it.
inline std::atomic<int> notedSignal = 0;

inline int pendingInterrupt() { return notedSignal; }

/// "interrupted by SIGTERM". There must be a noted signal.
inline std::string describeInterrupt() { return std::string("interrupted by SIG") + ::sigabbrev_np(notedSignal); }

}  // namespace jsb
