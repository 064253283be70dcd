#pragma once

#include <jsb/FileUtils.h>

#include "bindings/HostLink.h"

/// Gives scripts `jsb.fileUtils`, and its class `jsb.FileUtils`. `files` and `link` must outlive the VM.
void jsb_register_file_utils(se::ScriptEngine& engine, jsb::FileUtils& files, jsb::HostLink& link);
