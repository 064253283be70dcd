#pragma once

#include <jsb/FileUtils.h>

namespace se {
class Object;
}

/// Gives scripts `jsb.fileUtils`, and its class `jsb.FileUtils`. `files` must outlive the VM.
void jsb_register_file_utils(se::Object* global, jsb::FileUtils& files);
