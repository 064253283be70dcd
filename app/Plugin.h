#pragma once

#include <jsb/Command.h>

namespace jsb {

/// Loads a shared library for good, and adds what it offers. Throws a jsb::Error that names the file and the cause.
void loadPlugin(const std::string& path, Extensions& extensions);

}  // namespace jsb
