#pragma once

#include <jsb/FileUtils.h>
#include <jsb/se/ScriptEngine.h>

#include <functional>
#include <optional>
#include <string>

#include "bindings/HostLink.h"

namespace jsb {

// Creator 3's asynchronous reads. The callback gets `(null, value)` or `(message, null)`. Without one the call returns
// a promise. The host hears of each that fails.

using ReadCallback = std::function<void(se::Value message, se::Value value)>;

se::Value readTextFile(HostLink& link, FileUtils& files, const std::string& path, std::optional<ReadCallback> callback);
se::Value readDataFile(HostLink& link, FileUtils& files, const std::string& path, std::optional<ReadCallback> callback);
se::Value readJsonFile(se::ScriptEngine& engine, HostLink& link, FileUtils& files, const std::string& path,
                       std::optional<ReadCallback> callback);

}  // namespace jsb
