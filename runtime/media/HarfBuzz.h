#pragma once

#include <harfbuzz/hb.h>

#include "runtime/base/LateLibrary.h"

/// One of HarfBuzz's functions. The library is loaded when the first is needed.
#define JSB_HARFBUZZ(name) JSB_LATE_FUNCTION("libharfbuzz.so.0", "libharfbuzz0b", name)
