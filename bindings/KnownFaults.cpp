#include "bindings/KnownFaults.h"

#include <jsb/Log.h>

#include "runtime/base/Text.h"

namespace jsb {
namespace {

struct KnownFaultRow {
  KnownFault fault;
  /// The versions that are known to have it, from the first up to but not including the second.
  const char* from;
  const char* before;
  const char* effect;
  /// In github.com/cocos/cocos-engine.
  int issue;
};

constexpr KnownFaultRow kKnownFaults[] = {
    {KnownFault::OlderUpdater, "3.8.5", "3.8.6",
     "only the AssetsManager that was made last downloads and fires events, so on a phone this one never finishes",
     18370},
    {KnownFault::OblongMipmaps, "3.7.0", "3.8.6",
     "the last mipmaps of an oblong compressed texture get a side of 0, which spoils the picture or crashes a phone",
     16820},
};

}  // namespace

void warnOfKnownFault(const HostLink& link, KnownFault fault, std::string_view subject) {
  for (const KnownFaultRow& row : kKnownFaults) {
    if (row.fault != fault || !link.isCreatorFrom(row.from) || link.isCreatorFrom(row.before)) continue;
    logWarning(concat(subject, ": in Creator ", link.creatorVersion, ' ', row.effect, " (cocos-engine issue ",
                      row.issue, ')'));
  }
}

}  // namespace jsb
