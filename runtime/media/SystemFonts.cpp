#include "runtime/media/SystemFonts.h"

// The assembler copies each file into the program. Its pages are not read until a glyph is needed.
#define JSB_EMBED(name, file)                                                                          \
  asm(".pushsection .rodata\n.hidden " #name ", " #name "End\n.global " #name ", " #name "End\n" #name \
      ": .incbin \"" file "\"\n" #name "End:\n.popsection");                                           \
  extern "C" const char name[], name##End[]  // NOLINT(bugprone-macro-parentheses, modernize-avoid-c-arrays)

JSB_EMBED(kJsbLatinFont, JSB_LATIN_FONT);
JSB_EMBED(kJsbChineseFont, JSB_CHINESE_FONT);

namespace jsb {

Font openLatinFont() { return Font::overLastingBytes("Liberation Sans", {kJsbLatinFont, kJsbLatinFontEnd}); }

Font openChineseFont() { return Font::overLastingBytes("WenQuanYi Micro Hei", {kJsbChineseFont, kJsbChineseFontEnd}); }

}  // namespace jsb
