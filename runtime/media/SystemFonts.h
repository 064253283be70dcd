#pragma once

#include "runtime/media/Font.h"

namespace jsb {

// The fonts that stand in for a phone's. They are part of the program, so that text looks the same on every machine.

/// Liberation Sans, which has Arial's widths, and Greek and Cyrillic too.
Font openLatinFont();
/// WenQuanYi Micro Hei, which has Japanese and Korean too.
Font openChineseFont();

}  // namespace jsb
