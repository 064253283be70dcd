#pragma once

#include <string_view>

namespace jsb {

bool isUtf8(std::string_view text);

}  // namespace jsb
