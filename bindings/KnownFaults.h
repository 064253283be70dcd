#pragma once

#include "bindings/HostLink.h"

namespace jsb {

/// Faults in the native code of some versions of Creator. jsb does not imitate them.
enum class KnownFault { OlderUpdater, OblongMipmaps };

/// Call it where a game meets the fault. It warns if the build's version has it.
void warnOfKnownFault(const HostLink& link, KnownFault fault, std::string_view subject);

}  // namespace jsb
