#include "runtime/media/SystemFonts.h"

#include "runtime/base/EmbeddedFile.h"

JSB_EMBED(kJsbLatinFont, JSB_LATIN_FONT);
JSB_EMBED(kJsbChineseFont, JSB_CHINESE_FONT);

namespace jsb {

Font openLatinFont() { return Font::overLastingBytes("Liberation Sans", {kJsbLatinFont, kJsbLatinFontEnd}); }

Font openChineseFont() { return Font::overLastingBytes("WenQuanYi Micro Hei", {kJsbChineseFont, kJsbChineseFontEnd}); }

}  // namespace jsb
