#pragma once

#include <jsb/EventLoop.h>
#include <jsb/FileUtils.h>
#include <jsb/se/Value.h>

#include "bindings/HostLink.h"
#include "runtime/net/Network.h"

namespace jsb {

/// The class that scripts know as `jsb.Downloader`.
se::Value bindDownloader(FileUtils& files, Network& network, EventLoop& loop, const HostLink& link);

}  // namespace jsb
