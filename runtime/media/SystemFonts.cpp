#include "runtime/media/SystemFonts.h"

#include "runtime/base/EmbeddedFile.h"

// clang-format off
#define JSB_FOR_EACH_SCRIPT(DO)                                                                                        \
  DO(Arabic) DO(Thai) DO(Devanagari) DO(Bengali) DO(Gurmukhi) DO(Gujarati) DO(Oriya) DO(Tamil) DO(Telugu) DO(Kannada) \
  DO(Malayalam) DO(Sinhala) DO(Lao) DO(Khmer) DO(Myanmar) DO(Armenian) DO(Georgian) DO(Ethiopic) DO(Thaana)
// clang-format on
#define JSB_EMBED_NOTO(script) JSB_EMBED(kJsb##script##Font, JSB_NOTO_FONTS "/NotoSans" #script "-Regular.ttf");
#define JSB_BYTES_OF(script) std::string_view(kJsb##script##Font, kJsb##script##FontEnd),

JSB_EMBED(kJsbLatinFont, JSB_LATIN_FONT);
JSB_EMBED(kJsbChineseFont, JSB_CHINESE_FONT);
JSB_FOR_EACH_SCRIPT(JSB_EMBED_NOTO)

namespace jsb {

const Font& SystemFonts::latin() { return open({kJsbLatinFont, kJsbLatinFontEnd}); }

const Font& SystemFonts::chinese() { return open({kJsbChineseFont, kJsbChineseFontEnd}); }

const Font* SystemFonts::beyondLatin(char32_t character) {
  for (const std::string_view bytes : {JSB_FOR_EACH_SCRIPT(JSB_BYTES_OF)}) {
    if (open(bytes).glyphOf(character) != 0) return &open(bytes);
  }
  return chinese().glyphOf(character) != 0 ? &chinese() : nullptr;
}

const Font& SystemFonts::open(std::string_view bytes) {
  if (!_opened.contains(bytes.data())) _opened.emplace(bytes.data(), Font::overLastingBytes("a system font", bytes));
  return _opened.at(bytes.data());
}

}  // namespace jsb
