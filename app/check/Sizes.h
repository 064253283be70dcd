#pragma once

#include "app/check/ContentCheck.h"

namespace jsb {

/// Three tables: the package's bytes by bundle and by type of file, and the textures that take the most memory.
std::string describeSizes(FileUtils& files, const std::vector<ContentFile>& contents);

}  // namespace jsb
