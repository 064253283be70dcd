#pragma once

#include <optional>
#include <string>

namespace jsb {

/// The error for a process that holds more than `ulimit -m`, or 6 GiB if that is not set. It covers what no VM's limit
/// counts, such as the bodies and results of pending I/O.
std::optional<std::string> describeMemoryExcess();

}  // namespace jsb
