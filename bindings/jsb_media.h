#pragma once

#include <jsb/FileUtils.h>
#include <jsb/se/Value.h>

#include "bindings/HostLink.h"

namespace jsb {

/// The module "native:media", through which the device reads images, fonts and sounds.
se::Value bindMedia(FileUtils& files, HostLink& link);

}  // namespace jsb
