#pragma once

#include "app/check/Sizes.h"

namespace jsb::report {

/// Three tables: the bytes by bundle and by type of file, and the textures that take the most memory.
std::string formatSizeTables(const Sizes& sizes);

/// `sizes` in the report of `jsb check`.
nlohmann::ordered_json sizesAsJson(const Sizes& sizes);

}  // namespace jsb::report
