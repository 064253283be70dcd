#pragma once

#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

namespace jsb {

inline se::Value toArrayBuffer(Data data) { return sebind::Converter<Data>::toArrayBuffer(std::move(data)); }

}  // namespace jsb
