#include "app/MemoryLimit.h"

#include <sys/resource.h>
#include <unistd.h>

#include <cstdint>
#include <fstream>

#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// Above a VM's own limits taken together, so that they speak first.
constexpr std::uint64_t kUsualMemoryLimit = std::uint64_t{6} << 30;

/// Linux keeps RLIMIT_RSS, but does not enforce it.
std::uint64_t memoryLimit() {
  rlimit limit{};
  return ::getrlimit(RLIMIT_RSS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur : kUsualMemoryLimit;
}

std::uint64_t residentMemory() {
  std::uint64_t mappedPages = 0;
  std::uint64_t residentPages = 0;
  std::ifstream("/proc/self/statm") >> mappedPages >> residentPages;
  return residentPages * ::sysconf(_SC_PAGESIZE);
}

}  // namespace

std::optional<std::string> describeMemoryExcess() {
  const std::uint64_t limit = memoryLimit();
  if (residentMemory() <= limit) return std::nullopt;
  return concat("out of memory: the process is over its limit of ", describeSize(limit), " (see ulimit -m)");
}

}  // namespace jsb
